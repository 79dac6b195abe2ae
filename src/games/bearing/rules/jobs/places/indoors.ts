import { atan2, distance } from '../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { blueprintOf } from '../../../../../world/ground/structures/blueprint.ts';
import { boundingRadius, footprint } from '../../../../../world/ground/structures/footprint.ts';
import { footingAt, newWalker, STEP_SECONDS, strideTo, walk } from '../../../../../world/ground/walk.ts';
import type { Position } from '../../layer.ts';

const SAME_FLOOR_M = 0.25;
const ARRIVED_M = 0.15;
/** Slower than any walk up a stair. */
const SLOWEST_M_A_STEP = 1 * STEP_SECONDS;

/** The structures in whose footprints a point lies. Real ones can overlap. */
export function structuresAt(ground: Ground, { x, y }: Position): Structure[] {
  const holds = (it: Structure) =>
    distance(it, { x, y }) < boundingRadius(it) && insideRings(footprint(it), x, y);
  return ground.tileAt(x, y)?.structures.filter(holds) ?? [];
}

/** The straight stretches from outside a structure's entrance to a place within it, if they can be walked. */
export function wayIndoors(solids: Solids, place: Position): Position[] | undefined {
  const [structure, overlapping] = structuresAt(solids.ground, place);
  if (!structure || overlapping) return undefined;
  const [door, ...stops] = blueprintOf(structure, solids.ground.header.climate).route.map(([x, y, z]) => ({
    x: structure.x + x,
    y: structure.y + y,
    z: structure.z + z,
  }));
  if (!door) return undefined;
  const way = [{ ...door, z: footingAt(solids, door.x, door.y) }];
  for (const stop of stops) {
    if (stop.z > place.z + SAME_FLOOR_M) break;
    // A careful stride is quick, but turns down some stairs and doorways that a walker manages.
    const z = strideOnto(solids, way.at(-1)!, stop) ?? walkOnto(solids, way.at(-1)!, stop);
    if (z === undefined) break;
    way.push({ ...stop, z });
    const floor = Math.abs(z - place.z) < SAME_FLOOR_M ? strideOnto(solids, way.at(-1)!, place) : undefined;
    if (floor !== undefined) return [...way, { x: place.x, y: place.y, z: floor }];
  }
  return undefined;
}

function strideOnto(solids: Solids, from: Position, to: Position): number | undefined {
  const z = strideTo(solids, from, to.x, to.y);
  return z !== undefined && Math.abs(z - to.z) < SAME_FLOOR_M ? z : undefined;
}

/** Steers a walker straight at a place, and gives the height at which they arrive, if they do. */
export function walkOnto(solids: Solids, from: Position, to: Position): number | undefined {
  const walker = newWalker(from.x, from.y, from.z, 0);
  for (let steps = 10 + distance(from, to) / SLOWEST_M_A_STEP; steps > 0; steps--) {
    if (distance(walker, to) < ARRIVED_M && Math.abs(walker.z - to.z) < SAME_FLOOR_M) return walker.z;
    const heading = atan2(to.x - walker.x, to.y - walker.y);
    walk(
      walker,
      { heading, pitch: 0, forward: 1, right: 0, run: false, jump: false, stance: 'stand' },
      solids,
      1,
    );
  }
  return undefined;
}
