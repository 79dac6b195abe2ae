import { Pose, type Motion } from '../kit/motion/pose.ts';
import type { Track } from '../kit/motion/track.ts';
import { MOVED_BONES, NODES, type MovedBone } from './skeleton.ts';

/** A motion of our skeleton. A fitted one starts over the origin, on y = 0, facing -z. */
export interface Clip {
  name: string;
  seconds: number;
  /** Where the hips are, in metres. */
  hips: Track;
  /** Each bone's turn from its parent. */
  turns: Record<MovedBone, Track>;
  /** When its blow lands, or whatever else a game must keep in time with. */
  hitSeconds?: number;
  loop?: boolean;
}

/** Points over time, in a clip's space: x, y, z for each point of each frame, and NaN where there is none. */
export interface Points {
  times: Float64Array;
  count: number;
  positions: Float32Array;
  /** The pairs of points to join when they are drawn. */
  links: [number, number][];
}

export const motionOf = ({ hips, turns }: Clip): Motion => ({
  root: hips,
  rotations: MOVED_BONES.map((bone) => turns[bone]),
});

export function clipOf(name: string, seconds: number, { root, rotations }: Motion): Clip {
  const turns = Object.fromEntries(MOVED_BONES.map((bone, i) => [bone, rotations[i]])) as Clip['turns'];
  return { name, seconds, hips: root, turns };
}

/** Gives a clip's pose at any time, in the order of `NODES`. Each call reuses the same `Pose`. */
export function poser(clip: Clip): (seconds: number) => Pose {
  const [pose, motion] = [new Pose(NODES), motionOf(clip)];
  return (seconds) => pose.sample(motion, seconds);
}
