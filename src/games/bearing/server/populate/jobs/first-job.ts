import { Delaunay } from 'd3-delaunay';
import { atan2, distance, wrapAngle } from '../../../../../kit/sim/exact-math.ts';
import { Reachable } from '../../../../../world/ground/reachable.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import type { Guide } from '../../../rules/guides/state.ts';
import type { Job, MarkerPlace } from '../../../rules/jobs/layer.ts';
import type { Position } from '../../../rules/layer.ts';
import { ring } from '../camp-site.ts';
import { markerCandidates, type Candidate } from './marker-places.ts';

/** How far each marker is from the Guide. The last lies beyond the first map, so that surveying pays. */
const RANGES_M = [110, 230, 380];
const RADIUS_M = 440;
const LEAST_LEG_M = 35;
const FAIR_LEG_M = 150;
const AREA_MARGIN_M = 60;

/** A short round of different kinds of feature, on one side of the camp, all reachable from `start`. */
export function firstJob(solids: Solids, guide: Guide, start: Position): Job {
  const candidates = markerCandidates(solids, new Reachable(solids, start, RADIUS_M), guide, RADIUS_M);
  const bearing = (at: Position) => atan2(at.x - guide.x, at.y - guide.y);
  const places: MarkerPlace[] = [];
  for (const rangeM of RANGES_M.toReversed()) {
    const legM = (place: Position) => Math.min(...[guide, ...places].map((other) => distance(place, other)));
    const score = ({ place, merit }: Candidate) =>
      merit -
      Math.abs(distance(place, guide) - rangeM) / 20 -
      Math.max(0, Math.min(FAIR_LEG_M, rangeM) - legM(place)) / 15 -
      3 * places.filter(({ feature }) => feature === place.feature).length -
      (places.length > 0
        ? 3 * Math.max(0, Math.abs(wrapAngle(bearing(place) - bearing(places[0]))) - 0.9)
        : 0);
    const scored = candidates
      .filter(({ place }) => legM(place) > LEAST_LEG_M)
      .map((it) => ({ ...it, score: score(it) }));
    const [best] = scored.sort((a, b) => b.score - a.score);
    if (best) places.push(best.place);
  }
  return {
    id: 0,
    guide: guide.id,
    brief: 'first',
    handset: 'map',
    isTimed: false,
    hazard: null,
    afterJobs: 0,
    markerCount: places.length,
    area: areaAbout([guide, ...places]),
    places,
    tourM: shortestTour(guide, guide, places),
  };
}

function areaAbout(places: Position[]): number[] {
  const points = places.flatMap((place) => ring(place, AREA_MARGIN_M, 24));
  const { hull } = new Delaunay(Float64Array.from(points.flatMap(({ x, y }) => [x, y])));
  return [...hull].flatMap((i) => [Math.round(points[i].x), Math.round(points[i].y)]);
}

function shortestTour(from: Position, home: Position, places: Position[]): number {
  if (places.length === 0) return distance(from, home);
  return Math.min(
    ...places.map((next, i) => distance(from, next) + shortestTour(next, home, places.toSpliced(i, 1))),
  );
}
