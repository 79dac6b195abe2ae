/** The one movement function, for client, server and bots alike. */
import { clamp, length } from '../../kit/sim/exact-math.ts';
import type { Solids } from './solids.ts';
import {
  BODY_HEIGHT_M,
  BREATH_RATE,
  eyeHeight,
  isAtRest,
  RADIUS_M,
  STEP_SECONDS,
  type WalkCommand,
  type Walker,
} from './walker.ts';
import { climb } from './walking/climb.ts';
import { contact, feel } from './walking/contact.ts';
import { goOnFoot, isRunning, takeStance } from './walking/on-foot.ts';
import { isShutIn, standingPlaceNear } from './walking/standing.ts';
import { isAfloat, swim } from './walking/swim.ts';
import { wishOf } from './walking/wish.ts';

export { eyeHeight, isAtRest, newWalker, STEP_SECONDS } from './walker.ts';
export type { Stance, WalkCommand, Walker } from './walker.ts';
export { canStep, footingAt, standingPlaceNear, strideTo } from './walking/standing.ts';

const GAIN_PER_STRIDE = 0.02;
export const RUNNING_STRIDE_SECONDS = 2 / 3;
const WALKING_STRIDE_SECONDS = 0.9;
/** Slower than this, in m/s, a walker has been stopped. */
const STOPPED_SPEED = 0.1;
/** Jumping at a wall for this long gets one out of a closed place that one fell into. */
const STRUGGLE_STEPS = 3 / STEP_SECONDS;

/** Advances a walker by `STEP_SECONDS`. `runCap` is the most that its `runFactor` may reach. */
export function walk(walker: Walker, command: WalkCommand, solids: Solids, runCap: number): void {
  if (Number.isFinite(command.heading)) walker.heading = command.heading;
  const isIdle = !command.forward && !command.right && !command.jump;
  if (isIdle && command.stance === walker.stance && isAtRest(walker)) return;

  findRoom(walker, solids);
  const { ground } = solids;
  const { x, y, z, medium } = walker;
  const wish = wishOf(command, walker.heading);
  const water = ground.waterAt(x, y);
  takeStance(walker, walker.medium === 'ladder' ? 'stand' : command.stance, water);
  if (!climb(walker, command, wish, solids)) {
    if (isAfloat(walker, water)) swim(walker, command, wish, solids, water);
    else goOnFoot(walker, command, wish, solids, water);
  }

  const isOnFoot = walker.medium === 'ground' || walker.medium === 'air';
  walker.speed = length(length(walker.x - x, walker.y - y), isOnFoot ? 0 : walker.z - z) / STEP_SECONDS;
  const isUnder = walker.z + eyeHeight(walker) < ground.waterAt(walker.x, walker.y);
  walker.breath = isUnder ? Math.max(0, walker.breath - BREATH_RATE * STEP_SECONDS) : 1;
  const isStopped = walker.speed < STOPPED_SPEED;
  keepStride(walker, isOnFoot && wish.amount > 0 && isRunning(walker, command), isStopped, runCap);

  const isScrambling = walker.medium === 'ground' && medium === 'ground' && walker.z > z;
  walker.struggle = command.jump && wish.amount > 0 && isStopped && !isScrambling ? walker.struggle + 1 : 0;
  if (walker.struggle >= STRUGGLE_STEPS) {
    walker.struggle = 0;
    if (isShutIn(solids, walker.x, walker.y)) stepOutside(walker, solids);
  }
}

function keepStride(walker: Walker, running: boolean, isStopped: boolean, runCap: number): void {
  // Brushing a wall in mid-jump is not stopping.
  const keepsGoing = !isStopped || walker.medium === 'air';
  if (!keepsGoing) walker.stride = 0;
  else if (walker.medium !== 'air') {
    walker.stride += STEP_SECONDS / (running ? RUNNING_STRIDE_SECONDS : WALKING_STRIDE_SECONDS);
  }
  const gain = walker.stride >= 1 ? GAIN_PER_STRIDE : 0;
  walker.stride %= 1;
  walker.runFactor = running && keepsGoing ? Math.max(1, Math.min(runCap, walker.runFactor + gain)) : 1;
}

/** Frees a walker that was put inside something, or that something was built on. It fills `contact`. */
function findRoom(walker: Walker, solids: Solids): void {
  const { widthM, heightM } = solids.ground.header;
  const height = BODY_HEIGHT_M[walker.stance];
  walker.x = clamp(walker.x, RADIUS_M, widthM - RADIUS_M);
  walker.y = clamp(walker.y, RADIUS_M, heightM - RADIUS_M);
  for (let nudges = 0; nudges < 4; nudges++) {
    feel(solids, walker.x, walker.y, walker.z, height);
    if (contact.floor > walker.z) walker.z = contact.floor;
    else if (!contact.blocked) return;
    else {
      walker.x += contact.outX * contact.depth * 1.01;
      walker.y += contact.outY * contact.depth * 1.01;
    }
  }
  stepOutside(walker, solids);
  feel(solids, walker.x, walker.y, walker.z, height);
}

function stepOutside(walker: Walker, solids: Solids): void {
  const place = standingPlaceNear(solids, walker.x, walker.y);
  if (place) Object.assign(walker, place, { medium: 'ground', vx: 0, vy: 0, vz: 0 });
}
