import { clamp } from '../../../../../kit/sim/exact-math.ts';

/** At three flashes a second, this lets a light swing by a tenth of its brightness. */
export const MOST_CHANGE_A_SECOND = 0.6;

/** A brightness from 0 to 1, on its way to `wanted` no faster than is safe. */
export function eased(level: number, wanted: number, seconds: number): number {
  const most = MOST_CHANGE_A_SECOND * seconds;
  return level + clamp(wanted - level, -most, most);
}
