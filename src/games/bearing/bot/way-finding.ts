import { atan2, distance, length, lerp } from '../../../kit/sim/exact-math.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { canStep, type Walker } from '../../../world/ground/walk.ts';
import type { Position } from '../rules/layer.ts';
import { eyeOf, type Gaze } from '../rules/reach.ts';
import type { MapPoint } from '../rules/survey.ts';
import { stepsBetween } from './walking-grid.ts';

const STRIDE_M = 1;
/** A straight leg must be clear this far to each side, since nobody steers exactly. */
const SWERVE_M = 0.5;
const LONGEST_LEG_POINTS = 40;

export function gazeAt(walker: Walker, { x, y, z }: Position): Gaze {
  const [eyeX, eyeY, eyeZ] = eyeOf(walker);
  return { heading: atan2(x - eyeX, y - eyeY), pitch: atan2(z - eyeZ, length(x - eyeX, y - eyeY)) };
}

/** Corners to walk straight between, ending at `to`. Undefined if there is no way on foot. */
export function wayBetween(solids: Solids, from: MapPoint, to: MapPoint): MapPoint[] | undefined {
  const steps = stepsBetween(solids, from, to);
  return steps && straightened(solids, steps);
}

function straightened(solids: Solids, steps: MapPoint[]): MapPoint[] {
  const corners: MapPoint[] = [];
  for (let at = 0; at < steps.length - 1; corners.push(steps[at])) {
    let next = Math.min(steps.length - 1, at + LONGEST_LEG_POINTS);
    while (next > at + 1 && !isClear(solids, steps[at], steps[next])) next--;
    at = next;
  }
  return corners;
}

function isClear(solids: Solids, from: MapPoint, to: MapPoint): boolean {
  const legM = distance(from, to);
  const strides = Math.ceil(legM / STRIDE_M);
  return [0, -SWERVE_M, SWERVE_M].every((side) => {
    const x = (stride: number) => lerp(from.x, to.x, stride / strides) + (side * (to.y - from.y)) / legM;
    const y = (stride: number) => lerp(from.y, to.y, stride / strides) - (side * (to.x - from.x)) / legM;
    for (let i = 0; i < strides; i++) if (!canStep(solids, x(i), y(i), x(i + 1), y(i + 1))) return false;
    return true;
  });
}
