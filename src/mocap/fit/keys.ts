import type { Motion } from '../../kit/motion/pose.ts';
import { reduceMotion } from '../../kit/motion/reduce.ts';
import { widthOf, type Track } from '../../kit/motion/track.ts';
import { NODES } from '../skeleton.ts';

/** A long, lively take gets a wider tolerance than the first, to keep within its share of bytes. */
const TOLERANCES_M = [0.005, 0.007, 0.01, 0.013, 0.016, 0.019, 0.022, 0.025, 0.03];
/** Whatever the tolerance, a planted foot must not slide. */
const REST_TOLERANCE_M = 0.008;
/** The seams between excerpts take keys of their own. */
const SEAMS = 1.04;
const BYTES_PER_SECOND = 1700;
const SHORT_SECONDS = 240;
const [EXCERPTS, EXCERPT_STEPS] = [24, 120];

export const keysOf = ({ root, rotations }: Motion): number =>
  rotations.reduce((sum, track) => sum + track!.times.length, root.times.length);

const within = (motion: Motion, tolerance: number) =>
  reduceMotion(NODES, motion, tolerance, REST_TOLERANCE_M);

const isSmallEnough = (motion: Motion, slack = 1) =>
  12 * keysOf(motion) + 4 * motion.root.times.length <= slack * BYTES_PER_SECOND * motion.root.times.at(-1)!;

/** Pieces from all over a motion, end to end, on which a tolerance is quick to try. */
function excerptsOf({ root, rotations }: Motion): Motion {
  const times = root.times.slice(0, EXCERPTS * EXCERPT_STEPS);
  const cut = (track?: Track): Track => {
    const width = widthOf(track!);
    const values = new Float32Array(width * times.length);
    for (let piece = 0; piece < EXCERPTS; piece++) {
      const from = width * Math.floor((piece * root.times.length) / EXCERPTS);
      values.set(track!.values.subarray(from, from + width * EXCERPT_STEPS), piece * width * EXCERPT_STEPS);
    }
    return { times, values };
  };
  return { root: cut(root), rotations: rotations.map(cut) };
}

/** A motion with fewer keys, and the furthest that this moved a joint. */
export function reduced(motion: Motion, toleranceM?: number): { motion: Motion; error: number } {
  if (toleranceM === 0) return { motion, error: 0 };
  if (toleranceM !== undefined || motion.root.times.at(-1)! < SHORT_SECONDS)
    return within(motion, toleranceM ?? TOLERANCES_M[0]);
  const excerpts = excerptsOf(motion);
  for (const tolerance of TOLERANCES_M.slice(0, -1)) {
    if (!isSmallEnough(within(excerpts, tolerance).motion, SEAMS)) continue;
    const result = within(motion, tolerance);
    if (isSmallEnough(result.motion)) return result;
  }
  return within(motion, TOLERANCES_M.at(-1)!);
}
