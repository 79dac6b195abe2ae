import type { PolygonRouter } from '../../../../../kit/nav/index.ts';
import { cos, sin } from '../../../../../kit/sim/exact-math.ts';
import type { Points, Structure } from '../../../../../world/format/features.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import { entryInto } from '../../../../../world/ground/collider.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { blueprintOf } from '../../../../../world/ground/structures/blueprint.ts';
import type { Opening, Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Position } from '../../layer.ts';

/** How far within the wall's outer face a Guard's middle comes to rest. */
const DEPTH_M = 0.35;
/** Its middle keeps this far from the frame. */
const LEEWAY_M = 0.1;
const FARTHEST_STAND_M = 7;
const STAND_STEP_M = 0.25;
/** It looks in at a tall door from no higher than this. */
const HIGHEST_EYE_M = 1.6;

/** A door or window, with the straight line along which a Guard slides into it. */
export interface Peephole {
  opening: Opening;
  outside: Position;
  inside: Position;
}

export function peepholesOf(
  solids: Solids,
  building: Structure,
  router: PolygonRouter,
  area: Points,
): Peephole[] {
  return blueprintOf(building, solids.ground.header.climate).openings.flatMap((local) => {
    const opening = { ...local, x: local.x + building.x, y: local.y + building.y, z: local.z + building.z };
    const [east, north] = [sin(opening.outward), cos(opening.outward)];
    const z = opening.z + Math.min(HIGHEST_EYE_M, opening.height * (opening.kind === 'door' ? 0.7 : 0.5));
    const at = (outM: number): Position => ({ x: opening.x + outM * east, y: opening.y + outM * north, z });
    for (let outM = -DEPTH_M; outM < FARTHEST_STAND_M; outM += STAND_STEP_M) {
      const outside = at(outM);
      if (!insideRings([area], outside.x, outside.y) || z < solids.ground.heightAt(outside.x, outside.y))
        break;
      if (!router.contains([outside.x, outside.y])) continue;
      const inside = at(-DEPTH_M);
      return outM > 0 && isOpen(solids, outside, inside, east, north) ? { opening, outside, inside } : [];
    }
    return [];
  });
}

/** Glass is no bar to a Guard. */
function isOpen(solids: Solids, from: Position, to: Position, east: number, north: number): boolean {
  const cells = new Set(
    [0, 0.25, 0.5, 0.75, 1].map((share) =>
      solids.near(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)),
    ),
  );
  return [0, -LEEWAY_M, LEEWAY_M].every((sideM) => {
    const [start, end] = [from, to].map(({ x, y, z }): Point3 => [
      x + sideM * north,
      y - sideM * east,
      z + sideM,
    ]);
    return [...cells].every(
      ({ colliders }) => !colliders.some((it) => it.opaque && entryInto(it, start, end) <= 1),
    );
  });
}
