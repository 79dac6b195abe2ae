/** Places are chosen on coarse ground. Before one is used, the walking rules have the last word. */
import { cos, length, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import { Ground, patchCellsFor } from '../../../../../world/ground/ground.ts';
import { Solids } from '../../../../../world/ground/solids.ts';
import { canStep, footingAt } from '../../../../../world/ground/walk.ts';
import { STEP_UP_M } from '../../../../../world/ground/walker.ts';
import type { Position } from '../../layer.ts';
import { structuresAt, wayIndoors } from './indoors.ts';
import { isIndoors, type MarkerPlace } from './pool.ts';

const WAYS = Array.from({ length: 16 }, (_, i) => ({
  x: sin((TAU * 7 * i) / 16),
  y: cos((TAU * 7 * i) / 16),
}));
const COMPASS = WAYS.filter((_, i) => i % 2 === 0);
const ELBOW_M = 1.2;
/** Enough to clear a trunk, and too little to cross a wall. */
const NUDGE_M = 0.75;
const NUDGES = [{ x: 0, y: 0 }, ...COMPASS];
/** A place from which one cannot walk this far in a straight line is in a cleft or on a ledge. */
const WAY_OUT_M = 6;
const DOORSTEP_WAY_OUT_M = 4;
/** Ground that was cut or banked by this much may be a pit, so the way out of it must go on farther. */
const EARTHWORKS_M = 1.5;
const LEGS_FROM_EARTHWORKS = 3;
const OUTWARD = 0.6;

/** Wider than all that one cell of solids gathers. */
const LEAST_PATCH_M = 16;

/** The same land, shaped in small patches: a glance at one place then costs a fraction of what it would. */
export function scoutOf({ ground: { tiles, header } }: Solids): Solids {
  return new Solids(new Ground(tiles, patchCellsFor(header, LEAST_PATCH_M)));
}

/** The place with its feet on the real ground, moved off a trunk if need be. Undefined if it will not do. */
export function settle(solids: Solids, place: MarkerPlace): MarkerPlace | undefined {
  if (isIndoors(place)) return settleIndoors(solids, place);
  const { ground } = solids;
  for (const nudge of NUDGES) {
    const [x, y] = [place.x + NUDGE_M * nudge.x, place.y + NUDGE_M * nudge.y];
    const z = footingAt(solids, x, y);
    const isOnLand = ground.waterAt(x, y) < z && z < ground.heightAt(x, y) + STEP_UP_M;
    const settled = { ...place, x, y, z };
    if (isOnLand && hasWayOut(solids, settled, WAY_OUT_M) && structuresAt(ground, settled).length === 0)
      return settled;
  }
  return undefined;
}

function hasWayOut(solids: Solids, from: Position, legM: number): boolean {
  const { x, y, z } = from;
  const legs = Math.abs(z - solids.ground.roughHeightAt(x, y)) > EARTHWORKS_M ? LEGS_FROM_EARTHWORKS : 1;
  const leadsOn = (atX: number, atY: number, leg: number): boolean =>
    WAYS.some((way) => {
      const [toX, toY] = [atX + legM * way.x, atY + legM * way.y];
      const isOutward = length(toX - x, toY - y) > length(atX - x, atY - y) + OUTWARD * legM;
      return isOutward && canStep(solids, atX, atY, toX, toY) && (leg === legs || leadsOn(toX, toY, leg + 1));
    });
  return hasElbowRoom(solids, x, y) && leadsOn(x, y, 1);
}

/** A slot, as between a hut and its woodpile, is open in one direction at most. */
function hasElbowRoom(solids: Solids, x: number, y: number): boolean {
  let open = 0;
  return COMPASS.some(
    (way) => canStep(solids, x, y, x + ELBOW_M * way.x, y + ELBOW_M * way.y) && ++open === 2,
  );
}

function settleIndoors(solids: Solids, place: MarkerPlace): MarkerPlace | undefined {
  const way = wayIndoors(solids, place);
  if (!way || !hasWayOut(solids, way[0], DOORSTEP_WAY_OUT_M)) return undefined;
  return { ...place, z: way.at(-1)!.z };
}
