/** An actor may turn round in the course of a take, but a clip is played by somebody who faces ahead. */
import { sampleTrack } from '../../kit/motion/track.ts';
import type { Clip } from '../clip.ts';
import type { Cut } from './cut.ts';

/** Hips that are turned less than this are in a stance, and still face ahead. */
export const STANCE_RADIANS = Math.PI / 4;
const SAMPLES = 20;

/** The hips' turn to the left, by the line through them, which stooping leaves level. */
export function headingOf(turn: ArrayLike<number>): number {
  const [x, y, z, w] = [turn[0], turn[1], turn[2], turn[3]];
  return Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z));
}

/** The turn to take out of a cut: none if it starts facing ahead, unless it is a gait. */
export function turnedBy({ turns }: Clip, { fromS, toS, loop }: Cut): number {
  const headings = Array.from({ length: SAMPLES }, (_, i) =>
    headingOf(sampleTrack(turns.hips, fromS + ((toS - fromS) * i) / SAMPLES)),
  );
  if (!loop && Math.abs(headings[0]) < STANCE_RADIANS) return 0;
  const sum = (part: (angle: number) => number) => headings.reduce((total, angle) => total + part(angle), 0);
  return Math.atan2(sum(Math.sin), sum(Math.cos));
}

/** A place on the ground, with a turn taken out. */
export function unturned(x: number, z: number, heading: number): [x: number, z: number] {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  return [x * cosine - z * sine, x * sine + z * cosine];
}
