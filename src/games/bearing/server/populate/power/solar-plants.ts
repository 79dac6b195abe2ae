import { distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { pointFrom, ring } from '../camp-site.ts';
import type { Plan } from '../plan.ts';
import type { Sketch } from '../sketch.ts';

/** Each ring of panels: its radius, and how many it has room for. Cramped land gets only the first. */
const RINGS = [
  [19, 10],
  [30, 16],
] as const;
const MARGIN_M = 7;
const CLEAR_OF_CAMP_M = 150;
const SEARCH_RADII_M = [70, 140, 210, 280, 350, 420];
const STEEPEST = [0.2, 0.32];

/** Builds a tower in its field of panels on the most level free ground near a point, if there is any. */
export function buildSolarPlant(
  plan: Plan,
  sketch: Sketch,
  near: MapPoint,
  isWalkable: (at: MapPoint) => boolean,
): Structure[] | undefined {
  const candidates = [near, ...SEARCH_RADII_M.flatMap((radiusM) => ring(near, radiusM, radiusM / 10))].filter(
    (at) => isWalkable(at) && distance(at, plan.layer.camp) > CLEAR_OF_CAMP_M,
  );
  for (const [tries, rings] of [RINGS, RINGS.slice(0, 1)].entries()) {
    const site = candidates
      .map((at) => ({ ...at, fault: faultOf(sketch, at, rings.at(-1)![0] + MARGIN_M, STEEPEST[tries]) }))
      .reduce((best, each) => (each.fault < best.fault ? each : best), { x: 0, y: 0, fault: Infinity });
    if (site.fault === Infinity) continue;
    const on = (at: MapPoint) => ({ x: at.x, y: at.y, z: sketch.at(at.x, at.y)!.z });
    const panels = rings.flatMap(([radiusM, count]) =>
      // The panels leave a lane open to the tower's door.
      Array.from({ length: count - 1 }, (_, i) => (TAU * (i + 1)) / count + Math.PI)
        .map((bearing) => ({ at: pointFrom(site, bearing, radiusM), bearing }))
        .filter(({ at }) => sketch.at(at.x, at.y)?.isTaken === false)
        .map(({ at, bearing }) => plan.build('solar-panel', on(at), bearing + Math.PI)),
    );
    return [plan.build('solar-tower', on(site), Math.PI), ...panels];
  }
  return undefined;
}

function faultOf(sketch: Sketch, site: MapPoint, radiusM: number, steepest: number): number {
  const middle = sketch.at(site.x, site.y);
  if (!middle || middle.isTaken) return Infinity;
  let fault = 0;
  for (let awayM = radiusM; awayM > 3; awayM -= 5) {
    for (const { x, y } of ring(site, awayM, Math.ceil(awayM))) {
      const sample = sketch.at(x, y);
      if (!sample || sample.isTaken || Math.abs(sample.z - middle.z) > steepest * awayM + 0.5)
        return Infinity;
      fault += Math.abs(sample.z - middle.z) + COVER_TYPES[sample.cover].canopyM;
    }
  }
  return fault;
}
