/** Turns a rough route into a road's line and levels. */
import { clamp, cos, length, sin } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { evened, relaxed, spans } from '../polyline.ts';
import type { RoadClass } from './classes.ts';

export const STEP_M = 5;

/** Rounds the bends, and swells each hairpin to a radius that wheels can take. */
export function align(rough: Points, { smoothing, hairpinRadiusM }: RoadClass): Points {
  let points = evened(relaxed(evened(rough, STEP_M), smoothing), STEP_M);
  const halfTurn = Math.round((Math.PI * hairpinRadiusM) / STEP_M);
  const chords = Array.from(
    { length: 2 * halfTurn },
    (_, apart) => 1.9 * hairpinRadiusM * sin((Math.min(apart, halfTurn) * STEP_M) / (2 * hairpinRadiusM)),
  );
  for (let round = 0; round < 14 && pushApart(points, chords); round++) {
    points = evened(relaxed(points, 1), STEP_M);
  }
  // A hook at a fixed end has no room to swell, so it is ironed out.
  while (hasKink(points, cos(STEP_M / (1.7 * hairpinRadiusM)))) points = evened(relaxed(points, 2), STEP_M);
  return points;
}

function hasKink(points: Points, leastStraightness: number): boolean {
  const lengths = spans(points);
  return lengths.some((span, i) => {
    const chord = length(points[2 * i + 2] - points[2 * i - 2], points[2 * i + 3] - points[2 * i - 1]);
    return i > 0 && chord / (span + lengths[i - 1]) < leastStraightness;
  });
}

/** Keeps points that are `n` apart along the line at least `chords[n]` apart on the ground. */
function pushApart(points: Points, chords: number[]): boolean {
  const last = points.length - 2;
  let moved = false;
  for (let a = 0; a < last; a += 2) {
    for (let apart = 2, b = a + 4; apart < chords.length && b <= last; apart++, b += 2) {
      const [east, north] = [points[b] - points[a], points[b + 1] - points[a + 1]];
      const gap = length(east, north);
      if (gap > chords[apart] - 0.3 || gap === 0) continue;
      const push = (0.3 * (chords[apart] - gap)) / gap;
      if (a > 0) [points[a], points[a + 1]] = [points[a] - push * east, points[a + 1] - push * north];
      if (b < last) [points[b], points[b + 1]] = [points[b] + push * east, points[b + 1] + push * north];
      moved = true;
    }
  }
  return moved;
}

export interface Levels {
  /** The ground at each point, and the lowest that the road may lie there. */
  ground: number[];
  least: number[];
  /** The heights of the ways that it joins. */
  first?: number;
  last?: number;
}

/** Heights that balance cutting against banking within the gradient. Undefined if the ends are too far apart. */
export function grade(
  points: Points,
  road: RoadClass,
  { ground, least, first, last }: Levels,
): number[] | undefined {
  const rises = spans(points).map((span) => span * road.steepest);
  const wanted = relaxed(ground, Math.ceil(road.smoothing / 2), 1);
  const ends = (free: number) =>
    ground.map((_, i) => (i === 0 ? first : i === rises.length ? last : free) ?? free);
  const lowest = cover(least, rises, 1);
  const [floor, ceiling] = [cover(ends(-Infinity), rises, 1), cover(ends(Infinity), rises, -1)];
  if (floor[0] > ceiling[0]) return undefined;
  const ease = (heights: number[]) => {
    const [filled, cut] = [cover(heights, rises, 1), cover(heights, rises, -1)];
    return filled.map((high, i) => clamp(Math.max((high + cut[i]) / 2, lowest[i]), floor[i], ceiling[i]));
  };
  // Rounding the crests can steepen a short step in a tight bend, so the limit is applied again.
  return ease(relaxed(ease(wanted), 2, 1));
}

/** The lowest profile over the heights (or with -1 the highest under them) that changes by no more than `rises`. */
function cover(heights: number[], rises: number[], side: 1 | -1): number[] {
  const result = heights.map((height) => side * height);
  for (let i = 1; i < result.length; i++) result[i] = Math.max(result[i], result[i - 1] - rises[i - 1]);
  for (let i = result.length - 2; i >= 0; i--) result[i] = Math.max(result[i], result[i + 1] - rises[i]);
  return result.map((height) => side * height);
}
