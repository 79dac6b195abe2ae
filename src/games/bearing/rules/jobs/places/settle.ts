/** Places are chosen on coarse ground. Before one is used, the walking rules have the last word. */
import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { blueprintOf } from '../../../../../world/ground/structures/blueprint.ts';
import { boundingRadius, footprint } from '../../../../../world/ground/structures/footprint.ts';
import { canStep, footingAt, strideTo } from '../../../../../world/ground/walk.ts';
import { STEP_UP_M } from '../../../../../world/ground/walker.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import type { Position } from '../../layer.ts';
import { isIndoors, type MarkerPlace } from './pool.ts';

const WAYS = Array.from({ length: 16 }, (_, i) => ({
  x: sin((TAU * 7 * i) / 16),
  y: cos((TAU * 7 * i) / 16),
}));
/** Enough to clear a trunk, and too little to cross a wall. */
const NUDGE_M = 0.75;
const NUDGES = [{ x: 0, y: 0 }, ...WAYS.slice(0, 8)];
/** A place from which one cannot walk this far in a straight line is in a cleft or on a ledge. */
const WAY_OUT_M = 6;
const DOORSTEP_WAY_OUT_M = 4;
const SAME_FLOOR_M = 0.2;

/** The place with its feet on the real ground, moved off a trunk if need be. Undefined if it will not do. */
export function settle(solids: Solids, place: MarkerPlace): MarkerPlace | undefined {
  if (isIndoors(place)) return settleIndoors(solids, place);
  const { ground } = solids;
  for (const nudge of NUDGES) {
    const [x, y] = [place.x + NUDGE_M * nudge.x, place.y + NUDGE_M * nudge.y];
    const z = footingAt(solids, x, y);
    const isOnLand = ground.waterAt(x, y) < z && z < ground.heightAt(x, y) + STEP_UP_M;
    if (isOnLand && hasWayOut(solids, x, y, WAY_OUT_M)) return { ...place, x, y, z };
  }
  return undefined;
}

function hasWayOut(solids: Solids, x: number, y: number, rangeM: number): boolean {
  return (
    canStep(solids, x, y, x, y) &&
    WAYS.some((way) => canStep(solids, x, y, x + rangeM * way.x, y + rangeM * way.y))
  );
}

function settleIndoors(solids: Solids, place: MarkerPlace): MarkerPlace | undefined {
  const way = wayIndoors(solids, place);
  return way && { ...place, z: way.at(-1)!.z };
}

/** The straight stretches from outside a structure's entrance to a place within it, each one walked. */
export function wayIndoors(solids: Solids, place: Position): Position[] | undefined {
  const { ground } = solids;
  const holds = (it: Structure) =>
    distance(it, place) < boundingRadius(it) && insideRings(footprint(it), place.x, place.y);
  const structure = ground.tileAt(place.x, place.y)?.structures.find(holds);
  if (!structure) return undefined;
  const [door, ...stops] = blueprintOf(structure, ground.header.climate).route.map(([x, y]) => ({
    x: structure.x + x,
    y: structure.y + y,
  }));
  if (!door || !hasWayOut(solids, door.x, door.y, DOORSTEP_WAY_OUT_M)) return undefined;
  const way = [{ ...door, z: footingAt(solids, door.x, door.y) }];
  for (const stop of stops) {
    const z = strideTo(solids, way.at(-1)!, stop.x, stop.y);
    if (z === undefined) return undefined;
    way.push({ ...stop, z });
    if (Math.abs(z - place.z) > SAME_FLOOR_M) continue;
    const floor = strideTo(solids, way.at(-1)!, place.x, place.y);
    if (floor !== undefined && Math.abs(floor - place.z) < SAME_FLOOR_M)
      return [...way, { x: place.x, y: place.y, z: floor }];
  }
  return undefined;
}
