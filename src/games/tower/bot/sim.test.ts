import { expect, test } from 'vitest';
import { towerSim } from './sim.ts';

test('the careful bot finishes the episode, in over ten minutes', { timeout: 60_000 }, async () => {
  const run = await towerSim.open('episode', undefined).play(1, { tell() {} });
  expect(run.outcome).toBe('won');
  expect(run.gameSeconds).toBeGreaterThan(600);
});

test(
  'the reckless bot is caught again and again, and its commands replay to the same state',
  { timeout: 60_000 },
  async () => {
    const sim = towerSim.open('reckless', undefined);
    const again = sim.start(1);
    const run = await sim.play(1, {
      tell() {},
      onInput: (command) => again.apply(towerSim.input.parse(command)),
    });
    expect(run.figures.caught).toBeGreaterThan(2);
    expect(run).toMatchObject(again.result());
  },
);
