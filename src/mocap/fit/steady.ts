/** Turns a body's uneven, noisy, broken trails into smooth ones at about 30 even steps a second. */
import {
  add,
  axesOf,
  median,
  mix,
  outOf,
  put,
  scaled,
  size,
  unit,
  within,
  minus,
  type Axes,
} from '../numbers.ts';
import type { Vector } from '../skeleton.ts';
import { at, isSeen, lengthOf, lineAt, type Body, type Trail } from './body.ts';
import { pathThrough, placeOn } from './smooth.ts';
import { noiseOf } from './wild.ts';

const STEPS_PER_SECOND = 30;
/** A curve bridges a shorter gap. In a longer one, a part is carried along by the one that it hangs from. */
const SHORT_GAP_SECONDS = 0.3;
/** A limb that is lost for longer eases to rest. */
const HELD_SECONDS = 0.6;
const CARRIED_WEIGHT = 0.05;
const UP: Vector = [0, 1, 0];

/** Steps that fall on a file's own frames where they can. */
function stepsFor(times: Float64Array): Float64Array {
  const seconds = times.at(-1)!;
  const usual = median(times.map((time, frame) => time - times[frame - 1] || NaN)) * STEPS_PER_SECOND;
  const step =
    (usual < 1.5 ? usual * Math.max(1, Math.round(1 / usual)) : usual / Math.round(usual)) / STEPS_PER_SECOND;
  const count = Math.ceil(seconds / step - 0.01) || 0;
  return Float64Array.from({ length: count + 1 }, (_, i) => count && (seconds * i) / count);
}

/** In the result, a weight is 1 where the part was seen or bridged, and 0 where it was made up. */
export function steady(raw: Body, isExact: boolean): Body {
  const { times } = raw;
  const steps = stepsFor(times);
  const onSteps = times.map((time) => time && (time / times.at(-1)!) * (steps.length - 1));

  /** `rest` is where the part hangs from `anchor`, in axes that turn with the actor but stay level. */
  const follow = (trail: Trail, anchor?: Trail, axesAt?: (step: number) => Axes, rest?: Vector): Trail => {
    const noise = isExact ? 0 : noiseOf(trail, times);
    const [values, weights] = [trail.places.slice(), trail.weights.slice()];
    const known = new Float32Array(steps.length).fill(1);
    const axes = (frame: number) => axesAt?.(Math.round(onSteps[frame])) ?? axesOf(UP, [1, 0, 0]);
    const anchorAt = (frame: number): Vector => (anchor ? placeOn(anchor.places, onSteps[frame]) : [0, 0, 0]);
    const offsetAt = (frame: number) => within(axes(frame), minus(at(trail, frame), anchorAt(frame)));
    for (let before = -1, after = 0; after <= times.length; after++) {
      if (after < times.length && trail.weights[after] === 0) continue;
      const [from, to] = [times[before] ?? -Infinity, times[after] ?? Infinity];
      if (after > before + 1 && to - from > SHORT_GAP_SECONDS) {
        const ends = [before, after].filter((frame) => frame in times).map(offsetAt);
        for (let frame = before + 1; frame < after; frame++) {
          const [first = rest ?? UP, last = first] = ends;
          const share = (times[frame] - from) / (to - from) || 0;
          const lost = Math.min(
            1,
            Math.max(0, Math.min(times[frame] - from, to - times[frame]) / HELD_SECONDS - 1),
          );
          let offset = mix(first, last, share);
          if (rest) offset = scaled(unit(mix(offset, rest, lost)), size(first));
          put(values, frame, add(anchorAt(frame), outOf(axes(frame), offset)));
          weights[frame] = CARRIED_WEIGHT;
          if (lost > 0) known.fill(0, Math.floor(onSteps[frame]), Math.ceil(onSteps[frame]) + 1);
        }
      }
      before = after;
    }
    if (!isSeen(trail)) known.fill(0);
    return { places: pathThrough({ at: onSteps, values, weights }, steps.length, noise), weights: known };
  };

  // The corner of the trunk that is seen most carries the others.
  const corners = [...raw.hip, ...raw.shoulder];
  const sights = corners.map(({ weights }) => weights.reduce((sum, weight) => sum + weight, 0));
  const carrier = follow(corners[sights.indexOf(Math.max(...sights))]);
  const [hip, shoulder] = [raw.hip, raw.shoulder].map((pair) => pair.map((trail) => follow(trail, carrier)));
  const axesAt = (step: number) => axesOf(UP, add(lineAt(hip, step), lineAt(shoulder, step)));
  const hang = (
    part: 'knee' | 'ankle' | 'toe' | 'elbow' | 'wrist',
    from: Trail[],
    rawFrom: Trail[],
    [x, y, z]: Vector,
  ) =>
    raw[part].map((trail, side) => {
      const rest: Vector = [side ? x : -x, y, z];
      return follow(
        trail,
        from[side],
        axesAt,
        scaled(unit(rest), lengthOf(trail, rawFrom[side]) || size(rest)),
      );
    });
  const knee = hang('knee', hip, raw.hip, [0.02, -0.4, -0.02]);
  const ankle = hang('ankle', knee, raw.knee, [0.01, -0.38, 0.02]);
  const toe = hang('toe', ankle, raw.ankle, [0.02, -0.06, -0.12]);
  const elbow = hang('elbow', shoulder, raw.shoulder, [0.05, -0.26, 0]);
  const wrist = hang('wrist', elbow, raw.elbow, [0.02, -0.22, -0.06]);
  const [spine, head, ...ear] = [raw.spine, raw.head, ...raw.ear].map((trail) =>
    isSeen(trail)
      ? follow(trail, shoulder[0], axesAt)
      : { places: new Float32Array(3 * steps.length), weights: new Float32Array(steps.length) },
  );
  return { times: steps, hip, shoulder, knee, ankle, toe, elbow, wrist, ear, spine, head } as Body;
}
