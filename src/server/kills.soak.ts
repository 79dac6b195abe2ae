import { expect, test } from 'vitest';
import { countThroughKills } from './kills.fixture.ts';

test('40 bots lose no confirmed write through 50 kills', async () => {
  const outcome = await countThroughKills({ bots: 40, kills: 50, seed: 2 });
  expect(outcome).toEqual({ readings: 40 * 51, lost: [], torn: [], invented: [] });
});
