import type { Random } from '../../kit/sim/random.ts';

export const SAMPLE_RATE = 32_000;

export interface Caption {
  /** A message key. */
  key: string;
  /** When too much is heard at once, the highest ranks are shown. */
  rank: number;
  /** Shown when the sound begins, and not for as long as it lasts. */
  isBrief?: boolean;
}

/** Distances in metres: it fades in between the first two, and out between the last two. */
export type Band = readonly [number, number, number, number];

export interface Sound {
  /** Adds one take to silence, at any scale. */
  synthesise(out: Float32Array, random: Random, take: number): void;
  seconds: number;
  /** The peak of a single sound, or the root mean square of a loop, at each ear from straight ahead. */
  level: number;
  /** A single sound plays one of its takes. A loop plays all at once, and their lengths differ. */
  takes?: number;
  isLoop?: boolean;
  /** A loop whose takes go to either ear, for what has no one place. */
  isWide?: boolean;
  /** It is at its full level within `fullM`, and silent beyond `rangeM`. */
  reach?: { fullM: number; rangeM: number } | { band: Band };
  /** It arrives at the speed of sound. */
  isDelayed?: boolean;
  /** Walls and water do not muffle it. */
  isInHead?: boolean;
  caption?: Caption;
}

export type Sounds<Name extends string> = Record<Name, Sound>;

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** One sounding of a sound. Whoever started it may go on changing it. */
export interface Emitter {
  /** Without a place it is all around. */
  at?: Point;
  /** A share of the sound's level. */
  gain: number;
  /** The speed of playing, and so the pitch. */
  rate: number;
  /** From 0 in the open to 1 behind thick walls. It dulls the sound, and leaves its level to `gain`. */
  muffle?: number;
}
