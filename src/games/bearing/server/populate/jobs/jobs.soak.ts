import { expect, test } from 'vitest';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { DEFAULT_SIZE_KM } from '../../../../../world/generate/defaults.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { checkJobs } from '../../check/jobs.ts';
import { walkOver } from '../../check/jobs/walk-over.ts';
import { placeJobs } from './index.ts';
import { planWithGuides, tourSpreads } from './jobs.fixture.ts';

const HOUR_MS = 3_600_000;

test.each([1, 2, 3])(
  'on full island %i, every place is walked to and every job is fair',
  (seed) => {
    const plan = planWithGuides(tileLand(generateIsland({ seed, sizeKm: DEFAULT_SIZE_KM })));
    placeJobs(plan);
    const { solids, layer } = plan;
    expect(layer.jobs.length).toBeGreaterThan(765);
    expect(layer.jobs.length).toBeLessThan(795);
    expect(checkJobs({ field: { solids }, layer })).toEqual([]);

    const verdicts = { walk: 0, scramble: 0, swim: 0, refused: 0, buried: 0, 'cut-off': 0 };
    for (const guide of layer.guides) {
      const own = layer.jobs.filter((job) => job.guide === guide.id);
      for (const { verdict } of walkOver(solids, guide, own)) verdicts[verdict]++;
      for (const job of own) expect(tourSpreads(solids, job, guide).drawn).toBeLessThanOrEqual(0.05);
    }
    expect(verdicts).toMatchObject({ buried: 0, 'cut-off': 0 });
    expect(verdicts.walk).toBeGreaterThanOrEqual(294_320);
  },
  HOUR_MS,
);
