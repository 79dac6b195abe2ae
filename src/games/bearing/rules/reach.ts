import { cos, length, sin } from '../../../kit/sim/exact-math.ts';
import { clearLine } from '../../../world/ground/sight.ts';
import type { Point3 } from '../../../world/ground/structures/shapes.ts';
import { eyeHeight, type Walker } from '../../../world/ground/walk.ts';
import type { Position } from './layer.ts';
import type { Field } from './player.ts';

/** How far above the ground the middle of a Guide or a marker is. */
export const TARGET_HEIGHT_M = 1.2;
/** Half the width of what the player must look at, which is generous for things this small. */
const TARGET_RADIUS_M = 1.3;

export function eyeOf(walker: Walker): Point3 {
  return [walker.x, walker.y, walker.z + eyeHeight(walker)];
}

/** Whether a thing that stands at `place` is near, in the line of the player's gaze, with nothing solid between. */
export function canTouch({ solids, tuning }: Field, walker: Walker, gaze: Gaze, place: Position): boolean {
  const eye = eyeOf(walker);
  const target: Point3 = [place.x, place.y, place.z + TARGET_HEIGHT_M];
  const [east, north, up] = target.map((at, axis) => at - eye[axis]);
  const range = length(length(east, north), up);
  if (range > tuning.body.reachM) return false;
  const along =
    (east * sin(gaze.heading) + north * cos(gaze.heading)) * cos(gaze.pitch) + up * sin(gaze.pitch);
  const miss = along > 0 ? Math.sqrt(Math.max(0, range * range - along * along)) : range;
  return miss <= TARGET_RADIUS_M && clearLine(solids, eye, target);
}

export interface Gaze {
  heading: number;
  pitch: number;
}
