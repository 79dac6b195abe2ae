import { Delaunay } from 'd3-delaunay';
import { atan2, distance, wrapAngle } from '../../../../../kit/sim/exact-math.ts';
import { boxAround } from '../../../../../world/format/plane.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import type { Job, MarkerPlace } from '../../../rules/jobs/layer.ts';
import { settle } from '../../../rules/jobs/places/settle.ts';
import { shortestTour } from '../../../rules/jobs/places/tour.ts';
import { CAMP_MAP_RADIUS_M, type Position } from '../../../rules/layer.ts';
import { ring } from '../camp-site.ts';
import { isEasyWalk } from './footpaths.ts';
import { site } from '../../../../../world/sites/site.ts';
import type { Candidate, Stock } from './sites/stock.ts';

/** How far each marker is from the camp. The first here lies just beyond the first map, so that surveying pays. */
const RANGES_M = [CAMP_MAP_RADIUS_M + 35, 230, 110];
const MOST_OFF_RANGE_M = [25, 70, 50];
const LEAST_LEG_M = 35;
const AREA_MARGIN_M = 40;
const FINALISTS = 30;
const MOST_DETOUR = 1.6;
/** A beginner knows a boulder or a well at sight, but cannot yet read contours or shades of green. */
const PLAIN = /^structure\.|\.(boulder|tree|(wall|fence|hedge)-corner|junction|pole|pond|bridge-end)$/;

/** Three plain features of different kinds, on one side of the camp, each an easy walk from it. */
export function firstJob(
  solids: Solids,
  stock: Stock,
  guide: Position,
  camp: Position,
): Pick<Job, 'area' | 'markerCount' | 'places' | 'tourM'> {
  const region = stock.regions.around(camp);
  const bare = [0.06, 0.12, 0.2, 0.3, 0.45, 0.6, 0.8, 1].flatMap((share) =>
    ring(camp, share * RANGES_M[0], 16),
  );
  const candidates = [
    ...stock.near(boxAround(camp.x, camp.y, RANGES_M[0] + MOST_OFF_RANGE_M[0])),
    ...bare.flatMap((at) => stock.candidatesAt(site(at, 'ground', 25))),
  ].filter((it) => it.region === region && it.isFirst);
  const places: MarkerPlace[] = [];
  for (const leg of RANGES_M.keys()) {
    const finalists = candidates
      .filter(({ place }) => [guide, ...places].every((other) => distance(place, other) > LEAST_LEG_M))
      .map((it) => ({ place: it.place, cost: costOf(it, leg, camp, places, candidates) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, FINALISTS);
    for (const finalist of finalists) {
      const place = settle(solids, finalist.place);
      if (!place || !isEasyWalk(solids, camp, place, MOST_DETOUR * distance(place, camp) + 40)) continue;
      places.push(withoutGaps(place));
      break;
    }
  }
  return {
    area: areaAbout([guide, ...places]),
    markerCount: places.length,
    places,
    tourM: shortestTour(guide, places),
  };
}

function costOf(
  { place, rank }: Candidate,
  leg: number,
  camp: Position,
  chosen: MarkerPlace[],
  all: Candidate[],
): number {
  const bearing = (at: Position) => atan2(at.x - camp.x, at.y - camp.y);
  const rangeM = distance(place, camp);
  const offM = Math.abs(rangeM - RANGES_M[leg]);
  const isWrongSide = rangeM > CAMP_MAP_RADIUS_M - 15 !== (leg === 0);
  const isAlike = ({ feature }: MarkerPlace) => kindOf(feature) === kindOf(place.feature);
  const lookalikes = all.filter((it) => distance(it.place, place) < 40 && isAlike(it.place)).length - 1;
  const turn = chosen.length > 0 ? Math.abs(wrapAngle(bearing(place) - bearing(chosen[0]))) : 0;
  return (
    rank +
    (PLAIN.test(place.feature) ? 0 : 4) +
    (isWrongSide ? 30 : 0) +
    offM / 25 +
    Math.max(0, offM - MOST_OFF_RANGE_M[leg]) / 5 +
    Math.min(6, lookalikes) +
    Math.abs(place.z - camp.z) / 15 +
    2 * chosen.filter(isAlike).length +
    6 * Math.max(0, turn - 0.55)
  );
}

/** To a beginner, one building is like another. */
function kindOf(feature: string): string {
  return feature.startsWith('structure.') ? 'structure' : feature;
}

/** A stored layer has no undefined, only null. */
export function withoutGaps({ side, part, ...rest }: MarkerPlace): MarkerPlace {
  return { ...rest, ...(side && { side }), ...(part && { part }) };
}

export function areaAbout(places: Position[]): number[] {
  const points = places.flatMap((place) => ring(place, AREA_MARGIN_M, 24));
  const { hull } = new Delaunay(Float64Array.from(points.flatMap(({ x, y }) => [x, y])));
  return [...hull].flatMap((i) => [Math.round(points[i].x), Math.round(points[i].y)]);
}
