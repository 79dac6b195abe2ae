/** The turn of the hips, chest and head. They come from the trunk's own points, so that no limb drags them about. */
import {
  across,
  add,
  axesOf,
  median,
  outOf,
  put,
  towards,
  turned,
  unit,
  vectorAt,
  within,
  type Axes,
} from '../numbers.ts';
import { HEIGHTS, type Vector } from '../skeleton.ts';
import { at, chestAt, isSeen, lineAt, middleAt, type Body } from './body.ts';
import { restFrames } from './calibrate.ts';
import { smoothed } from './smooth.ts';

export type Series = (step: number) => Vector;

export function series(count: number, valueAt: Series, stiffness = 0): Series {
  let values: Float32Array = new Float32Array(3 * count);
  for (let step = 0; step < count; step++) put(values, step, valueAt(step));
  if (stiffness > 0) values = smoothed(values, 3, stiffness);
  return (step) => vectorAt(values, step);
}

/** The share of our trunk that is above the waist. */
const CHEST_SHARE = (HEIGHTS.shoulder - HEIGHTS.waist) / (HEIGHTS.shoulder - HEIGHTS.hip);

export function trunkOf(
  body: Body,
  noise: number,
): (step: number) => { hips: Axes; chest: Axes; head: Axes } {
  const count = body.times.length;
  // The shorter a line is, the more a camera's noise swings it.
  const stiffness = (least: number, lengthM: number) => noise && least + 3000 * (noise / lengthM) ** 2;
  const rest = restFrames(body);

  /** Skeletons differ in where their spines and heads lie, so the lean that a line has at rest is taken out. */
  const leanOf = (line: Series, mostAtRest: number): Series => {
    const local = (step: number) => within(chestAt(body, step), line(step));
    const atRest = median(rest.map((step) => Math.atan2(local(step)[2], local(step)[1])));
    const pitch = Math.max(-mostAtRest, Math.min(mostAtRest, atRest));
    return (step) => turned(local(step), [1, 0, 0], -pitch);
  };
  const upright: Series = () => [0, 1, 0];
  const lowerBack = isSeen(body.spine)
    ? leanOf((step) => towards(middleAt(body.hip, step), at(body.spine, step)), 0.6)
    : upright;
  const hasEars = body.ear.every(isSeen);
  const crownAt = (step: number) => (hasEars ? middleAt(body.ear, step) : at(body.head, step));
  const neck =
    hasEars || isSeen(body.head)
      ? leanOf((step) => towards(middleAt(body.shoulder, step), crownAt(step)), noise ? 0.7 : 0.25)
      : upright;

  const up = series(count, (step) => chestAt(body, step)[1], stiffness(1, 0.5));
  const shoulders = series(count, (step) => unit(lineAt(body.shoulder, step)), stiffness(2, 0.33));
  const wholeAt = (step: number) => axesOf(unit(up(step)), shoulders(step));
  const local = (line: Series) => (step: number) => within(wholeAt(step), unit(line(step)));
  const hipLine = series(
    count,
    local((step) => lineAt(body.hip, step)),
    stiffness(20, 0.08),
  );
  const hipsUp = series(count, lowerBack, stiffness(40, 0.05));
  const headUp = series(count, neck, stiffness(8, 0.15));
  const ears = series(
    count,
    hasEars ? local((step) => lineAt(body.ear, step)) : () => [1, 0, 0],
    stiffness(8, 0.12),
  );

  return (step) => {
    const whole = wholeAt(step);
    const [x, y, z] = hipLine(step);
    // A camera's hips rock far more than the actor's do.
    const right = unit(outOf(whole, [x, noise ? y / 2 : y, z]));
    const hipsY = unit(across(outOf(whole, hipsUp(step)), right));
    // The chest leans so that the shoulders end up on the actor's line from the hips.
    const chestUp = unit(add(whole[1], hipsY, CHEST_SHARE - 1));
    return {
      hips: axesOf(hipsY, right),
      chest: axesOf(chestUp, whole[0]),
      head: axesOf(unit(outOf(whole, headUp(step))), outOf(whole, ears(step))),
    };
  };
}
