import { drawMarkers } from '../src/games/bearing/rules/jobs/draw.ts';
import { checkJobs } from '../src/games/bearing/server/check/jobs.ts';
import { placeJobs } from '../src/games/bearing/server/populate/jobs/index.ts';
import { planWithGuides, tourSpreads } from '../src/games/bearing/server/populate/jobs/jobs.fixture.ts';
import { settingOf } from '../src/games/bearing/server/setting.ts';
import { Random } from '../src/kit/sim/random.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const islandOf = (sizeKm: number) => planWithGuides(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm })));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

export default async (): Promise<Row[]> => {
  const small = islandOf(2);
  const smallMs = cpuMs(() => placeJobs(small));
  const plan = islandOf(DEFAULT_SIZE_KM);
  const fullMs = cpuMs(() => placeJobs(plan));
  const { guides, jobs } = plan.layer;
  const checkMs = cpuMs(() => checkJobs(settingOf(plan.world, plan.rulebook)));

  const { solids } = settingOf(plan.world, plan.rulebook).field;
  const drawMs = (job: (typeof jobs)[number]) =>
    cpuMs(() => drawMarkers(solids, job, guides[job.guide], new Random(1)));
  const draws = jobs.slice(1).map((job) => ({ cold: drawMs(job), warm: drawMs(job) }));
  const spreads = jobs.slice(1).map((job) => tourSpreads(solids, job, guides[job.guide]));
  const drawn = spreads.map((spread) => 100 * spread.drawn);
  return [
    { name: 'Hide the markers of a 2 km island (CPU)', value: smallMs / 1000, unit: 's', budget: 1 },
    { name: 'Hide the markers of the full island (CPU)', value: fullMs / 1000, unit: 's', budget: 13 },
    { name: 'Jobs', value: jobs.length, unit: '' },
    { name: 'Marker places', value: plan.counts.markers, unit: '' },
    { name: 'Check the jobs (CPU)', value: checkMs / 1000, unit: 's', budget: 30 },
    {
      name: 'Draw an attempt on untouched ground, mean (CPU)',
      value: mean(draws.map(({ cold }) => cold)),
      unit: 'ms',
      budget: 10,
    },
    {
      name: 'Draw the same attempt again, mean (CPU)',
      value: mean(draws.map(({ warm }) => warm)),
      unit: 'ms',
      budget: 2,
    },
    { name: "Tours' deviation over 200 attempts, mean job", value: mean(drawn), unit: '%' },
    {
      name: "Tours' deviation over 200 attempts, worst job",
      value: Math.max(...drawn),
      unit: '%',
      budget: 5,
    },
    {
      name: 'The same with plain random picks, mean job',
      value: 100 * mean(spreads.map(({ plain }) => plain)),
      unit: '%',
    },
  ];
};
