import fc from 'fast-check';
import { expect, it } from 'vitest';
import { limited, pinned, toLand, toScreen } from './viewpoint.ts';

const size = { width: 800, height: 600 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const views = fc.record({
  x: between(0, 3e4),
  y: between(0, 3e4),
  metresPerPixel: between(0.2, 50),
  rotation: between(-3, 3),
});
const near = (pair) => pair.map((value) => expect.closeTo(value, 5));

it('puts the bearing of the rotation up the screen', () => {
  const view = { x: 100, y: 100, metresPerPixel: 2, rotation: 0 };
  expect(toScreen(view, size, 120, 160)).toEqual([410, 270]);
  expect(toScreen({ ...view, rotation: Math.PI / 2 }, size, 120, 100)).toEqual(near([400, 290]));
});

it('converts both ways, and pins any point of land under any point of the screen', () => {
  const pair = fc.tuple(between(0, 800), between(0, 600));
  const holds = fc.property(views, pair, pair, (view, land, screen) => {
    expect(toScreen(view, size, ...toLand(view, size, ...screen))).toEqual(near(screen));
    expect(toScreen(pinned(view, size, land, screen), size, ...land)).toEqual(near(screen));
  });
  fc.assert(holds, { seed: 1 });
});

it('keeps the land in view, and leaves the zoom of a hidden canvas alone', () => {
  const land = { widthM: 4200, heightM: 4200 };
  const view = { x: -50, y: 9000, metresPerPixel: 99, rotation: 2 * Math.PI };
  expect(limited(view, size, land)).toEqual({ x: 0, y: 4200, metresPerPixel: 10, rotation: 0 });
  expect(limited(view, { width: 0, height: 0 }, land).metresPerPixel).toBe(99);
});
