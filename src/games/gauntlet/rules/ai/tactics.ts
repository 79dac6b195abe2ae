/** Where to drive in a fight. */
import { clamp, distance, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Machine } from '../battle/types.ts';
import { DEGREE, direction, headingOf, plus } from '../battle/vector.ts';
import { cycleSeconds } from '../design/figures.ts';
import { bearingOf, type Course } from './driver.ts';

/** It fights from this share of its guns' range. */
const RANGE_SHARE = 0.27;
/** Guns that turn less than this must be pointed by the whole vehicle. */
const NARROW_DEG = 120;
const WEAVE = { ticks: 50, angle: 0.3 };
const STRIDE_M = 25;

/** The range that suits its guns, and whether they need its nose to the enemy. */
function styleOf({ guns, health }: Machine): { bestM: number; isNarrow: boolean } {
  let [power, range, narrow] = [1e-6, 0, 0];
  for (const { part, weapon } of guns) {
    const share = health[part] > 0 ? (weapon.damage * weapon.pellets) / cycleSeconds(weapon) : 0;
    power += share;
    range += share * weapon.rangeM * RANGE_SHARE;
    if (weapon.arcDeg < NARROW_DEG) narrow += share;
  }
  return { bestM: Math.max(10, range / power), isNarrow: narrow > power / 3 };
}

export function charge(self: Machine, target: Machine): Course {
  const seconds = Math.min(1.5, distance(self.position, target.position) / 30);
  return { to: plus(target.position, target.velocity, seconds), nearM: 4, speed: 40, rams: target };
}

/** Stands and shoots, once it is near enough and some gun bears. */
export function halt(self: Machine, target: Machine): Course {
  const { bestM, isNarrow } = styleOf(self);
  const off = Math.abs(wrapAngle(bearingOf(self.position, target.position) - headingOf(self.rotation)));
  const gap = distance(self.position, target.position);
  const bears =
    isNarrow || !self.guns.some((gun) => self.health[gun.part] > 0 && gun.isOnAim && !gun.isBlocked)
      ? off < 25 * DEGREE
      : true;
  return { to: target.position, nearM: 10, speed: gap > 1.5 * bestM ? 12 : bears ? 0 : gap < 15 ? -5 : 5 };
}

/** `side` is 1 to keep the enemy on its left, and -1 on its right. */
export function manoeuvre(
  self: Machine,
  target: Machine,
  speed: number,
  side: number,
  ticks: number,
): Course {
  const { bestM, isNarrow } = styleOf(self);
  const gap = distance(self.position, target.position);
  const veering = (aside: number, pace: number): Course => ({
    to: plus(self.position, direction(bearingOf(self.position, target.position) + aside), STRIDE_M),
    nearM: 8,
    speed: pace,
  });
  // It spirals to its range and circles there.
  if (!isNarrow) return veering(side * clamp(1.45 - (2 * (gap - bestM)) / bestM, 0.1, 2.1), speed);
  // It weaves in, and backs off to keep its nose to the enemy.
  if (gap < bestM * 0.6) return veering(0, -9);
  return veering(Math.floor(ticks / WEAVE.ticks) % 2 ? WEAVE.angle : -WEAVE.angle, gap > bestM ? speed : 6);
}
