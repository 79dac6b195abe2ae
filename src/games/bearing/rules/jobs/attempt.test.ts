import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { meetGuide, punch, reportTo, startJob } from './attempt.ts';
import { newGame, STILL, tower, tuning } from '../rules.fixture.ts';
import { runCap, step } from '../step.ts';
import { taskOf } from '../story/task.ts';

const guide = { id: 1, x: 3000, y: 3000, z: 10, heading: 0 };
const places = [3, 100].map((north) => ({ x: 3000, y: 3000 + north, z: 10, feature: 'boulder' }));
const job = { id: 1, guide: 1, brief: 'first', area: [], places, tourM: 200 };
const AHEAD = { heading: 0, pitch: 0 };

function onJob(land) {
  const game = newGame(land);
  startJob(game.player, job, guide, new Random(1));
  const [near, far] = game.player.progress.attempt.markers.toSorted((a, b) => a.y - b.y);
  return { ...game, near, far };
}

function walkNorth({ field, player }, toY) {
  const heading = toY > player.walker.y ? 0 : Math.PI;
  while (Math.abs(player.walker.y - toY) > 0.3) step(field, player, { ...STILL, heading, forward: 1 });
}

test('a marker needs its own number, and a wrong one is counted', () => {
  const { field, player, near, far } = onJob();
  expect(punch(field, player, AHEAD, far.number)).toBe('wrong-number');
  expect(punch(field, player, AHEAD, near.number)).toBe('cleared');
  expect(punch(field, player, AHEAD, far.number)).toBe('no-marker');
  expect(player.progress.attempt.wrongNumbers).toBe(1);
  expect([near.cleared, far.cleared]).toEqual([true, false]);
});

test('a marker must be looked at, though not exactly', () => {
  const { field, player, near } = onJob();
  expect(punch(field, player, { heading: Math.PI, pitch: 0 }, near.number)).toBe('no-marker');
  expect(punch(field, player, { heading: 1, pitch: 0 }, near.number)).toBe('no-marker');
  expect(punch(field, player, { heading: 0.3, pitch: 0 }, near.number)).toBe('cleared');
});

test('a marker cannot be cleared through a wall', () => {
  const { field, player, near } = onJob({ structures: [{ ...tower(1, 0, 5), angle: 0 }] });
  expect(punch(field, player, AHEAD, near.number)).toBe('no-marker');
});

test('a job is scored once all is cleared, with the track that was walked', () => {
  const game = onJob();
  const { field, player, near, far } = game;
  punch(field, player, AHEAD, far.number);
  punch(field, player, AHEAD, near.number);
  expect(reportTo(field, player, guide)).toBeNull();
  walkNorth(game, 3098);
  punch(field, player, AHEAD, far.number);
  expect(taskOf(player.progress, player.fog)).toBe('report');
  walkNorth(game, 3260);
  walkNorth(game, 3000);

  const { points, track, earlierBest } = reportTo(field, player, guide);
  expect(track.lengthM).toBeCloseTo(520, -1);
  expect(Math.max(...track.points)).toBeCloseTo(3260, -1);
  expect(points).toEqual({ markers: 200, wrongNumbers: 25, route: 125, total: 300 });
  expect(earlierBest).toBeNull();
  expect(player.progress).toMatchObject({ attempt: null, bestScores: { 1: 300 } });
});

test('a worse attempt keeps the best score', () => {
  const { field, player, near, far } = onJob();
  player.progress.bestScores[1] = 9000;
  near.cleared = far.cleared = true;
  expect(reportTo(field, player, guide).earlierBest).toBe(9000);
  expect(player.progress.bestScores[1]).toBe(9000);
});

test('the running cap grows with score, to 1.7', () => {
  const caps = [{}, { 1: 750, 2: 750 }, { 1: 1e6 }].map((bestScores) => runCap(tuning, { bestScores }));
  expect(caps).toEqual([1.2, 1.45, 1.7].map((cap) => expect.closeTo(cap, 9)));
});

test('a diver is warned at each tenth from half a breath, and wakes by the last Guide', () => {
  const { field, player } = newGame({ height: (_x, y) => Math.max(-30, Math.min(10, 3030 - y)) });
  meetGuide(field, player, { ...guide, y: 3005.5 });
  const events = [];
  for (let i = 0; i < 9000 && events.at(-1)?.[0] !== 'blacked-out'; i++) {
    const event = step(field, player, { ...STILL, forward: 1, pitch: -1 });
    if (event) events.push([event, Number(player.walker.breath.toFixed(1))]);
  }
  expect(events).toEqual([
    ...[0.5, 0.4, 0.3, 0.2].map((left) => ['short-of-breath', left]),
    ['blacked-out', 1],
  ]);
  expect(player.walker).toMatchObject({
    x: expect.closeTo(3000),
    y: expect.closeTo(3008, 0),
    medium: 'ground',
  });
});

test('a very long track stays small and keeps its ends', () => {
  const { field, player } = onJob();
  for (let i = 0; i < 60_000; i++) step(field, player, { ...STILL, heading: i / 150, forward: 1, run: true });
  expect(player.track.lengthM).toBeGreaterThan(10_000);
  expect(player.track.points.length).toBeLessThanOrEqual(4000);
  expect(player.track.points.slice(0, 2)).toEqual([3000, 3000]);
});
