import { expect, it } from 'vitest';
import { headOn, mishaps, winShare } from './trials.fixture.ts';

function totals(seeds: number, gunsOff: boolean, seconds: number) {
  const sum = { hours: 0, collisions: 0, groundings: 0, stalls: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const found = mishaps(headOn(seed, 32, gunsOff), seconds);
    for (const key of Object.keys(sum) as (keyof typeof sum)[]) sum[key] += found[key];
  }
  console.log(`Guns ${gunsOff ? 'off' : 'on'}, ${seeds} seeds of ${seconds} s:`, sum);
  return sum;
}

it.each([1, 2, 3, 4, 5, 6, 7])('gives 65 to 85 duels in 100 to three points more than skill %d', (skill) => {
  const share = winShare(skill, 800);
  console.log(`Skill ${skill + 3} beats skill ${skill} in ${(100 * share).toFixed(1)}% of 800 duels.`);
  expect(share).toBeGreaterThan(0.65);
  expect(share).toBeLessThan(0.85);
});

it('has no collision and nobody in the ground, in 100 head-on passes of 32 against 32 and the minute after', () => {
  const { collisions, groundings, stalls, hours } = totals(100, true, 75);
  expect({ collisions, groundings }).toEqual({ collisions: 0, groundings: 0 });
  expect(stalls / hours).toBeLessThan(0.1);
});

it('seldom stalls, collides or crashes in a battle, even when shot up', () => {
  const { collisions, groundings, stalls, hours } = totals(60, false, 300);
  expect(stalls / hours).toBeLessThan(0.5);
  expect((collisions + groundings) / hours).toBeLessThan(0.2);
});
