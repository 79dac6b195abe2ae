/** Which part of a fitted take makes a clip, and how its time is stretched. */
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Clip } from '../clip.ts';
import { findHit, findMovement, findStride } from './finding.ts';

/** A `blow` has a hit, and a `gait` is cut to one stride of each leg. */
export const SORTS = ['gesture', 'blow', 'gait'] as const;
export type Sort = (typeof SORTS)[number];

export const LEADS = { leadInS: 0.15, leadOutS: 0.25 };
/** The least of a clip, and the least on each side of its hit. */
export const SHORTEST_S = 0.05;

/** Where in a take an actor was asked for a clip, in seconds from its first frame. */
export interface Cue {
  name: string;
  sort: Sort;
  fromS: number;
  toS: number;
  leadInS: number;
  leadOutS: number;
  /** When the game needs the hit, from the clip's start. */
  hitAtS?: number;
}

/** All but `hitAtS` are in the take's time. */
export interface Cut {
  fromS: number;
  toS: number;
  hitS?: number;
  hitAtS?: number;
  loop?: boolean;
}

/** Cuts round what the actor did within a cue. `hitS` is found unless it is given. */
export function cutOf(take: Clip, cue: Omit<Cue, 'name'>, hitS?: number): Cut {
  const within = { fromS: clamp(cue.fromS, 0, take.seconds), toS: clamp(cue.toS, 0, take.seconds) };
  if (cue.sort === 'gait') return { ...findStride(take, within), loop: true };
  hitS = cue.sort === 'blow' ? (hitS ?? findHit(take, within)) : undefined;
  const moving = findMovement(take, within, hitS);
  const fromS = Math.max(0, moving.fromS - cue.leadInS);
  const toS = Math.min(take.seconds, moving.toS + cue.leadOutS);
  return hitS === undefined ? { fromS, toS } : { fromS, toS, hitS, hitAtS: cue.hitAtS };
}

/** How much faster than life it plays up to its hit. After that it keeps the actor's own pace. */
export const hasteOf = ({ fromS, hitS = fromS, hitAtS }: Cut): number =>
  hitAtS && hitS > fromS ? (hitS - fromS) / hitAtS : 1;

export function clipTime(cut: Cut, takeS: number): number {
  const { fromS, hitS = fromS } = cut;
  return (Math.min(takeS, hitS) - fromS) / hasteOf(cut) + Math.max(0, takeS - hitS);
}

export function takeTime(cut: Cut, clipS: number): number {
  const hitAtS = clipTime(cut, cut.hitS ?? cut.fromS);
  return cut.fromS + Math.min(clipS, hitAtS) * hasteOf(cut) + Math.max(0, clipS - hitAtS);
}
