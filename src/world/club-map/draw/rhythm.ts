/** Fits dashes and ornaments to a line. */
import { CORNER, DASH } from '../club-map.ts';
import type { Rhythm } from '../styles.ts';
import type { Track } from './track.ts';

export type Stretch = [from: number, to: number];

export interface Beats {
  /** Whole dashes, with their inner gaps, and the pieces that those leave. */
  dashes: Stretch[];
  pieces: Stretch[];
  gaps: Stretch[];
}

/** A finer rhythm could not be printed, and would take too long to draw. */
const SHORTEST_PERIOD_MM = 0.1;
const MOST_GAPS = 20_000;
/** The most pieces in a dash, or gaps in a line of any length, that a symbol may ask for. */
const MOST_ASKED = 10;
/** A line is left whole sooner than cut into two dashes that are this much too short. */
const LEAST_STRETCH = 0.8;

/** Each stretch between corners and dash points is fitted alone. */
export function beatsOf(track: Track, rhythm: Rhythm, [from, to]: Stretch): Beats {
  const beats: Beats = { dashes: [], pieces: [], gaps: [] };
  let [start, isJoint] = [from, track.isClosed];
  for (const [i, flags] of track.flags.entries()) {
    const distance = track.distances[i];
    if (!(flags & (CORNER | DASH)) || distance <= start || distance >= to) continue;
    fit(beats, rhythm, [start, distance], [isJoint, (flags & DASH) !== 0]);
    [start, isJoint] = [distance, (flags & DASH) !== 0];
  }
  fit(beats, rhythm, [start, to], [isJoint, track.isClosed]);
  return beats;
}

function fit(beats: Beats, rhythm: Rhythm, [from, to]: Stretch, joints: boolean[]): void {
  const { length, gap } = rhythm;
  const room = to - from;
  const [first, last] = joints.map((isJoint) => Math.max(0, isJoint ? rhythm.jointLength : rhythm.endLength));
  const inkWith = (gaps: number) => first + last + (gaps - 1) * length;
  const isTooFine = length + gap < SHORTEST_PERIOD_MM || room / (length + gap) > MOST_GAPS;
  const fitting = Math.round((room - first - last + length) / (length + gap));
  const isTooShort = gap > 0 && room - gap < LEAST_STRETCH * (first + last);
  const count = isTooFine ? 0 : Math.max(isTooShort ? 0 : fitting, Math.min(rhythm.leastGaps, MOST_ASKED), 0);
  const addDash = (start: number, end: number, innerGap: number) => {
    beats.dashes.push([start, end]);
    const pieces = innerGap > 0 ? Math.min(rhythm.pieces, MOST_ASKED) : 1;
    const each = (end - start + innerGap) / pieces - innerGap;
    if (pieces <= 1 || each <= 0) return void beats.pieces.push([start, end]);
    for (let i = 0; i < pieces; i++) {
      beats.pieces.push([start + i * (each + innerGap), end - (pieces - 1 - i) * (each + innerGap)]);
    }
  };
  const [firstGap, lastGap] = joints.map((isJoint) => (isJoint ? 0 : rhythm.endInnerGap));
  if (count === 0) return addDash(from, to, Math.min(firstGap, lastGap));

  // Gaps keep their length, unless the line is so short that they would take most of it.
  const used = inkWith(count) > 0 ? Math.min(gap, (0.75 * room) / count) : Math.min(gap, room);
  const stretch = inkWith(count) > 0 ? (room - count * used) / inkWith(count) : 0;
  let at = inkWith(count) > 0 ? from + first * stretch : from + (room - used) / 2;
  addDash(from, at, firstGap);
  for (let i = 1; i <= count; i++) {
    beats.gaps.push([at, (at += used)]);
    if (i < count) addDash(at, (at += length * stretch), rhythm.innerGap);
  }
  addDash(Math.min(at, to), to, lastGap);
}

/** Joins stretches that touch, and takes others out of them. Both lists are in order. */
export function merged(stretches: Stretch[], without: Stretch[] = []): Stretch[] {
  const joined: Stretch[] = [];
  for (const [from, to] of stretches) {
    const last = joined.at(-1);
    if (last && from - last[1] < 1e-6) last[1] = to;
    else joined.push([from, to]);
  }
  const left: Stretch[] = [];
  let first = 0;
  for (const [start, to] of joined) {
    let from = start;
    while (without[first]?.[1] <= from) first++;
    for (let i = first; without[i]?.[0] < to; i++) {
      left.push([from, without[i][0]]);
      from = without[i][1];
    }
    left.push([from, to]);
  }
  return left.filter(([from, to]) => to - from > 1e-6);
}
