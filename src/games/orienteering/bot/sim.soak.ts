import { expect, test } from 'vitest';
import { tileLand } from '../../../world/format/tiler.ts';
import { generateIsland } from '../../../world/generate/island.ts';
import { orienteeringSim } from './sim.ts';

test.each([1, 2, 3])('the bot wins every scenario on island %i', { timeout: 900_000 }, async (seed) => {
  const world = tileLand(generateIsland({ seed, sizeKm: 4 }));
  for (const scenario of orienteeringSim.scenarios) {
    const open = orienteeringSim.open(scenario, world);
    for (let run = 1; run <= 3; run++) {
      const { outcome, gameSeconds } = await open.play(run, { tell: console.error });
      expect(outcome, `${scenario}, seed ${run}`).toBe('won');
      expect(gameSeconds).toBeGreaterThan(scenario === 'line' ? 600 : 30);
    }
  }
});
