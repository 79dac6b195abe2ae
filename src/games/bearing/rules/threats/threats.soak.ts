import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../../../world/generate/defaults.ts';
import { placesOf } from '../jobs/layer.ts';
import { isIndoors } from '../jobs/places/pool.ts';
import { PYLON_KINDS } from './state.ts';
import { exerciseGuard, layerOf, populatedIsland, tryJob } from './threats.fixture.ts';

const island = populatedIsland(DEFAULT_SEED, DEFAULT_SIZE_KM);
const jobsWith = (kind) => layerOf(island).jobs.filter(({ hazard }) => hazard === kind);

async function shareFinished(kind, isWary, handset = 'map') {
  const jobs = jobsWith(kind);
  let finished = 0;
  for (const job of jobs)
    finished += Number((await tryJob(island, job, isWary, 1, handset)).outcome === 'finished');
  console.info(
    `${kind}, ${handset}: the ${isWary ? 'wary' : 'straight'} bot finished ${finished} of ${jobs.length} jobs.`,
  );
  return finished / jobs.length;
}

test('in every guarded job, the Guard never enters a wall or leaves its area', () => {
  const reports = jobsWith('guard').map((job) => {
    const places = new Random(job.id).shuffled(placesOf(job));
    return exerciseGuard(island, job, [...places.filter(isIndoors).slice(0, 10), ...places.slice(0, 5)], 150);
  });
  expect(reports.flatMap(({ trespasses }) => trespasses.slice(0, 1))).toEqual([]);
  expect(reports.reduce((sum, { looks }) => sum + looks, 0)).toBeGreaterThan(10 * reports.length);
});

test.each(['guard', ...PYLON_KINDS])(
  'care usually gets a bot past a %s, and haste does not',
  async (kind) => {
    expect(await shareFinished(kind, true)).toBeGreaterThan(0.7);
    expect(await shareFinished(kind, false)).toBeLessThan(0.5);
  },
);

test.each(['meter', 'finder', 'lattice'])('care gets a bot past a Guard with the %s too', async (handset) => {
  expect(await shareFinished('guard', true, handset)).toBeGreaterThan(0.6);
});
