import { distance } from '../../../../../kit/sim/exact-math.ts';
import { boxOf, ringArea } from '../../../../../world/format/plane.ts';
import { placeCount, type Job, type JobTerms } from '../../../rules/jobs/layer.ts';
import type { Plan } from '../plan.ts';
import { layOutAreas } from './areas/index.ts';
import { enlarged, scaleFor } from './areas/scale.ts';
import { FARTHEST_M, type Post } from './areas/seeds.ts';
import { firstJob } from './first-job.ts';
import { groupPlaces } from './grouping.ts';
import { poolLimit, poolsFor, type Pool } from './pools.ts';
import { Stock } from './sites/stock.ts';

/** A full island has a little over 294,320, since a few places turn out not to do when they are drawn. */
const PLACES = { inFull: 300_000, aJob: 382 };
/** An area holds more places than its job keeps, so that it can keep the best. */
const PLENTY = 1.45;
const AREA_REACH_M = 600;
const MOST_ENLARGEMENTS = 3;
/** Until the job sheets are written. */
const PLAIN_TERMS: JobTerms = { brief: 'first', handset: 'map', isTimed: false, hazard: null, afterJobs: 0 };

export function placeJobs(plan: Plan): void {
  const { solids, layer } = plan;
  const { guides, camp } = layer;
  const stock = new Stock(solids.ground, guides, FARTHEST_M + AREA_REACH_M);
  const first = firstJob(solids, stock, guides[0], camp);
  const pools = findPools(plan, stock, first.area).sort(
    (a, b) => a.post.id - b.post.id || awayM(a) - awayM(b),
  );
  const limit = poolLimit(pools, Math.max(plan.inProportion(PLACES.inFull), PLACES.aJob * pools.length));
  const random = plan.random('jobs');
  const others = pools.map(({ post, area, candidates }) => ({
    guide: post.id,
    area,
    ...groupPlaces(candidates.slice(0, limit), post, random),
  }));
  const jobs = first.markerCount > 0 ? [{ guide: 0, ...first }, ...others] : others;
  layer.jobs = jobs.map((job, id): Job => ({ id, ...PLAIN_TERMS, ...job }));
  plan.counts.jobs = jobs.length;
  plan.counts.markers = jobs.reduce((sum, job) => sum + placeCount(job), 0);
}

/** A full island that is poor in features gets larger areas, until they hold all its places. */
function findPools(plan: Plan, stock: Stock, tutorial: number[]): Pool[] {
  const { guides } = plan.layer;
  const posts = guides.map(({ id, x, y }): Post => ({ id, x, y, region: stock.regions.around({ x, y }) }));
  const wholeM2 = stock.ground.header.landKm2 * 1e6;
  const landM2 = Math.max(wholeM2 / 4, wholeM2 - Math.abs(ringArea(tutorial)));
  const isFull = plan.inProportion(PLACES.inFull) === PLACES.inFull;
  let scale = scaleFor(landM2, guides.length, PLENTY * PLACES.aJob);
  for (let enlargements = 0; ; enlargements++, scale = enlarged(scale)) {
    const pools = poolsFor(stock, layOutAreas(stock, posts, scale, tutorial));
    if (!isFull || enlargements === MOST_ENLARGEMENTS || poolLimit(pools, PLACES.inFull) < Infinity)
      return pools;
  }
}

function awayM({ post, area }: Pool): number {
  const { west, south, east, north } = boxOf(area);
  return distance(post, { x: (west + east) / 2, y: (south + north) / 2 });
}
