import { distance } from '../../../../../kit/sim/exact-math.ts';
import {
  boxAround,
  boxesTouch,
  boxOf,
  distanceToRings,
  insideRings,
} from '../../../../../world/format/plane.ts';
import { placesOf, type Job } from '../../../rules/jobs/layer.ts';
import { gapTo } from '../../../rules/threats/havens.ts';
import { reachOf } from '../../../rules/threats/motion.ts';
import { PYLON_KINDS, type Pylon, type PylonKind } from '../../../rules/threats/state.ts';
import { giveTerms } from '../job-terms.ts';
import type { Plan } from '../plan.ts';
import { Siting } from './siting.ts';

/** The share of a job's groups of marker places that get a pylon. */
const WATCHED_SHARE = 0.7;
/** Closer to a Maypole than this, its lines leave no room to stand. */
const MAYPOLE_FOOT_M = 6;
const ON_ROUTES = { inFull: 60, apartM: 600 };

export function placeThreats(plan: Plan): void {
  const siting = new Siting(plan);
  for (const job of plan.layer.jobs) {
    if (!job.hazard || job.hazard === 'guard' || floatInJob(siting, job, job.hazard)) continue;
    const { handset, afterJobs } = job;
    giveTerms(plan, job, { handset, afterJobs });
  }
  floatAtSights(plan, siting);
  floatOnRoutes(plan, siting);
  plan.layer.threats = { pylons: siting.pylons };
  plan.counts.pylons = siting.pylons.length;
}

/** Each stands over some of the places where markers may be. Returns whether there was room for any. */
function floatInJob(siting: Siting, job: Job, kind: PylonKind): boolean {
  const { random, tuning } = siting;
  const places = placesOf(job);
  const { rangeM } = tuning[kind];
  // A Watchdog must see a place from its beat, or it would never give chase.
  const chaseM = kind === 'watchdog' ? tuning.watchdog.chaseSpeed * tuning.watchdog.chaseSeconds : 0;
  const suits = (pylon: Pylon) =>
    insideRings([job.area], pylon.x, pylon.y) &&
    places.some((place) => gapTo(tuning, pylon, place) + chaseM < -rangeM / 4) &&
    (kind !== 'maypole' ||
      (distanceToRings([job.area], pylon.x, pylon.y) > MAYPOLE_FOOT_M &&
        places.every((place) => distance(place, pylon) > MAYPOLE_FOOT_M)));
  const wish = { kind, job: job.id, suits };
  const middles = Array.isArray(job.places) ? job.places : job.places.groups;
  let left = Math.ceil(WATCHED_SHARE * middles.length);
  const wanted = left;
  for (const about of random.shuffled<{ x: number; y: number }>(middles))
    if (left > 0 && siting.float({ ...wish, about, awayM: [0, rangeM / 2], tries: 12 })) left--;
  for (const about of left === wanted ? random.shuffled(places).slice(0, 60) : [])
    if (siting.float({ ...wish, about, awayM: [0, rangeM / 2], tries: 6 })) return true;
  return left < wanted;
}

/** Where the story sends the player to look at something, a Spike hangs just too far off to see them. */
function floatAtSights({ layer }: Plan, siting: Siting): void {
  const { rangeM } = siting.tuning.spike;
  for (const { goal } of Object.values(layer.story.tasks)) {
    if (goal.kind !== 'visit') continue;
    const { circle } = goal;
    const leastM = circle.radiusM + rangeM + 2;
    siting.float({ kind: 'spike', job: null, about: circle, awayM: [leastM, leastM + 25], tries: 40 });
  }
}

/** These keep out of jobs that promise no pylons. A Maypole keeps out of all, as it could stand on a marker place. */
function floatOnRoutes(plan: Plan, siting: Siting): void {
  const { jobs, transport } = plan.layer;
  const { random, tuning } = siting;
  const areas = jobs.map(({ area, hazard }) => ({
    area,
    box: boxOf(area),
    isQuiet: !hazard || hazard === 'guard',
  }));
  const suits = (pylon: Pylon) => {
    const { x, y } = pylon;
    const reachM = reachOf(tuning, pylon);
    return !areas.some(
      ({ area, box, isQuiet }) =>
        (isQuiet || pylon.kind === 'maypole') &&
        boxesTouch(box, boxAround(x, y, reachM)) &&
        (insideRings([area], x, y) || distanceToRings([area], x, y) < reachM),
    );
  };
  const placed: Pylon[] = [];
  const wanted = plan.inProportion(ON_ROUTES.inFull);
  for (const { points } of random.shuffled(transport.roads)) {
    if (placed.length === wanted) break;
    const at = 2 * random.below(points.length / 2);
    const about = { x: points[at], y: points[at + 1] };
    if (placed.some((other) => distance(other, about) < ON_ROUTES.apartM)) continue;
    const kind = PYLON_KINDS[placed.length % PYLON_KINDS.length];
    const pylon = siting.float({ kind, job: null, about, awayM: [8, 18], tries: 4, suits });
    if (pylon) placed.push(pylon);
  }
}
