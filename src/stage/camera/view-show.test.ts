import { expect, test } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { ViewShow } from './view-show.ts';

const eyeAt = (x) => ({ x, y: 0, z: 0, heading: 0, pitch: 0, fovDegrees: 50 });
const home = eyeAt(-1);

function newShow(count, options = {}, seed = 1) {
  const scene = { isLoaded: true, preloaded: [], preload: (eyes) => (scene.preloaded = eyes) };
  const views = Array.from({ length: count }, (_, x) => eyeAt(x));
  const show = new ViewShow(scene, new Random(seed), { home, holdSeconds: 5, opening: views[0], ...options });
  show.queue(views);
  const run = (seconds) =>
    Array.from({ length: 10 * seconds }, () => {
      show.update(0.1);
      return { ...show.eye, shade: show.shade.value, preloaded: scene.preloaded.map(({ x }) => x) };
    });
  return { scene, show, run };
}

const cutsIn = (frames) => frames.filter(({ x }, i) => x !== frames[i - 1]?.x);

test('no view comes again until all were seen, nor twice running', () => {
  const orders = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const seen = cutsIn(newShow(5, {}, seed).run(125)).map(({ x }) => x);
    for (let round = 0; round < 4; round++)
      expect(new Set(seen.slice(5 * round, 5 * round + 5)).size).toBe(5);
    orders.add(seen.join());
  }
  expect(orders.size).toBeGreaterThan(15);
});

test('each cut is made in the dark, to a view that was preloaded, and home is always kept', () => {
  const frames = newShow(4).run(40);
  for (const [i, frame] of frames.entries()) {
    expect(frame.preloaded).toContain(home.x);
    if (i === 0 || frame.x === frames[i - 1].x) continue;
    expect([frame.shade, frames[i - 1].preloaded.includes(frame.x)]).toEqual([1, true]);
  }
  expect(cutsIn(frames).length).toBeGreaterThan(5);
  expect(frames.filter(({ shade }) => shade === 0).length).toBeGreaterThan(frames.length / 2);
});

test('a view stays until the next is built', () => {
  const { scene, run } = newShow(4);
  run(4);
  scene.isLoaded = false;
  expect(run(30).every(({ x, shade }) => x === 0 && shade === 0)).toBe(true);
  scene.isLoaded = true;
  expect(run(2).at(-1).x).not.toBe(0);
});

test('opening at home, it shows at once and fetches nothing until home has been whole for a while', () => {
  const { scene, show, run } = newShow(4, { opening: undefined });
  scene.isLoaded = false;
  const loading = run(20);
  scene.isLoaded = true;
  for (const frame of [...loading, ...run(2)])
    expect(frame).toMatchObject({ x: -1, shade: 0, preloaded: [-1] });
  expect(run(1.5).at(-1).preloaded).toHaveLength(2);
  show.end();
  expect(scene.preloaded).toEqual([]);
});

test('a single view fades in, even on a slow line, and then stands still', () => {
  const { scene, run } = newShow(1);
  scene.isLoaded = false;
  const frames = run(60);
  expect(frames[10].shade).toBe(1);
  for (const frame of frames.slice(45)) expect(frame).toMatchObject({ ...eyeAt(0), shade: 0 });
});

test('sway starts from rest and stays gentle', () => {
  const headings = newShow(1, { sways: true })
    .run(60)
    .map(({ heading }) => heading);
  expect(Math.abs(headings[1])).toBeLessThan(1e-4);
  expect(Math.max(...headings)).toBeCloseTo(0.075, 2);
});
