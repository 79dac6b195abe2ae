import { expect, test } from 'vitest';
import { countThroughKills } from './kills.fixture.ts';

test('killing the server loses no confirmed write and tears none', async () => {
  const outcome = await countThroughKills({ bots: 8, kills: 3, seed: 1 });
  expect(outcome).toEqual({ readings: 8 * 4, lost: [], torn: [], invented: [] });
});
