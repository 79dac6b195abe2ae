import { clamp, length } from '../../../kit/sim/exact-math.ts';
import type { Climb, Solids } from '../solids.ts';
import { CLIMB_SPEED, STEP_SECONDS, STEP_UP_M, type WalkCommand, type Walker } from '../walker.ts';
import { contact, FIT_M } from './contact.ts';
import { moveAcross, moveUpright } from './move.ts';
import type { Wish } from './wish.ts';

/** How near to where a climber hangs one takes hold, and how far one keeps it while stepping off the top. */
export const GRAB_M = 0.5;
const HOLD_M = 1.2;
/** How far above the feet a ladder may start. */
const REACH_UP_M = 0.8;
/** Whoever steps off the top is caught within this fall. */
const CATCH_M = 1.5;
/** Going on while looking this far down goes down. */
const DESCEND_PITCH = -0.9;
/** A wish this squarely at the ladder, or away from it, climbs. */
const LEAST_EFFORT = 0.3;
const LET_GO_SPEED = 3;
const HURRY = 1.5;

/** Climbs if the walker holds a ladder or takes hold of one, and says whether. `contact` must describe its place. */
export function climb(walker: Walker, command: WalkCommand, wish: Wish, solids: Solids): boolean {
  const ladder = ladderToHand(walker, solids);
  if (!ladder || walker.stance !== 'stand') return false;
  let effort = wish.x * ladder.aheadX + wish.y * ladder.aheadY;
  if (command.pitch < DESCEND_PITCH && wish.forward > 0 && walker.z < ladder.top - FIT_M)
    effort = -wish.forward;
  const direction = Math.abs(effort) > LEAST_EFFORT * wish.amount ? Math.sign(effort) : 0;

  if (walker.medium !== 'ladder') {
    const isComingOverTop =
      walker.medium === 'air' &&
      walker.vz <= 0 &&
      walker.z > Math.max(ladder.top - CATCH_M, contact.floor + STEP_UP_M);
    const isStartingUp = direction > 0 && walker.z < ladder.top - STEP_UP_M - FIT_M;
    if (command.jump || !(isComingOverTop || isStartingUp)) return false;
  } else if (command.jump) {
    walker.medium = 'air';
    walker.vx = 0 - ladder.aheadX * LET_GO_SPEED;
    walker.vy = 0 - ladder.aheadY * LET_GO_SPEED;
    walker.vz = LET_GO_SPEED;
    return false;
  }

  walker.medium = 'ladder';
  const speed = CLIMB_SPEED * wish.amount * (command.run ? HURRY : 1);
  const isSteppingOff = direction > 0 && walker.z >= ladder.top - FIT_M;
  const east = isSteppingOff ? ladder.aheadX : ladder.x - walker.x;
  const north = isSteppingOff ? ladder.aheadY : ladder.y - walker.y;
  const share = Math.min(1 / STEP_SECONDS, speed / (length(east, north) || 1));
  walker.vx = east * share;
  walker.vy = north * share;
  moveAcross(walker, solids, false);
  moveUpright(walker, clamp(direction * speed * STEP_SECONDS, -Infinity, Math.max(0, ladder.top - walker.z)));
  walker.vx = walker.vy = walker.vz = 0;

  const isOnFloor = walker.z <= contact.floor + (isSteppingOff ? STEP_UP_M / 2 : FIT_M);
  if (isOnFloor && (isSteppingOff || direction < 0)) {
    walker.medium = 'ground';
    walker.z = contact.floor;
  }
  return true;
}

function ladderToHand({ x, y, z, medium }: Walker, solids: Solids): Climb | undefined {
  const { climbs } = solids.near(x, y);
  let least = medium === 'ladder' ? HOLD_M : GRAB_M;
  let found: Climb | undefined;
  for (let i = 0; i < climbs.length; i++) {
    const ladder = climbs[i];
    const distance = length(ladder.x - x, ladder.y - y);
    if (distance > least || z < ladder.bottom - REACH_UP_M || z > ladder.top + STEP_UP_M) continue;
    least = distance;
    found = ladder;
  }
  return found;
}
