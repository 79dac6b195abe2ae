import { expect, test } from 'vitest';
import { towerSim } from './sim.ts';

const SEEDS = 20;

async function runsOf(scenario: string) {
  const [runs, told] = [[], [] as string[]];
  for (let seed = 1; seed <= SEEDS; seed++)
    runs.push(await towerSim.open(scenario, undefined).play(seed, { tell: (line) => told.push(line) }));
  return {
    wins: runs.filter(({ outcome, gameSeconds }) => outcome === 'won' && gameSeconds > 600).length,
    caught: runs.reduce((sum, run) => sum + run.figures!.caught, 0),
    seizedAfter: (checkpoint: string) => told.filter((line) => line.endsWith(`after ${checkpoint}`)).length,
  };
}

test('care wins on most seeds, and haste is caught far more often', async () => {
  const [careful, reckless] = [await runsOf('episode'), await runsOf('reckless')];
  expect(careful.wins).toBeGreaterThan(0.75 * SEEDS);
  expect(reckless.caught).toBeGreaterThan(3 * careful.caught + SEEDS);
  for (const checkpoint of ['power', 'ninth-round', 'maze-round'])
    expect(reckless.seizedAfter(checkpoint)).toBeGreaterThan(2 * careful.seizedAfter(checkpoint));
});
