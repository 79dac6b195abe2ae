import { expect, test } from 'vitest';
import { asRun, punchesOn, raceIn } from './as-run.ts';

const stop = (kind, code, x, y) => ({ kind, code, x, y });
const stops = [
  stop('start', 'S1', 0, 0),
  stop('control', '31', 200, 0),
  stop('crossing', 'X1', 200, 100),
  stop('control', '32', 200, 200),
  stop('finish', 'F1', 0, 200),
];
const line = { name: 'Test', format: 'line', stops };
const result = (punches, more) => ({
  punches: Object.entries(punches)
    .map(([code, seconds]) => ({ code, seconds }))
    .sort((a, b) => a.seconds - b.seconds),
  verdict: 'ok',
  seconds: 190,
  penaltySeconds: 10,
  ...more,
});

test('legs run from control to control by any crossing point, and a missed punch is null', () => {
  const { legs, punches } = asRun(line, result({ 32: 120, 77: 30 }));
  expect(legs.map(({ to, via }) => [to.code, via.length])).toEqual([
    ['31', 0],
    ['32', 1],
    ['F1', 0],
  ]);
  expect(punches).toEqual([null, 120, 180]);
  expect(asRun(line, result({ 31: 50 }, { verdict: 'retired' })).punches).toEqual([50, null, null]);
});

test('a score run has the legs that its runner chose, and only a run in that order compares', () => {
  const score = { ...line, format: 'score' };
  const { legs } = asRun(score, result({ 31: 120, 32: 60 }));
  expect(legs.map(({ to }) => to.code)).toEqual(['32', '31', 'F1']);
  expect(punchesOn(legs, score, result({ 31: 99, 32: 50 }))).toEqual([50, 99, 180]);
  expect(punchesOn(legs, score, result({ 31: 50, 32: 99 }))).toEqual([null, null, null]);
});

test('a watch that was started early and stopped late gives the race alone', () => {
  // A walk to the start, two minutes' wait, 4 m/s round the course, and a walk away.
  const corners = [
    [0, -100, 0],
    [0, 0, 80],
    [0, 0, 200],
    [200, 0, 250],
    [200, 200, 300],
    [0, 200, 350],
    [-90, 200, 440],
  ];
  const fixes = corners.slice(1).flatMap(([x, y, second], i) => {
    const [fromX, fromY, from] = corners[i];
    const at = (s) => [
      fromX + ((x - fromX) * s) / (second - from),
      fromY + ((y - fromY) * s) / (second - from),
    ];
    return Array.from({ length: second - from }, (_, s) => at(s));
  });
  const watched = { name: 'Watch', startedAt: 0, points: fixes.flat(), seconds: [...fixes.keys()] };
  const { track, punches } = raceIn(watched, asRun(line).legs);
  for (const [leg, second] of [50, 100, 150].entries())
    expect(Math.abs(punches[leg] - second)).toBeLessThan(2);
  expect(track.seconds.at(-1)).toBe(punches[2]);
});
