import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { positionAt, routeTaken, speedRange, speedsAlong, trackBetween } from './along-track.ts';
import { punchesFromTrack } from './punches-from-track.ts';
import { compareSplits, splitsOf } from './splits.ts';
import { timeLost } from './time-lost.ts';

const punched = (legs) => legs.map((_, i) => legs.slice(0, i + 1).reduce((a, b) => a + b));

test('a missing punch leaves both of its legs without a split', () => {
  expect(splitsOf([30, null, 100, 125]).map(({ seconds }) => seconds)).toEqual([30, null, null, 25]);
});

test('equal times share a place, and a mispunched runner keeps only leg places', () => {
  const table = compareSplits([[30, 70, 100], [30, 60, 105], [null, 50, 70], [40]]);
  expect(table.map((run) => run.map(({ legPlace }) => legPlace))).toEqual([
    [1, 2, 2],
    [1, 1, 3],
    [null, null, 1],
    [3],
  ]);
  expect(table.map((run) => run.map(({ place }) => place))).toEqual([
    [1, 2, 1],
    [1, 1, 2],
    [null, null, null],
    [3],
  ]);
  expect(table[1][2].behindSeconds).toBe(25);
});

test('a clean run loses nothing however slow, and mistakes are found at their size', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = new Random(seed);
    const pace = random.between(1, 3);
    const best = Array.from({ length: 15 }, () => random.between(15, 120));
    const legs = best.map((seconds) => seconds * pace * random.between(0.96, 1.04));
    expect(timeLost(punched(legs), best).lostSeconds).toBe(0);
    legs[3] += 120;
    legs[9] += 200;
    const losses = timeLost(punched(legs), best);
    expect(losses.legs.flatMap((leg, i) => (leg.isMistake ? i : []))).toEqual([3, 9]);
    expect(Math.abs(losses.lostSeconds - 320)).toBeLessThan(30);
    expect(Math.abs(losses.pace / pace - 1)).toBeLessThan(0.04);
  }
});

test('a mistake on one long leg does not become the usual pace', () => {
  expect(timeLost(punched([20, 20, 300, 20, 20]), [20, 20, 150, 20, 20]).lostSeconds).toBe(150);
});

test('legs with no split or no yardstick are not judged', () => {
  expect(timeLost([null, 50, 70], [10, 10, null])).toEqual({
    pace: null,
    legs: [null, null, null],
    lostSeconds: 0,
  });
});

const stopAndGo = { points: [0, 0, 40, 0, 40, 0, 40, 60], seconds: [0, 10, 20, 30] };

test('a track is read between its fixes, and cut at any second', () => {
  expect([-5, 5, 25, 99].map((second) => positionAt(stopAndGo, second))).toEqual([
    { x: 0, y: 0 },
    { x: 20, y: 0 },
    { x: 40, y: 30 },
    { x: 40, y: 60 },
  ]);
  expect(trackBetween(stopAndGo, 5, 20)).toEqual({ points: [20, 0, 40, 0, 40, 0], seconds: [5, 10, 20] });
});

test('speeds are true, and jitter while standing is not running', () => {
  const speeds = speedsAlong(stopAndGo);
  expect(speeds).toEqual([4, 2, 3, 6]);
  expect(speedRange(stopAndGo, speeds)).toEqual({ slow: 2, fast: 6 });
  const seconds = Array.from({ length: 60 }, (_, i) => i);
  const jitter = { seconds, points: seconds.flatMap((i) => [2 * (i % 2), 0]) };
  expect(Math.max(...speedsAlong(jitter))).toBeLessThan(1);
  expect(speedsAlong({ points: [1, 1], seconds: [0] })).toEqual([0]);
});

test('the route taken is the one kept to, or none', () => {
  const routes = [{ points: [0, 0, 100, 60, 200, 0] }, { points: [0, 0, 100, -60, 200, 0] }];
  const by = (y) => routeTaken({ points: [0, 0, 100, y, 200, 0], seconds: [0, 30, 60] }, routes);
  expect([by(55), by(-70), by(0)]).toEqual([0, 1, null]);
});

test("a watch's track is punched in the course's order, and a control never visited is missing", () => {
  // It runs right over the third control on its way to the first, and passes it 6 m off later.
  const track = { points: [0, 0, 100, 0, 200, 0, 106, 100, 106, -100], seconds: [0, 25, 50, 80, 130] };
  const stops = [
    [200, 3],
    [106, 100],
    [100, 0],
    [500, 500],
    [106, -100],
  ].map(([x, y]) => ({ x, y }));
  expect(punchesFromTrack(track, stops)).toEqual([expect.closeTo(50.5, 0), 80, 105, null, 130]);
});
