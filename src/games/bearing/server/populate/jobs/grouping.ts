import { clamp, distance } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { balancedGroups, type BalancedGroups } from '../../../../../kit/spatial/index.ts';
import type { Point } from '../../../../../world/generate/polyline.ts';
import { pickPlaces } from '../../../rules/jobs/draw.ts';
import type { Job } from '../../../rules/jobs/layer.ts';
import { packPlaces, type MarkerPlace } from '../../../rules/jobs/places/pool.ts';
import { minutesFor, shortestTour } from '../../../rules/jobs/places/tour.ts';
import { featureCount, type Candidate } from './sites/stock.ts';

const MARKERS = { least: 4, most: 8 };
const MINUTES = { least: 5.5, most: 11 };
/** Between two markers, so that they can be told apart. A small area is read from a closer map. */
const GAP_M = { least: 15, most: 75, shareOfArea: 0.2 };
const SAMPLED_DRAWS = 31;
/** A group needs a few features, or every attempt would visit the same one. */
const FEATURES_A_GROUP = 4;

type Grouped = Pick<Job, 'markerCount' | 'places' | 'tourM'>;

/** Splits an area's places into as many groups as make a job of a fair length, and finds its median tour. */
export function groupPlaces(candidates: Candidate[], guide: Point, random: Random): Grouped {
  const places = candidates.map(({ place }) => place);
  const most = clamp(Math.floor(featureCount(candidates) / FEATURES_A_GROUP), MARKERS.least, MARKERS.most);
  const minutes = roughMinutes(places, guide);
  let count = Math.min(most, 5 + random.below(3));
  while (count < most && minutes(count) < MINUTES.least) count++;
  while (count > MARKERS.least && minutes(count) > MINUTES.most) count--;
  let job = inGroups(places, count, guide, random);
  while (count > MARKERS.least && minutesFor(job.tourM, count) > MINUTES.most + 1)
    job = inGroups(places, --count, guide, random);
  return job;
}

/** From how far off the places are and how widely they spread, since grouping is too costly to try each count. */
function roughMinutes(places: MarkerPlace[], guide: Point): (count: number) => number {
  const mean = (of: (place: MarkerPlace) => number) =>
    places.reduce((sum, place) => sum + of(place), 0) / places.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const spreadM = mean((place) => distance(place, middle));
  const walkInM = Math.max(0, distance(guide, middle) - 0.75 * spreadM);
  return (count) => minutesFor(2.45 * spreadM * Math.sqrt(count) + 1.7 * walkInM, count);
}

export function inGroups(places: MarkerPlace[], markerCount: number, guide: Point, random: Random): Grouped {
  const points = places.map(({ x, y }) => [x, y]);
  return asGrouped(places, balancedGroups(points, markerCount), guide, random);
}

/** Every group must have a place. */
export function asGrouped(
  places: MarkerPlace[],
  { sites, weights, groupOf }: BalancedGroups,
  guide: Point,
  random: Random,
): Grouped {
  const markerCount = sites.length;
  const members = sites.map((_, group) => places.filter((_place, i) => groupOf[i] === group));
  const groups = sites.map(([x, y], i) => ({ x, y, weight: weights[i], count: members[i].length }));
  const acrossM = Math.max(...groups.flatMap((one) => groups.map((other) => distance(one, other))));
  const pool = packPlaces(
    members.flat(),
    groups,
    clamp(acrossM * GAP_M.shareOfArea, GAP_M.least, GAP_M.most),
  );
  // Where two groups lie in one huddle of houses, their markers have to be closer.
  for (; ; pool.gapM = Math.max(GAP_M.least, 0.75 * pool.gapM)) {
    const draws = Array.from({ length: SAMPLED_DRAWS }, () => pickPlaces(pool, random));
    const roomy = draws.filter(({ crowded }) => crowded === 0);
    if (roomy.length < SAMPLED_DRAWS / 2 && pool.gapM > GAP_M.least) continue;
    const tours = Float64Array.from(roomy.length > 0 ? roomy : draws, (draw) =>
      shortestTour(guide, draw.places),
    );
    return { markerCount, places: pool, tourM: tours.sort()[tours.length >> 1] };
  }
}
