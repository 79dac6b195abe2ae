import { canSee } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { Position } from '../layer.ts';
import { TARGET_HEIGHT_M } from '../reach.ts';

export const EYE_M = 1.65;
const SEAT_M = 0.55;

/** The place to give `canTouch` for a chair or a bench, which are lower than a person. */
export function seatTarget({ x, y, z }: Position): Position {
  return { x, y, z: z + SEAT_M - TARGET_HEIGHT_M };
}

/** Whether one who stands at a place sees a chair, down to its seat. */
export function seesChair(solids: Solids, from: Position, { x, y, z }: Position): boolean {
  return canSee(solids, [from.x, from.y, from.z + EYE_M], [x, y, z + SEAT_M]);
}
