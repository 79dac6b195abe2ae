import { refuseType, requireNotNegative } from '../sim/arguments.ts';
import { Pose, type Motion } from './pose.ts';
import type { Joint } from './skeleton.ts';
import { between, sampleTrack, widthOf, type Track } from './track.ts';

const value = new Float64Array(4);

function requireTrack(name: string, track: Track, widths: number[]): void {
  if (!track?.times?.length || !track.values || !widths.includes(widthOf(track)))
    refuseType(name, `times, and ${widths.join(' or ')} values for each`, track);
  for (let i = 0; i < track.values.length; i++)
    if (!Number.isFinite(track.values[i])) throw new RangeError(`${name}.values must be finite.`);
  if (!track.times.every((time, i, all) => Number.isFinite(time) && (i === 0 || time > all[i - 1])))
    throw new RangeError(`${name}.times must ascend.`);
}

/** How far `value` is from a key: a distance, or nearly an angle. */
function gapTo(values: Float32Array, width: number, key: number): number {
  let apart = 0;
  let opposed = 0;
  for (let i = 0; i < width; i++) {
    const own = values[width * key + i];
    apart += (value[i] - own) * (value[i] - own);
    opposed += (value[i] + own) * (value[i] + own);
  }
  return width === 4 ? 2 * Math.sqrt(Math.min(apart, opposed)) : Math.sqrt(apart);
}

/** Marks keys, each as far from the last as the tolerance allows, found by doubling and then halving. */
function chooseKeys(track: Track, tolerance: number): Uint8Array {
  const { times, values } = track;
  const [width, last] = [widthOf(track), times.length - 1];
  const spans = (from: number, to: number) => {
    for (let key = from + 1; key < to; key++) {
      between(values, width, from, to, (times[key] - times[from]) / (times[to] - times[from]), value, 0);
      if (gapTo(values, width, key) > tolerance) return false;
    }
    return true;
  };
  const kept = new Uint8Array(times.length);
  kept[0] = 1;
  for (let from = 0; from < last;) {
    let good = from + 1;
    let bad = Infinity;
    while (good < last && bad - good > 1) {
      const next = bad === Infinity ? Math.min(last, 2 * good - from) : (good + bad) >> 1;
      if (spans(from, next)) good = next;
      else bad = next;
    }
    kept[(from = good)] = 1;
  }
  return kept;
}

function only(track: Track, kept: Uint8Array): Track {
  const width = widthOf(track);
  let count = 0;
  for (let key = 0; key < kept.length; key++) count += kept[key];
  const [times, values] = [new Float32Array(count), new Float32Array(count * width)];
  for (let key = 0, to = 0; key < kept.length; key++) {
    if (!kept[key]) continue;
    for (let i = 0; i < width; i++) values[width * to + i] = track.values[width * key + i];
    times[to++] = track.times[key];
  }
  return { times, values };
}

/** Fewer of a track's keys, which pass within `tolerance` of the rest: a distance, or for turns, radians. */
export function reduceTrack(track: Track, tolerance: number): Track {
  requireTrack('track', track, [3, 4]);
  requireNotNegative('tolerance', tolerance);
  return only(track, chooseKeys(track, tolerance));
}

function gapBetween(a: Float32Array, i: number, b: Float32Array, j: number): number {
  let square = 0;
  for (let k = 0; k < 3; k++) square += (a[i + k] - b[j + k]) * (a[i + k] - b[j + k]);
  return Math.sqrt(square);
}

/** Errors along a chain seldom add up, so each track first gets this much of the whole tolerance. */
const FIRST_SHARE = 1.2;

/**
 * Fewer of a motion's keys, such that at the time of each key of the root no joint is further than `tolerance`
 * from where it was. `error` is the furthest that any is. A joint at rest, such as a planted foot, is kept within
 * `restTolerance`. All tracks must have the same times.
 */
