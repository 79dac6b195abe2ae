/** A finished run, as plain JSON. */
import type { Course, Position } from '../../../world/course/course.ts';
import { checkPunches, type Punch } from '../../../world/course/punches.ts';
import type { Track } from '../../../world/course/track.ts';
import type { Drill } from './event.ts';

/** `disqualified` is for forbidden ground. */
export type Verdict = 'ok' | 'mispunch' | 'disqualified' | 'retired';

/** One round of "where am I?". */
export interface Guess {
  place: Position;
  mark: Position;
  errorM: number;
  seconds: number;
  points: number;
}

export interface RunRecord {
  drill: Drill;
  verdict: Verdict;
  /** The result: the time at the finish, and `penaltySeconds`. */
  seconds: number;
  /** For leaving a corridor, for looking at a map that should have been remembered, or for holding steps back. */
  penaltySeconds: number;
  /** The result of a score course, less `penaltyPoints`, or of "where am I?". Otherwise null. */
  points: number | null;
  penaltyPoints: number;
  /** The runner was shown where they were. */
  isAided: boolean;
  /** Of controls alone, in order of time. */
  punches: Punch[];
  guesses: Guess[];
  /** A fix every `FIX_SECONDS` and one at the end: x and y in decimetres, each less the one before. See `trackOf`. */
  track: number[];
}

export const FIX_SECONDS = 0.5;
export const FIXES_PER_M = 10;
/** More seconds than any run takes, so that a point outweighs them. */
const POINT_WORTH = 100_000;

export const finishSeconds = (record: RunRecord): number =>
  Math.round(100 * (record.seconds - record.penaltySeconds)) / 100;

/** Lower is better. A run that is aided or not valid has no rank. */
export const rankingOf = ({ verdict, isAided, points, seconds }: RunRecord): number | undefined =>
  verdict === 'ok' && !isAided ? seconds - POINT_WORTH * (points ?? 0) : undefined;

export function trackOf(record: RunRecord, name = '', startedAt = 0): Track {
  const sums = [0, 0];
  const points = record.track.map((change, i) => (sums[i % 2] += change) / FIXES_PER_M);
  const end = finishSeconds(record);
  const seconds = Array.from({ length: points.length / 2 }, (_, i) => Math.min(i * FIX_SECONDS, end));
  return { name, startedAt, points, seconds };
}

/** What the analysis takes for a point-to-point run: the second of each control and of the finish, or null. */
export function legPunches(course: Course, record: RunRecord): (number | null)[] {
  const splits = checkPunches(course, record.punches).splits.filter(({ status }) => status !== 'extra');
  const finish = record.verdict === 'retired' ? null : finishSeconds(record);
  return [...splits.map((split) => (split.status === 'missing' ? null : split.seconds)), finish];
}
