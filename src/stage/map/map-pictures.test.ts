import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { owns } from '../../world/format/tile.ts';
import { MapPictures } from './map-pictures.ts';
import { toLand } from './viewpoint.ts';

const size = { width: 1000, height: 700 };
const start = { x: 15_000, y: 15_000, metresPerPixel: 2, rotation: 0 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function table() {
  const made = [];
  const picture = async (order) => {
    const bitmap = { ...order, isOpen: true, close: () => (bitmap.isOpen = false) };
    made.push(bitmap);
    return { box: order.box, bitmap, obstacles: [] };
  };
  const pictures = new MapPictures({ west: 0, south: 0, east: 30_000, north: 30_000 }, { picture }, () => {});
  const draw = (view, ratio = 1) => {
    const drawn = [];
    const context = {
      save() {},
      restore() {},
      translate() {},
      rotate() {},
      drawImage: (...args) => drawn.push(args),
    };
    return { isSharp: pictures.draw(context, view, size, ratio), drawn };
  };
  const settle = async (view, ratio) => {
    draw(view, ratio);
    await vi.runAllTimersAsync();
    return draw(view, ratio);
  };
  return { made, pictures, draw, settle };
}

it.each([0, 0.4, 2.4])('covers the whole view with sharp squares at rotation %d', async (rotation) => {
  const view = { ...start, rotation };
  const { isSharp, drawn } = await table().settle(view);
  expect(isSharp).toBe(true);
  const points = Array.from({ length: 121 }, (_, i) =>
    toLand(view, size, (i % 11) * 100, Math.floor(i / 11) * 70),
  );
  expect(points.filter((point) => !drawn.some(([bitmap]) => owns(bitmap, ...point)))).toEqual([]);
});

it('copies squares pixel for pixel when north is up, at any pixel ratio', async () => {
  const { drawn } = await table().settle({ ...start, metresPerPixel: 1.2345 }, 1.25);
  expect(drawn.length).toBeGreaterThan(4);
  for (const [{ pixels }, ...place] of drawn)
    expect(place).toEqual([...place.slice(0, 2).map(Math.round), pixels, pixels]);
});

it('stays sharp through a short pan, and orders nothing until a zoom rests', async () => {
  const { made, draw, settle } = table();
  await settle(start);
  expect(draw({ ...start, x: start.x + 400 }).isSharp).toBe(true);
  await vi.runAllTimersAsync();
  const before = made.length;
  for (const metresPerPixel of [2.2, 2.5, 3]) {
    const { isSharp, drawn } = draw({ ...start, metresPerPixel });
    expect([isSharp, drawn.length > 0]).toEqual([false, true]);
    await vi.advanceTimersByTimeAsync(30);
  }
  await vi.runAllTimersAsync();
  expect(new Set(made.slice(before).map(({ metresPerPixel }) => metresPerPixel))).toEqual(new Set([3]));
});

it('frees pictures as it goes, and all of them at the end', async () => {
  const { made, pictures, settle } = table();
  for (let x = 1000; x < 29_000; x += 1000) {
    const { drawn } = await settle({ ...start, x });
    expect(drawn.every(([bitmap]) => bitmap.isOpen)).toBe(true);
  }
  const open = () => made.filter(({ isOpen }) => isOpen).length;
  expect(made.length).toBeGreaterThan(80);
  expect(open()).toBeLessThan(60);
  pictures.dispose();
  expect(open()).toBe(0);
});
