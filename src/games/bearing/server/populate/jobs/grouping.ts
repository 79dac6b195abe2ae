import { clamp } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { balancedGroups } from '../../../../../kit/spatial/index.ts';
import { ringArea } from '../../../../../world/format/plane.ts';
import type { Points } from '../../../../../world/format/features.ts';
import { leastGapM, pickPlaces } from '../../../rules/jobs/draw.ts';
import type { Job } from '../../../rules/jobs/layer.ts';
import { packPlaces, type MarkerPlace } from '../../../rules/jobs/places/pool.ts';
import { shortestTour } from '../../../rules/jobs/places/tour.ts';
import type { Position } from '../../../rules/layer.ts';

const MARKERS = { least: 4, most: 8 };
const SAMPLED_DRAWS = 41;

/** Splits an area's places into groups, and finds the median tour of a draw from them. */
export function groupPlaces(
  places: MarkerPlace[],
  area: Points,
  guide: Position,
  random: Random,
): Pick<Job, 'markerCount' | 'places' | 'tourM'> {
  const acrossM = Math.sqrt(Math.abs(ringArea(area)));
  const markerCount = Math.min(places.length, clamp(Math.round(acrossM / 80), MARKERS.least, MARKERS.most));
  const { sites, weights, groupOf } = balancedGroups(
    places.map(({ x, y }) => [x, y]),
    markerCount,
  );
  const members = sites.map((_, group) => places.filter((_place, i) => groupOf[i] === group));
  const groups = sites.map(([x, y], i) => ({ x, y, weight: weights[i], count: members[i].length }));
  const pool = packPlaces(members.flat(), groups);
  const gapM = leastGapM(shortestTour(guide, groups));
  const tours = Float64Array.from({ length: SAMPLED_DRAWS }, () =>
    shortestTour(guide, pickPlaces(pool, gapM, random).places),
  );
  return { markerCount, places: pool, tourM: tours.sort()[SAMPLED_DRAWS >> 1] };
}
