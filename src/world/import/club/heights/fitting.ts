/** Scores a stacking of contours, and finds the best way to set one part of it against the rest. */
import type { Curve } from './curves.ts';
import type { Tie } from './ties.ts';

export interface Puzzle {
  curves: Curve[];
  ties: Tie[];
  /** Every so many contours, one is heavy. */
  cycle: number;
  /** For each curve, the evidence that it is at the heavy level of the cycle, or if negative that it is not. */
  heaviness: number[];
}

/** A part's levels become `flip * level + shift`. */
export interface Fit {
  flip: number;
  shift: number;
  score: number;
  /** By how much it beats the next best. */
  margin: number;
}

/** The middle of the band on one side of a curve. */
export const bandOf = ({ level, up }: Curve, side: number): number => level + (up * side) / 2;

export const phaseOf = (level: number, cycle: number): number => ((level % cycle) + cycle) % cycle;

/** A ray may slip through the gap in one contour, but hardly through several. */
const missCost = (levels: number) => 0.4 * Math.min(Math.abs(levels) - 1, 5);

export function move(curves: Curve[], flip: number, shift: number): void {
  for (const curve of curves) {
    curve.level = flip * curve.level + shift;
    curve.up *= flip;
  }
}

/** The evidence that some curves are the right way up. */
export const leanOf = (curves: Curve[]): number => curves.reduce((sum, { lean, up }) => sum + lean * up, 0);

export function tieScore(curves: Curve[], { a, sideA, b, sideB, weight, onward }: Tie): number {
  const miss = bandOf(curves[a], sideA) - bandOf(curves[b], sideB);
  if (miss !== 0) return -weight * missCost(miss);
  return weight - (curves[a].up * sideA * curves[b].up * sideB * onward) / 2;
}

/** For each level of the cycle, the evidence among some curves that it is the heavy one. */
export function phasesOf({ curves, cycle, heaviness }: Puzzle, members: Iterable<number>): number[] {
  const phases = Array.from({ length: cycle }, () => 0);
  for (const i of members) phases[phaseOf(curves[i].level, cycle)] += heaviness[i];
  return phases;
}

export function totalScore(puzzle: Puzzle): number {
  const { curves, ties } = puzzle;
  const tied = ties.reduce((sum, tie) => sum + tieScore(curves, tie), 0);
  return tied + leanOf(curves) / 2 + Math.max(...phasesOf(puzzle, curves.keys()));
}

/** Each of the `ties` has one end that moves. `extra` scores all else that the move changes. */
export function bestFit(
  curves: Curve[],
  ties: Tie[],
  isMoving: (curve: number) => boolean,
  extra: (flip: number, shift: number) => number,
): Fit {
  const best = { flip: 1, shift: 0, score: -Infinity, margin: 0 };
  let second = -Infinity;
  for (const flip of [1, -1]) {
    const votes = new Map<number, { weight: number; onward: number }>();
    for (const { a, sideA, b, sideB, weight, onward } of ties) {
      const [bandA, bandB] = [bandOf(curves[a], sideA), bandOf(curves[b], sideB)];
      const shift = isMoving(b) ? bandA - flip * bandB : bandB - flip * bandA;
      if (!votes.has(shift)) votes.set(shift, { weight: 0, onward: 0 });
      const vote = votes.get(shift)!;
      vote.weight += weight;
      vote.onward -= (flip * curves[a].up * sideA * curves[b].up * sideB * onward) / 2;
    }
    for (const [shift, { weight, onward }] of votes) {
      let score = weight + onward + extra(flip, shift);
      for (const [other, vote] of votes) if (other !== shift) score -= vote.weight * missCost(other - shift);
      second = Math.max(second, Math.min(best.score, score));
      if (score > best.score) Object.assign(best, { flip, shift, score });
    }
  }
  best.margin = best.score - second;
  return best;
}
