import { expect, test } from 'vitest';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { populateBearing } from '../populate/index.ts';
import { expectAllServed } from './crowd.fixture.ts';

test('a rush of 30 into one camp is all let in and answered', async () => {
  const meadow = { cover: 'meadow', rings: [[0, 0, 1024, 0, 1024, 1024, 0, 1024]] };
  const world = populateBearing(tileLand(testLand({ areas: [meadow] })));
  const bots = await expectAllServed(world, { veterans: 3, crowd: 27, answers: 2, actEverySeconds: 0.4 });
  expect(bots.filter(({ known }) => known.progress.unlocked.includes('guards'))).toHaveLength(3);
});
