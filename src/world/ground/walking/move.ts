import { clamp, length } from '../../../kit/sim/exact-math.ts';
import type { Solids } from '../solids.ts';
import { BODY_HEIGHT_M, RADIUS_M, STEP_SECONDS, type Walker } from '../walker.ts';
import { contact, feel } from './contact.ts';

/** Well under the body's radius, so that no move can pass through the thinnest fence. */
const LONGEST_MOVE_M = 0.125;
/** Feet keep to ground that falls away by this much in one move. */
const CLING_M = 0.3;
const SKIN_M = 0.001;
const MOST_DEFLECTIONS = 5;
export const SCRAMBLE_SPEED = 0.7;
/** A move this near to a contour's direction counts as along it. */
const CONTOUR_SLACK = 0.01;

/**
 * Moves a walker by one step of its level velocity, sliding along whatever is in the way. It only ever takes
 * a place where it fits. Afterwards `contact` describes that place.
 */
export function moveAcross(walker: Walker, solids: Solids, scrambling: boolean): void {
  const east = walker.vx * STEP_SECONDS;
  const north = walker.vy * STEP_SECONDS;
  const moves = Math.ceil(length(east, north) / LONGEST_MOVE_M);
  const scrambleM = scrambling ? (SCRAMBLE_SPEED * STEP_SECONDS) / moves : 0;
  let moved = false;
  for (let move = 0; move < moves; move++) {
    moved = slide(walker, solids, east / moves, north / moves, scrambleM);
    if (!moved) break;
    if (contact.floor > walker.z) walker.z = contact.floor;
    else if (walker.medium !== 'ground') continue;
    else if (contact.floor >= walker.z - CLING_M) walker.z = contact.floor;
    else walker.medium = 'air';
  }
  if (!moved) feel(solids, walker.x, walker.y, walker.z, BODY_HEIGHT_M[walker.stance]);
}

/** Moves up or down by one step of `vz`, between the floor and ceiling in `contact`, which stop it. */
export function moveUpright(walker: Walker, metres = walker.vz * STEP_SECONDS): void {
  const highest = Math.max(walker.z, contact.ceiling - BODY_HEIGHT_M[walker.stance]);
  const z = clamp(walker.z + metres, contact.floor, highest);
  if (z !== walker.z + metres) walker.vz = 0;
  walker.z = z;
}

/** Changes the velocity towards a target, by at most `acceleration` in m/s². */
export function steer(walker: Walker, vx: number, vy: number, acceleration: number): void {
  const share = (acceleration * STEP_SECONDS) / length(vx - walker.vx, vy - walker.vy);
  // Adding 0 turns -0, which JSON does not keep, into 0.
  walker.vx = share < 1 ? walker.vx + (vx - walker.vx) * share : vx + 0;
  walker.vy = share < 1 ? walker.vy + (vy - walker.vy) * share : vy + 0;
}

function slide(walker: Walker, solids: Solids, east: number, north: number, scrambleM: number): boolean {
  const { widthM, heightM } = solids.ground.header;
  const height = BODY_HEIGHT_M[walker.stance];
  const longest = length(east, north) + 2 * SKIN_M;
  let mayClimb = false;
  for (let deflections = 0; deflections <= MOST_DEFLECTIONS; deflections++) {
    const x = clamp(walker.x + east, RADIUS_M, widthM - RADIUS_M);
    const y = clamp(walker.y + north, RADIUS_M, heightM - RADIUS_M);
    feel(solids, x, y, walker.z, height);
    const { perX, perY, floor } = contact;
    const stride = length(east, north);
    let { outX, outY } = contact;
    if (!contact.blocked) {
      const slope = length(perX, perY);
      const isUphill = floor > walker.z && east * perX + north * perY > CONTOUR_SLACK * slope * stride;
      if (contact.steepness <= 1 || !isUphill || mayClimb) {
        if (stride > longest) return false;
        walker.x = x;
        walker.y = y;
        return true;
      }
      if (scrambleM > 0) {
        const share = Math.min(1, scrambleM / (floor - walker.z));
        east *= share;
        north *= share;
        mayClimb = true;
        continue;
      }
      outX = -perX / slope;
      outY = -perY / slope;
    }
    const back =
      contact.blocked && contact.depth > 0 ? contact.depth + SKIN_M : -(east * outX + north * outY);
    if (back <= 0) return false;
    east += outX * back;
    north += outY * back;
  }
  return false;
}