export function reduceMotion(
  joints: readonly Joint[],
  motion: Motion,
  tolerance: number,
  restTolerance = tolerance,
): { motion: Motion; error: number } {
  const pose = new Pose(joints);
  requireNotNegative('tolerance', tolerance);
  requireNotNegative('restTolerance', restTolerance);
  requireTrack('motion.root', motion?.root, [3]);
  const { times } = motion.root;
  const tracks = [motion.root, ...motion.rotations];
  if (motion.rotations.length > joints.length) throw new RangeError('motion.rotations outnumber the joints.');
  for (const [joint, track] of motion.rotations.entries()) {
    if (!track) continue;
    requireTrack(`motion.rotations[${joint}]`, track, [4]);
    if (
      track.times !== times &&
      (track.times.length !== times.length || track.times.some((time, i) => time !== times[i]))
    )
      throw new RangeError(`motion.rotations[${joint}] must have the times of motion.root.`);
  }

  // How far a unit of error in each track can move a joint. A turn with nothing beyond it still shows a little.
  const reaches = joints.map(() => 0);
  for (let joint = joints.length - 1; joint > 0; joint--) {
    const { parent, offset } = joints[joint];
    const length = Math.sqrt(offset.reduce((sum, each) => sum + each * each, 0));
    reaches[parent] = Math.max(reaches[parent], reaches[joint] + length);
  }
  const levers = [1, ...reaches.map((reach) => Math.max(reach, reaches[0] / 6, 1e-9))];
  const kept = tracks.map((track, i) => track && chooseKeys(track, (FIRST_SHARE * tolerance) / levers[i]));

  const stride = 3 * joints.length;
  const truth = new Float32Array(stride * times.length);
  for (let key = 0; key < times.length; key++)
    truth.set(pose.sample(motion, times[key]).positions, key * stride);
  const isAtRest = (key: number, at: number) =>
    [key - 1, key + 1].some(
      (other) => gapBetween(truth, key * stride + at, truth, other * stride + at) < restTolerance / 4,
    );
  // For each key: the furthest that a joint is out, and how far the worst is past what it is allowed.
  const errors = new Float32Array(times.length);
  const excesses = new Float32Array(times.length);
  const placed = new Float32Array(stride);
  const worstJoints = new Int32Array(times.length);
  const isStale = new Uint8Array(times.length).fill(1);
  for (;;) {
    const [root, ...rotations] = tracks.map((track, i) => track && only(track, kept[i]!));
    const reduced = { root: root!, rotations };
    for (let key = 0; key < times.length; key++) {
      if (!isStale[key]) continue;
      placed.set(pose.sample(reduced, times[key]).positions);
      errors[key] = excesses[key] = isStale[key] = 0;
      for (let at = 0; at < stride; at += 3) {
        const gap = gapBetween(placed, at, truth, key * stride + at);
        errors[key] = Math.max(errors[key], gap);
        const excess =
          gap - (gap > restTolerance && isAtRest(key, at) ? Math.min(tolerance, restTolerance) : tolerance);
        if (excess <= excesses[key]) continue;
        excesses[key] = excess;
        worstJoints[key] = at / 3;
      }
    }
    // At each peak of error, the track that is most to blame gets its key back.
    for (let key = 1; key < times.length - 1; key++) {
      if (excesses[key] === 0 || excesses[key] < excesses[key - 1] || excesses[key] < excesses[key + 1])
        continue;
      let [culprit, most] = [-1, -1];
      for (let joint = worstJoints[key]; joint >= 0;) {
        joint = joints[joint].parent;
        const track = tracks[joint + 1];
        if (!track || kept[joint + 1]![key]) continue;
        sampleTrack(joint < 0 ? reduced.root : rotations[joint]!, times[key], value);
        const blame = levers[joint + 1] * gapTo(track.values, widthOf(track), key);
        if (blame > most) [culprit, most] = [joint + 1, blame];
      }
      const keys = kept[culprit];
      if (!keys) continue;
      isStale.fill(1, keys.lastIndexOf(1, key), keys.indexOf(1, key));
      keys[key] = 1;
    }
    if (!isStale.includes(1)) return { motion: reduced, error: errors.reduce((a, b) => Math.max(a, b)) };
  }
}
