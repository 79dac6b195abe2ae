import { clamp, cos, length, sin } from '../../../kit/sim/exact-math.ts';
import type { Solids } from '../solids.ts';
import {
  eyeHeight,
  FLOAT_DEPTH_M,
  STEP_SECONDS,
  SWIM_SPEED,
  type WalkCommand,
  type Walker,
} from '../walker.ts';
import { contact, FIT_M } from './contact.ts';
import { moveAcross, moveUpright, steer } from './move.ts';
import type { Wish } from './wish.ts';

const ACCELERATION = 12;
/** From the surface, swimming on while looking this far down dives. */
const DIVE_PITCH = -0.5;
/** In m/s: how fast an idle diver drifts up, and how fast a head that is out settles. */
const DRIFT_SPEED = 0.3;
const SETTLE_SPEED = 1.2;
const FASTEST_PLUNGE = 6;
/** A swimmer keeps to a river's surface as it falls by up to this much in a step. */
const CLING_M = 0.3;

/** `contact` must describe the walker's place. */
export function isAfloat(walker: Walker, water: number): boolean {
  const floating = water - FLOAT_DEPTH_M;
  return contact.floor < floating && walker.z <= floating + (walker.medium === 'water' ? CLING_M : FIT_M);
}

export function swim(walker: Walker, command: WalkCommand, wish: Wish, solids: Solids, water: number): void {
  const pitch = clamp(command.pitch || 0, -Math.PI / 2, Math.PI / 2);
  const isUnder = walker.z + eyeHeight(walker) < water;
  const isDiving = isUnder || (pitch < DIVE_PITCH && wish.forward > 0 && !command.jump);
  const ahead = wish.forward * (isDiving ? cos(pitch) : 1);
  let up = isDiving ? wish.forward * sin(pitch) : SETTLE_SPEED / SWIM_SPEED;
  if (isUnder && command.jump) up = 1;
  else if (isUnder && wish.amount === 0) up = DRIFT_SPEED / SWIM_SPEED;
  const speed = SWIM_SPEED / (isDiving ? Math.max(1, length(length(ahead, wish.right), up)) : 1);
  steer(
    walker,
    speed * (ahead * wish.aheadX + wish.right * wish.aheadY),
    speed * (ahead * wish.aheadY - wish.right * wish.aheadX),
    ACCELERATION,
  );
  const change = ACCELERATION * STEP_SECONDS;
  walker.vz = Math.max(-FASTEST_PLUNGE, clamp(speed * up, walker.vz - change, walker.vz + change));

  walker.medium = 'water';
  moveAcross(walker, solids, command.jump);
  const surface = solids.ground.waterAt(walker.x, walker.y);
  const toFloat = Math.max(-CLING_M, surface - FLOAT_DEPTH_M - walker.z);
  if (walker.vz * STEP_SECONDS < toFloat) moveUpright(walker);
  else {
    moveUpright(walker, toFloat);
    if (!isDiving) walker.vz = 0;
  }
  if (walker.z + eyeHeight(walker) < surface) walker.medium = 'underwater';
}
