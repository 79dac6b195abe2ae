import { expect, test } from 'vitest';
import { tileLand } from '../../../../world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../../../world/generate/defaults.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { withoutHazards } from '../../rules/jobs/jobs.fixture.ts';
import { HANDSETS } from '../../rules/jobs/layer.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { measure } from './orienteer/orienteer.fixture.ts';
import { timedAttempt } from './skills.fixture.ts';

const island = withoutHazards(
  populateBearing(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm: DEFAULT_SIZE_KM }))),
);
const everyNth = (n) => island.layers.bearing.secret.jobs.flatMap(({ id }) => (id % n === 1 ? id : []));

test('the island can be navigated from the map and what is in sight', async () => {
  const [reading, reckoning] = [
    await measure(island, everyNth(6), true),
    await measure(island, everyNth(6), false),
  ];
  console.table({ 'by landmarks': reading, 'by dead reckoning': reckoning });
  expect(reading.finished / reading.jobs).toBeGreaterThan(0.95);
  expect(reading.finished).toBeGreaterThan(reckoning.finished);
  expect(reading.error95M).toBeLessThan(reckoning.error95M / 2);
});

test.each(HANDSETS)(
  'jobs all over the island can be done with the %s handset, nearly all in time',
  async (handset) => {
    const reports = [];
    for (const id of everyNth(20)) reports.push(await timedAttempt(island, id, handset));
    expect(reports.filter(({ isLate }) => isLate).length / reports.length).toBeLessThan(0.1);
  },
);
