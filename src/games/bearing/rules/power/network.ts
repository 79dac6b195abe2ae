import { distance } from '../../../../kit/sim/exact-math.ts';
import type { LandHeader } from '../../../../world/format/land.ts';
import type { Walker } from '../../../../world/ground/walk.ts';
import type { MapPoint } from '../survey.ts';
import type { KnownSource, Tower } from './state.ts';

const SETTLEMENTS = ['town', 'village', 'hamlet', 'farm'];
export const BY_TOWER_M = { across: 9, up: 1.5 };

export function settlementsFedBy(source: MapPoint, { places }: LandHeader, districtM: number) {
  return places.filter((place) => SETTLEMENTS.includes(place.kind) && distance(place, source) <= districtM);
}

/** Each source is joined to the nearest of those mended before it, so a line once drawn never moves. */
export function linesOf(repaired: KnownSource[]): [KnownSource, KnownSource][] {
  return repaired
    .slice(1)
    .map((source, i) => [
      repaired.slice(0, i + 1).reduce((a, b) => (distance(b, source) < distance(a, source) ? b : a)),
      source,
    ]);
}

/** The end of a tower at which the player stands. */
export function endOf(tower: Tower, walker: Walker): 'foot' | 'top' | undefined {
  if (walker.medium !== 'ground') return undefined;
  return (['foot', 'top'] as const).find(
    (end) =>
      Math.abs(walker.z - tower[end].z) < BY_TOWER_M.up &&
      distance(walker, tower[end]) < (end === 'top' ? 1 : 0.4) * BY_TOWER_M.across,
  );
}
