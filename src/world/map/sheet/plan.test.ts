import fc from 'fast-check';
import { expect, it } from 'vitest';
import { testTiles } from '../../format/land.fixture.ts';
import { PAPERS } from './papers.ts';
import { planSheet } from './plan.ts';

const land = (widthM, heightM, more = {}) => testTiles({ widthM, heightM, cellM: 128, ...more });
const island = land(30_720, 30_720, { height: (x, y) => 100 - Math.hypot(x - 15_000, y - 15_000) / 100 });

it.each([
  [1800, 1800, 10_000, 'A4'],
  [2600, 3100, 10_000, 'A3'],
  [500, 500, 3000, 'A4'],
  [30_720, 30_720, 80_000, 'A2'],
])('shows all of a land of %d by %d m at 1:%d on %s', (widthM, heightM, scale, paper) => {
  const box = { west: 0, south: 0, east: widthM, north: heightM };
  expect(planSheet(land(widthM, heightM))).toMatchObject({ scale, paper, box });
});

it('spends the paper on an island, and not on the sea around it', () => {
  const { scale, box } = planSheet(island);
  expect(scale).toBe(60_000);
  expect(Math.max(box.west, box.south)).toBeLessThan(5000);
  expect(Math.min(box.east, box.north)).toBeGreaterThan(25_000);
});

it('fits any box to its frame at the stated scale, on the paper and clear of the panel', () => {
  const side = fc.integer({ min: 50, max: 20_000 });
  const paper = fc.constantFrom(undefined, ...Object.keys(PAPERS));
  const orientation = fc.constantFrom(undefined, 'portrait', 'landscape');
  const holds = fc.property(side, side, fc.record({ paper, orientation }), (east, north, options) => {
    const { frame, panel, scale, width, height } = planSheet(island, {
      ...options,
      box: { west: 0, south: 0, east, north },
    });
    expect(frame.width * scale).toBeCloseTo(east * 1000);
    expect(frame.height * scale).toBeCloseTo(north * 1000);
    expect(
      Math.min(frame.left, frame.top, width - frame.left - frame.width, height - frame.top - frame.height),
    ).toBeGreaterThan(5);
    expect(frame.left + frame.width < panel.left || frame.top + frame.height < panel.top).toBe(true);
  });
  fc.assert(holds, { seed: 1 });
});

it('centres a 1:10,000 A4 sheet on a point', () => {
  const { box, scale, paper } = planSheet(island, { centre: [100, 9000] });
  expect([scale, paper, box.west + box.east, box.south + box.north]).toEqual([10_000, 'A4', 200, 18_000]);
});

it.each([
  [{ scale: 10_000 }, /whole land does not fit on A0 paper.*--centre.*1:30,000/],
  [{ scale: 100 }, /from 1:500 to/],
  [{ scale: NaN }, /from 1:500 to/],
  [{ centre: [-1, 5] }, /outside the land, which runs from 0,0 to 30720,30720/],
  [{ box: { west: 9, south: 0, east: 1, north: 5 } }, /west less than east/],
  [{ box: { west: -9, south: 0, east: -1, north: 5 } }, /outside the land/],
  [{ box: { west: 7.4, south: 43.7, east: 7.44, north: 43.75 } }, /metres, not degrees/],
  [
    { box: { west: 0, south: 0, east: 9000, north: 9000 }, scale: 10_000, paper: 'A4' },
    /box does not fit on A4/,
  ],
])('refuses %j', (options, message) => {
  expect(() => planSheet(island, options)).toThrow(message);
});
