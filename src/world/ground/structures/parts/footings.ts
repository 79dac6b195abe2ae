import type { Points } from '../../../format/features.ts';
import { boxOf } from '../../../format/plane.ts';
import type { Draft } from '../draft.ts';
import { offset } from '../rings.ts';
import type { Finish } from '../shapes.ts';

/** How far below its floor the smallest structure reaches, so that it meets a slope. */
export const FOOTING_M = 4;
const DEEPEST_FOOTING_M = 30;

/** A wider structure may stand over a longer fall. */
export function footingUnder(ring: Points): number {
  const { west, south, east, north } = boxOf(ring);
  return Math.min(DEEPEST_FOOTING_M, Math.max(FOOTING_M, 0.45 * Math.max(east - west, north - south)));
}

/** A plinth a little wider than the walls, whose top is the ground floor. */
export function plinth(draft: Draft, rings: Points[], floor: Finish, edges: Finish): void {
  const [lip, footing] = [rings.map((ring) => offset(ring, 0.05)), footingUnder(rings[0])];
  draft.slab(lip, [-footing, -0.02], edges);
  draft.slab(
    rings.map((ring) => offset(ring, -0.1)),
    [-0.02, 0],
    floor,
  );
}
