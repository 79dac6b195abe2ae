/**
 * Two contours that face each other bound one band of ground, whichever way it slopes. Usually they are a
 * step apart, but across a ridge or a valley they are level.
 */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { findGaps, tangentAt, type Curve, type End } from './curves.ts';
import { LineFinder, type Hit } from './line-finder.ts';

/** Sides are 1 for the left and -1 for the right. */
export interface Tie {
  a: number;
  sideA: number;
  b: number;
  sideB: number;
  /** The evidence that the two sides are one band. */
  weight: number;
  /** The further evidence that the ground keeps rising across it, or if negative that it turns. */
  onward: number;
}

const FARTHEST_MM = 60;
const POINTS_PER_RAY = 2;
const GAP_WEIGHT = 3;
/** At 1 or less, folding a slope back on itself costs too little beside mending a few stray ties. */
const ONWARD = 1.3;

/** Ties among curves, but not across `cliffs`, where contours are left out. Streams lie where the ground turns. */
export function findTies(curves: Curve[], cliffs: Points[], streams: Points[], metresPerMm: number): Tie[] {
  const finder = new LineFinder([...curves.map(({ points }) => points), ...cliffs], 2 * metresPerMm);
  const streamFinder = streams.length > 0 ? new LineFinder(streams, 2 * metresPerMm) : undefined;
  const [nearM, farM] = [0.01 * metresPerMm, FARTHEST_MM * metresPerMm];
  const ties = new Map<number, Tie>();
  for (const [a, { points, lengthM, kind }] of curves.entries()) {
    const count = points.length / 2;
    const stepM = (POINTS_PER_RAY * lengthM) / count;
    for (let i = 1; i < count - 1; i += POINTS_PER_RAY) {
      const [x, y] = [points[2 * i], points[2 * i + 1]];
      const [alongX, alongY] = tangentAt(points, i);
      const cast = (side: number, fromM: number) =>
        finder.cast(x, y, -side * alongY, side * alongX, fromM, farM);
      const hits = [kind === 'shore' ? undefined : cast(-1, nearM), cast(1, nearM)];
      for (const [k, hit] of hits.entries()) {
        if (!hit || hit.line === a || hit.line >= curves.length) continue;
        const [side, sideB] = [2 * k - 1, Math.sign(hit.sine)];
        if (curves[hit.line].kind === 'shore' && sideB < 0) continue;
        const stream = streamFinder?.cast(x, y, -side * alongY, side * alongX, 0, hit.distance);
        const beyond = (cast(side, hit.distance + nearM)?.distance ?? Infinity) - hit.distance;
        const isValley = stream && Math.abs(stream.sine) > 0.7;
        const weight = stepM / (hit.distance + metresPerMm);
        const tie = tieOf(ties, a, side, hit.line, sideB);
        tie.weight += weight;
        tie.onward += weight * (isValley ? -0.5 : steadiness(hit, hits[1 - k]?.distance ?? Infinity, beyond));
      }
    }
  }
  // Rays side by side tell much the same thing, so their evidence does not simply add up.
  for (const tie of ties.values()) {
    const kinds = [curves[tie.a].kind, curves[tie.b].kind];
    const share = tie.onward / tie.weight;
    tie.weight = 2 * Math.log1p(tie.weight);
    tie.onward = tie.weight * (kinds.includes('shore') ? Math.max(share, 0.4) : ONWARD * share);
  }
  holdToShores(curves, [...ties.values()]);
  const isClear = (from: End, to: End) => {
    const gapM = Math.hypot(to.x - from.x, to.y - from.y);
    const hit =
      gapM > nearM &&
      finder.cast(from.x, from.y, (to.x - from.x) / gapM, (to.y - from.y) / gapM, nearM, gapM - nearM);
    return !hit || hit.line >= curves.length;
  };
  const bridges = findGaps(curves, metresPerMm, isClear).flatMap(([from, to, confidence]) =>
    (from.curve === to.curve ? [] : [1, -1]).map((sideA) => ({
      a: from.curve,
      sideA,
      b: to.curve,
      sideB: from.isStart === to.isStart ? -sideA : sideA,
      weight: GAP_WEIGHT * confidence,
      onward: -GAP_WEIGHT * confidence,
    })),
  );
  return [...ties.values(), ...bridges];
}

/** Land rises from a large water however far off its first contours are, so their ties carry the shore's whole evidence. */
function holdToShores(curves: Curve[], ties: Tie[]): void {
  const toShores = ties.filter(({ a, b }) => curves[a].kind !== 'shore' && curves[b].kind === 'shore');
  const totals = new Map<number, number>();
  for (const { b, onward } of toShores) totals.set(b, (totals.get(b) ?? 0) + onward);
  for (const tie of toShores) {
    const scale = Math.max(1, curves[tie.b].lean / totals.get(tie.b)!);
    tie.weight *= scale;
    tie.onward *= scale;
  }
}

/** On one slope, contours run side by side at a steady spacing. From below 0 to 1. */
function steadiness({ distance, sine }: Hit, behindM: number, beyondM: number): number {
  const widening = Math.log(
    distance / Math.sqrt(Math.min(behindM, 2 * distance) * Math.min(beyondM, 2 * distance)),
  );
  return sine ** 4 * clamp(1 - widening, 0, 1) * 1.25 - 0.25;
}

function tieOf(ties: Map<number, Tie>, a: number, sideA: number, b: number, sideB: number): Tie {
  if (a > b) return tieOf(ties, b, sideB, a, sideA);
  const key = (a * 2 ** 24 + b) * 4 + (sideA + 1) + (sideB + 1) / 2;
  if (!ties.has(key)) ties.set(key, { a, sideA, b, sideB, weight: 0, onward: 0 });
  return ties.get(key)!;
}
