/** Where a wave or a flight comes into the sky. */
import { atan2, clamp, cos, length, sin } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';

export const RADIANS_A_DEGREE = Math.PI / 180;
/** A wave flies in vees of this many, one behind another. */
const VEE = 9;
const SPACING_M = { across: 55, back: 35, up: 8, betweenVees: 220 };
const CLEAR_M = 45;
export const LOWEST_M = 350;
const HIGHEST_M = 1800;

export const pointOf = ([x, y, z = 0]: readonly number[]): Point => ({ x, y, z });

export const bearingTo = (from: Point, to: Point): number => atan2(to.x - from.x, to.y - from.y);

export function offset({ x, y, z }: Point, heading: number, aheadM: number, rightM = 0, upM = 0): Point {
  const [east, north] = [sin(heading), cos(heading)];
  return { x: x + east * aheadM + north * rightM, y: y + north * aheadM - east * rightM, z: z + upM };
}

/** The leader is at 0, then right and left in turn. */
export function placeInFormation(leader: Point, heading: number, index: number): Point {
  const [vee, within] = [Math.floor(index / VEE), index % VEE];
  const rank = Math.ceil(within / 2);
  const { across, back, up, betweenVees } = SPACING_M;
  const side = within % 2 === 1 ? 1 : -1;
  return offset(
    leader,
    heading,
    -rank * back - vee * betweenVees,
    side * rank * across,
    rank * up + vee * CLEAR_M,
  );
}

/** At a height that is good to fight at, and inside the area. */
export function keptInPlay(at: Point, area: { x: number; y: number; radiusM: number }): Point {
  const share = Math.min(1, area.radiusM / Math.max(1, length(at.x - area.x, at.y - area.y)));
  return {
    x: area.x + (at.x - area.x) * share,
    y: area.y + (at.y - area.y) * share,
    z: clamp(at.z, LOWEST_M, HIGHEST_M),
  };
}

/** Raised until it is clear of every aircraft. */
export function clearOf(aircraft: readonly Aircraft[], at: Point): Point {
  const clear = { ...at };
  while (aircraft.some(({ position }) => position.distanceTo(clear) < CLEAR_M)) clear.z += CLEAR_M;
  return clear;
}
