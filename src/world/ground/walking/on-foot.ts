/** Walking, running, jumping and falling. */
import { clamp, length, lerp } from '../../../kit/sim/exact-math.ts';
import type { Solids } from '../solids.ts';
import {
  BODY_HEIGHT_M,
  eyeHeight,
  FLOAT_DEPTH_M,
  RUN_SPEED,
  STANCES,
  STEP_SECONDS,
  WALK_SPEED,
  type Stance,
  type WalkCommand,
  type Walker,
} from '../walker.ts';
import { contact, FIT_M } from './contact.ts';
import { moveAcross, moveUpright, steer } from './move.ts';
import type { Wish } from './wish.ts';

/** In m/s²: full running speed comes and goes in a sixth of a second. */
const GROUND_ACCELERATION = 40;
const AIR_ACCELERATION = 20;
/** Heavier than the Earth's, which feels floaty through a screen. */
const GRAVITY = 18;
export const JUMP_M = 1.15;
const FASTEST_FALL = 45;
const STANCE_SPEED: Record<Stance, number> = { stand: WALK_SPEED, crouch: 1.7, prone: 0.9 };
/** A climb of one in ten takes this many tenths longer. */
const UPHILL_COST = 1.6;
const DEEPEST_WADING_PACE = 0.45;
const CHIN_M = 0.15;

export function isRunning(walker: Walker, command: WalkCommand): boolean {
  return command.run && walker.stance === 'stand';
}

/** Takes the stance asked for, or the nearest that fits under the ceiling and keeps the face out of water. */
export function takeStance(walker: Walker, wanted: Stance, water: number): void {
  let index = Math.max(0, STANCES.indexOf(wanted));
  walker.stance = STANCES[index];
  while (index > 0 && walker.z + eyeHeight(walker) - CHIN_M < water) walker.stance = STANCES[--index];
  while (index < STANCES.length - 1 && walker.z + BODY_HEIGHT_M[walker.stance] > contact.ceiling + FIT_M) {
    walker.stance = STANCES[++index];
  }
}

/** `contact` must describe the walker's place. */
export function goOnFoot(
  walker: Walker,
  command: WalkCommand,
  wish: Wish,
  solids: Solids,
  water: number,
): void {
  if (walker.medium !== 'air') {
    walker.medium = walker.z > contact.floor + FIT_M ? 'air' : 'ground';
    walker.vz = 0;
  }
  const isGrounded = walker.medium === 'ground';
  const speed = wish.amount > 0 ? speedAllowed(walker, command, wish, solids, water) : 0;
  steer(walker, wish.x * speed, wish.y * speed, isGrounded ? GROUND_ACCELERATION : AIR_ACCELERATION);
  if (command.jump && isGrounded && walker.stance !== 'prone' && contact.steepness <= 1) {
    walker.medium = 'air';
    walker.vz = Math.sqrt(2 * GRAVITY * JUMP_M);
  }
  moveAcross(walker, solids, command.jump && walker.medium === 'ground');
  if (walker.medium !== 'air') return;

  const before = walker.vz;
  walker.vz = Math.max(-FASTEST_FALL, before - GRAVITY * STEP_SECONDS);
  moveUpright(walker, ((before + walker.vz) / 2) * STEP_SECONDS);
  if (walker.z === contact.floor && walker.vz <= 0) {
    walker.medium = 'ground';
    walker.vz = 0;
  }
}

function speedAllowed(
  walker: Walker,
  command: WalkCommand,
  wish: Wish,
  solids: Solids,
  water: number,
): number {
  const cover = contact.onTerrain ? solids.ground.paceAt(walker.x, walker.y) : 1;
  const pace = Math.min(cover, wadingPace(water - contact.floor));
  const level = isRunning(walker, command)
    ? RUN_SPEED * walker.runFactor * pace
    : Math.min(STANCE_SPEED[walker.stance] * Math.sqrt(pace), RUN_SPEED * pace);
  // High in a fall, the slope far below has no say.
  if (walker.z - contact.floor > 2 * JUMP_M) return level;
  const grade = clamp((wish.x * contact.perX + wish.y * contact.perY) / wish.amount, -2, 2);
  return level / (contact.onTerrain ? slopeFactor(grade) : length(1, grade));
}

/** How many times longer a stretch of terrain takes than it would on the level. */
export function slopeFactor(grade: number): number {
  return grade > 0 ? 1 + UPHILL_COST * grade : length(1, grade);
}

/** The share of running speed that is left in water of some depth. */
export function wadingPace(depthM: number): number {
  return lerp(1, DEEPEST_WADING_PACE, clamp(depthM / FLOAT_DEPTH_M, 0, 1));
}
