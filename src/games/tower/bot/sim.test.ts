import { expect, test } from 'vitest';
import { towerSim } from './sim.ts';

const SLOW = { timeout: 120_000 };

test(
  'the careful bot finishes the episode in over ten minutes, and its commands replay alike',
  SLOW,
  async () => {
    const sim = towerSim.open('episode', undefined);
    const again = sim.start(1);
    const run = await sim.play(1, {
      tell() {},
      onInput: (command) => again.apply(towerSim.input.parse(command)),
    });
    expect(run.outcome).toBe('won');
    expect(run.gameSeconds).toBeGreaterThan(600);
    expect(run).toMatchObject(again.result());
  },
);

test('the reckless bot is caught again and again', SLOW, async () => {
  const run = await towerSim.open('reckless', undefined).play(1, { tell() {} });
  expect(run.figures.caught).toBeGreaterThan(2);
});
