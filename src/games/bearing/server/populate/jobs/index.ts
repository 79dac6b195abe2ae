import { distance } from '../../../../../kit/sim/exact-math.ts';
import { boxOf, ringArea } from '../../../../../world/format/plane.ts';
import { placeCount, type Job, type JobTerms } from '../../../rules/jobs/layer.ts';
import type { Plan } from '../plan.ts';
import { layOutAreas } from './areas/index.ts';
import { scaleFor } from './areas/scale.ts';
import { FARTHEST_M } from './areas/seeds.ts';
import { firstJob } from './first-job.ts';
import { groupPlaces, MARKERS } from './grouping.ts';
import { candidatesIn, poolLimit } from './pools.ts';
import { Stock } from './sites/stock.ts';

/** On a full island. It is a little over 294,320, since a few places turn out not to do when they are drawn. */
const PLACES = { inAll: 302_000, aJob: 385 };
/** An area holds more places than its job keeps, so that it can keep the best. */
const PLENTY = 1.45;
const AREA_REACH_M = 600;
/** Until the job sheets are written. */
const PLAIN_TERMS: JobTerms = { brief: 'first', handset: 'map', isTimed: false, hazard: null, afterJobs: 0 };

export function placeJobs(plan: Plan): void {
  const { solids, layer } = plan;
  const { guides, camp } = layer;
  const stock = new Stock(solids.ground, guides, FARTHEST_M + AREA_REACH_M);
  const first = firstJob(solids, stock, guides[0], camp);

  const posts = guides.map(({ id, x, y }) => ({ id, x, y, region: stock.regions.around({ x, y }) }));
  const wholeM2 = solids.ground.header.landKm2 * 1e6;
  const landM2 = Math.max(wholeM2 / 4, wholeM2 - Math.abs(ringArea(first.area)));
  const scale = scaleFor(landM2, guides.length, PLENTY * PLACES.aJob);
  const areas = layOutAreas(stock, posts, scale, first.area)
    .map(({ post, area }) => ({
      guide: guides[post.id],
      area,
      candidates: candidatesIn(stock, area, post.region),
    }))
    .filter(({ candidates }) => candidates.length >= 2 * MARKERS.least);

  const wanted = Math.max(plan.inProportion(PLACES.inAll), PLACES.aJob * areas.length);
  const limit = poolLimit(
    areas.map(({ candidates }) => candidates.length),
    wanted,
  );
  const random = plan.random('jobs');
  const awayM = ({ guide, area }: (typeof areas)[number]) => {
    const { west, south, east, north } = boxOf(area);
    return distance(guide, { x: (west + east) / 2, y: (south + north) / 2 });
  };
  const others = areas
    .sort((a, b) => a.guide.id - b.guide.id || awayM(a) - awayM(b))
    .map(({ guide, area, candidates }) => {
      const kept = candidates.slice(0, limit);
      const features = kept.filter(({ isFirst }) => isFirst).length;
      return {
        guide: guide.id,
        area,
        ...groupPlaces(
          kept.map(({ place }) => place),
          features,
          guide,
          random,
        ),
      };
    });
  const jobs = first.markerCount > 0 ? [{ guide: 0, ...first }, ...others] : others;
  layer.jobs = jobs.map((job, id): Job => ({ id, ...PLAIN_TERMS, ...job }));
  plan.counts.jobs = jobs.length;
  plan.counts.markers = jobs.reduce((sum, job) => sum + placeCount(job), 0);
}
