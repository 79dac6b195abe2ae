/** Which structures make a good first survey. Populating makes sure of a pair, and the lesson points it out. */
import { distance } from '../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../world/format/features.ts';
import { boxAround } from '../../../world/format/plane.ts';
import { structureInSight } from '../../../world/ground/sight.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { STRUCTURE_TYPES } from '../../../world/ground/structures/catalogue.ts';
import { CAMP_MAP_RADIUS_M, type Position } from './layer.ts';

const EYE_M = 1.65;
const NEAREST_M = 35;
const FARTHEST_M = CAMP_MAP_RADIUS_M - 30;
const MOST_TRIED = 12;
const LEAST_APART_M = 50;
/** Sight lines cross well from 50 to 130 degrees. */
export const GOOD_CROSSING = 0.76;

/** The landmarks in sight near a place, the most striking first. Houses are left out: they are hard to tell apart. */
export function landmarksInSight(solids: Solids, from: Position): Structure[] {
  const size = (it: Structure) => it.height / Math.max(120, distance(it, from));
  return solids.ground
    .structuresIn(boxAround(from.x, from.y, FARTHEST_M))
    .filter(
      (it) =>
        STRUCTURE_TYPES[it.kind].landmark &&
        distance(it, from) > NEAREST_M &&
        distance(it, from) < FARTHEST_M,
    )
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_TRIED)
    .filter((it) => structureInSight(solids, [from.x, from.y, from.z + EYE_M], it));
}

/** The sine of the angle between two sight lines, or 0 for things too close together to survey. */
export function crossing(from: Position, a: Position, b: Position): number {
  if (distance(a, b) < LEAST_APART_M) return 0;
  const twiceArea = Math.abs((a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x));
  return twiceArea / (distance(from, a) * distance(from, b));
}

/** The first of the sights that crosses well with a later one. */
export function firstOfGoodPair<Sight extends Position>(from: Position, sights: Sight[]): Sight | undefined {
  return sights.find((a) => sights.some((b) => crossing(from, a, b) >= GOOD_CROSSING));
}
