import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Style } from '../style.ts';

export const LOWEST_EAVES_M = 2.35;
const LOWEST_STOREY_M = 2.65;
const USUAL_STOREY_M = 3;

export function storeysUnder(eaves: number): number {
  return clamp(Math.round(eaves / USUAL_STOREY_M), 1, Math.max(1, Math.floor(eaves / LOWEST_STOREY_M)));
}

/**
 * Eaves near the height wanted that leave whole storeys beneath them, rather than one that is too tall.
 * `reach` is the distance in plan from the eaves to the ridge.
 */
export function settleEaves(style: Style, wanted: number, ridge: number, reach: number): number {
  const [one, two] = [USUAL_STOREY_M + 0.2, 2 * LOWEST_STOREY_M + 0.01];
  if (wanted <= one || wanted >= two) return wanted;
  const canRise = ridge - two >= Math.max(0.9, (style.southern ? 0.24 : 0.42) * reach);
  const canFall = ridge - one <= (style.southern ? 0.6 : 1.2) * reach;
  if (canRise && !(canFall && style.roll('low eaves') < 0.4)) return two;
  return canFall ? one : wanted;
}
