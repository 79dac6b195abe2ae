import { expect, test } from 'vitest';

import { theatreOf } from '../server/content.ts';
import { campaign } from './arena.fixture.ts';

import { playOut, resultOf, type Play } from './sim.ts';

function measure(id: string, count: number, play: Play) {
  const { theatre } = theatreOf(campaign, id);
  const runs = Array.from({ length: count }, (_, i) => resultOf(playOut(theatre, i + 1, play)));
  const won = runs.filter(({ outcome }) => outcome === 'won');
  const meanS = Math.round(runs.reduce((sum, { gameSeconds }) => sum + gameSeconds, 0) / count);
  console.log(`${id}, ${JSON.stringify(play)}: won ${won.length} of ${count}; ${meanS} s on average`);
  expect(runs.filter(({ outcome }) => outcome === 'timeout')).toEqual([]);
  return { share: won.length / count, shortestWinS: Math.min(...won.map(({ gameSeconds }) => gameSeconds)) };
}

test.each([1, 2, 4])('Watchtower with %d is won by manoeuvres, and lost by doing nothing', (people) => {
  const { share, shortestWinS } = measure('watchtower', 30, { people });
  expect(share).toBeGreaterThanOrEqual(0.4);
  expect(share).toBeLessThanOrEqual(0.8);
  expect(shortestWinS).toBeGreaterThan(300);
  expect(measure('watchtower', 9, { people, style: 'plain' }).share).toBeLessThan(share / 2);
  expect(measure('watchtower', 6, { people, style: 'idle' }).share).toBe(0);
});

test('easy is for anyone, and the harder difficulties are for commanders who have earned their levels', () => {
  expect(measure('watchtower', 6, { difficulty: 'easy' }).share).toBeGreaterThan(0.9);
  expect(measure('watchtower', 6, { difficulty: 'hard' }).share).toBeLessThan(0.3);
  expect(measure('watchtower', 6, { difficulty: 'hard', level: 6 }).share).toBeGreaterThan(0.3);
  expect(measure('watchtower', 6, { difficulty: 'hardest', level: 10 }).share).toBeGreaterThan(0);
});

test('Territory favours neither side', () => {
  const { share } = measure('territory', 20, {});
  expect(share).toBeGreaterThan(0.25);
  expect(share).toBeLessThan(0.75);
});

test.each([1, 2])('the adventure can always be finished by %d', (people) => {
  expect(measure('beacon-road', 9, { people }).share).toBe(1);
});
