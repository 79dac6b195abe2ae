import { atan2, TAU } from '../../kit/sim/exact-math.ts';

export const SIDES = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

/** The nearest of the eight points of the compass to the way from one place to another. */
export function sideOf(from: { x: number; y: number }, to: { x: number; y: number }): (typeof SIDES)[number] {
  return SIDES.at(Math.round((atan2(to.x - from.x, to.y - from.y) / TAU) * SIDES.length))!;
}
