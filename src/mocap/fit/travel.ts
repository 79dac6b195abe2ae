/** Some trackers, such as MediaPipe, give points from the hips, so that a squat lifts the feet. This puts them back down. */
import { add, minus, mix, quantile, size, spread } from '../numbers.ts';
import type { Vector } from '../skeleton.ts';
import { middleAt, seenAt, type Body } from './body.ts';
import { series, type Series } from './trunk.ts';

/** No camera is this near to its actor's hips. */
const CENTRED_M = 0.1;

/** How far to move an upright body in each frame so that its lower foot stays put, if its hips are the origin. */
export function travelOf(body: Body, noise: number): Series | undefined {
  const aways = spread(body.times.length, 500).map((frame) => size(middleAt(body.hip, frame, seenAt)));
  const range = quantile(aways, 0.95) - quantile(aways, 0.05);
  if (!(quantile(aways, 0.95) < CENTRED_M && range < 0.002 + 3 * noise)) return undefined;
  let shift: Vector = [0, 0, 0];
  let before: Vector[] | undefined;
  const shiftAt = (frame: number): Vector => {
    const feet = body.ankle.map((ankle) => seenAt(ankle, frame));
    if (Number.isNaN(feet[0][1] + feet[1][1])) return shift;
    const onRight = 0.5 + 0.5 * Math.tanh((feet[0][1] - feet[1][1]) / (0.01 + 2 * noise));
    const [left, right] = feet.map((foot, side) => minus(foot, (before ?? feet)[side]));
    const [x, , z] = add(shift, mix(left, right, onRight), -1);
    before = feet;
    return (shift = [x, -mix(feet[0], feet[1], onRight)[1], z]);
  };
  return series(body.times.length, shiftAt, noise && 3);
}
