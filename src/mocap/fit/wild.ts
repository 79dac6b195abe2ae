/** Finds the points that cannot be believed, and takes their weight away. The body is in metres. */
import { add, apart, dot, median, minus, quantile, size, spread } from '../numbers.ts';
import type { Vector } from '../skeleton.ts';
import { at, lengthOf, seenAt, trailsOf, type Body, type Trail } from './body.ts';

const LONGEST_FLIGHT_SECONDS = 0.6;
const LONGEST_GUESSED_LEG_SECONDS = 1;
/** Legs that are tracked for less of a take than this are out of the camera's view. */
const LEAST_LEG_SHARE = 0.4;

function seenFrames({ weights }: Trail): number[] {
  const frames: number[] = [];
  for (let frame = 0; frame < weights.length; frame++) if (weights[frame] > 0) frames.push(frame);
  return frames;
}

/** A point's noise along each axis: how far it usually is from the cubic through its four neighbours. */
export function noiseOf(trail: Trail, times: Float64Array): number {
  const frames = seenFrames(trail);
  const misses = spread(Math.max(0, frames.length - 4), 600).map((first) => {
    const [a, b, own, c, d] = frames.slice(first, first + 5);
    let [miss, gain] = [at(trail, own), 1];
    for (const one of [a, b, c, d]) {
      let share = 1;
      for (const other of [a, b, c, d])
        if (other !== one) share *= (times[own] - times[other]) / (times[one] - times[other]);
      miss = add(miss, at(trail, one), -share);
      gain += share * share;
    }
    return size(miss) / Math.sqrt(gain);
  });
  // 1.54 is the median length of three independent normal errors.
  return Math.max(0.001, median(misses) / 1.54 || 0);
}

/** Drops what lies between a leap and a leap back, and a few frames that a leap cuts off at either end. */
function dropFlights(trail: Trail, times: Float64Array, noise: number): void {
  const frames = seenFrames(trail);
  const steps = frames.slice(1).map((frame, i) => apart(at(trail, frame), at(trail, frames[i])));
  const secondsOf = (i: number) => times[frames[i + 1]] - times[frames[i]];
  const leaps: { after: number; way: Vector }[] = [];
  for (let i = 0; i < steps.length; i++) {
    if (steps[i] < 0.08 + 5 * noise) continue;
    const from = Math.max(0, i - 4);
    const speeds = steps
      .slice(from, i + 5)
      .map((step, k) => (from + k === i ? NaN : step / secondsOf(from + k)));
    if (steps[i] > 0.08 + 2 * noise + 2 * secondsOf(i) * (quantile(speeds, 0.5) || 0) + 8 * secondsOf(i) ** 2)
      leaps.push({ after: i, way: minus(at(trail, frames[i + 1]), at(trail, frames[i])) });
  }
  const drop = (from: number, to: number) =>
    frames.slice(from, to).forEach((frame) => (trail.weights[frame] = 0));
  for (let i = 0; i < leaps.length; i++) {
    const { after, way } = leaps[i];
    let [back, sum] = [i + 1, way];
    const isSoon = () =>
      back < leaps.length && times[frames[leaps[back].after]] - times[frames[after]] < LONGEST_FLIGHT_SECONDS;
    while (isSoon() && size((sum = add(sum, leaps[back].way))) > 0.6 * size(way) && dot(sum, way) > 0) back++;
    if (isSoon()) drop(after + 1, leaps[(i = back)].after + 1);
    else if (frames.length > 8 && after < 2) drop(0, after + 1);
    else if (frames.length > 8 && after > frames.length - 4) drop(after + 1, frames.length);
  }
}

function dropStretched(trail: Trail, anchors: Trail[], noise: number): void {
  const lengths = anchors.map((anchor) => lengthOf(trail, anchor));
  for (const frame of seenFrames(trail)) {
    let [wrong, right] = [0, 0];
    for (const [i, anchor] of anchors.entries()) {
      const stretch = Math.abs(apart(at(trail, frame), seenAt(anchor, frame)) - lengths[i]);
      if (stretch > 0.25 * lengths[i] + 0.03 + 4 * noise) wrong++;
      else if (stretch >= 0) right++;
    }
    if (wrong > right) trail.weights[frame] = 0;
  }
}

/** A camera's guess at a leg is worth having for a moment, as when one passes behind the other, but no longer. */
function dropLongGuesses({ weights }: Trail, times: Float64Array): void {
  for (let from = 0; from < weights.length;) {
    const sure = weights.indexOf(1, from);
    const to = sure < 0 ? weights.length : sure;
    if (times[to - 1] - times[from] > LONGEST_GUESSED_LEG_SECONDS) weights.fill(0, from, to);
    from = to + 1;
  }
}

/** Gives the number of points dropped, and whether the legs are in view. If not, they are dropped whole. */
export function dropWild(body: Body, noise: number) {
  const { times, hip, shoulder, knee, ankle, toe, elbow, wrist } = body;
  const countSeen = () => trailsOf(body).reduce((sum, trail) => sum + seenFrames(trail).length, 0);
  const before = countSeen();
  for (const trail of trailsOf(body)) dropFlights(trail, times, noise);
  const corners = [...hip, ...shoulder];
  for (const trail of [...corners, body.spine, body.head])
    dropStretched(
      trail,
      corners.filter((each) => each !== trail),
      noise,
    );
  for (const side of [0, 1]) {
    for (const [part, anchor] of [
      [knee, hip],
      [ankle, knee],
      [toe, ankle],
      [elbow, shoulder],
      [wrist, elbow],
    ])
      dropStretched(part[side], [anchor[side]], noise);
  }
  const wildPoints = before - countSeen();
  const sureCount = (trails: Trail[]) =>
    trails.reduce((sum, { weights }) => sum + weights.filter((each) => each === 1).length, 0);
  const areLegsSeen = sureCount(ankle) > LEAST_LEG_SHARE * sureCount(shoulder);
  for (const trail of [...knee, ...ankle, ...toe]) {
    if (areLegsSeen) dropLongGuesses(trail, times);
    else trail.weights.fill(0);
  }
  return { wildPoints, areLegsSeen };
}

/** Many libraries put the rest pose in a file's first frame, which is no part of the motion. */
export function dropRestFrame(body: Body): boolean {
  if (body.times.length < 5) return false;
  const trails = [...body.wrist, ...body.elbow, ...body.ankle];
  const leap = (frame: number) =>
    Math.max(...trails.map((trail) => apart(at(trail, frame), at(trail, frame + 1))));
  if (leap(0) < 0.1 + 4 * Math.max(leap(1), leap(2))) return false;
  for (const { places } of trailsOf(body)) places.copyWithin(0, 3, 6);
  return true;
}
