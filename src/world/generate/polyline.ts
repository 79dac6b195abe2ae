/** Shaping and walking lines that are flat x, y lists. */
import { atan2, cos, length, lerp, sin, smoothstep, TAU } from '../../kit/sim/exact-math.ts';
import type { Random } from '../../kit/sim/random.ts';
import type { Points } from '../format/features.ts';
import { lineLength } from '../format/plane.ts';
import type { Sway } from './noise.ts';

export interface Point {
  x: number;
  y: number;
}

export function pointOf(points: Points, index: number): Point {
  return { x: points[2 * index], y: points[2 * index + 1] };
}

export function stepped({ x, y }: Point, angle: number, metres: number): Point {
  return { x: x + metres * sin(angle), y: y + metres * cos(angle) };
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.x - from.x, to.y - from.y);
}

/** The way that a line runs at one of its points. */
export function headingAt(points: Points, index: number): number {
  const last = points.length / 2 - 1;
  return bearing(pointOf(points, Math.max(0, index - 1)), pointOf(points, Math.min(last, index + 1)));
}

/** The length of each segment. */
export function spans(points: Points): number[] {
  const lengths: number[] = [];
  for (let i = 2; i < points.length; i += 2) {
    lengths.push(length(points[i] - points[i - 2], points[i + 1] - points[i - 1]));
  }
  return lengths;
}

export function valuesAlong<T>(points: Points, valueAt: (x: number, y: number) => T): T[] {
  return Array.from({ length: points.length / 2 }, (_, i) => valueAt(points[2 * i], points[2 * i + 1]));
}

/** The same line with points evenly spaced, about `stepM` apart. Its ends stay exactly where they are. */
export function evened(points: Points, stepM: number): Points {
  const lengths = spans(points);
  const total = lineLength(points);
  const count = Math.max(1, Math.round(total / stepM));
  const result = points.slice(0, 2);
  for (let i = 1, segment = 0, passed = 0; i < count; i++) {
    const along = (total * i) / count;
    while (passed + lengths[segment] < along) passed += lengths[segment++];
    const share = (along - passed) / lengths[segment];
    const at = 2 * segment;
    result.push(lerp(points[at], points[at + 2], share), lerp(points[at + 1], points[at + 3], share));
  }
  result.push(...points.slice(-2));
  return result;
}

/** Draws each entry towards its neighbours `stride` away. The ends stay put, unless the list is a ring. */
export function relaxed(values: number[], passes: number, stride = 2, ring = false): number[] {
  const count = values.length;
  const fixed = ring ? 0 : stride;
  let from = values;
  for (let pass = 0; pass < passes; pass++) {
    const to = from.slice();
    for (let i = fixed; i < count - fixed; i++) {
      to[i] = (from[(i + count - stride) % count] + 2 * from[i] + from[(i + stride) % count]) / 4;
    }
    from = to;
  }
  return from;
}

/** Bends a line by as much as `reachAt` allows, and less towards its ends. */
export function swayed(points: Points, sway: Sway, reachAt: (x: number, y: number) => number): Points {
  const last = points.length / 2 - 1;
  const bent: Points = [];
  for (let i = 0; i <= last; i++) {
    const { x, y } = pointOf(points, i);
    const reach = reachAt(x, y) * smoothstep(0, 5, Math.min(i, last - i));
    bent.push(x + reach * sway[0](x, y), y + reach * sway[1](x, y));
  }
  return bent;
}

/** The first and last index of each unbroken run of true flags. */
export function runsOf(flags: boolean[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (let i = 0; i < flags.length; i++) {
    if (!flags[i]) continue;
    if (flags[i - 1]) runs[runs.length - 1][1] = i;
    else runs.push([i, i]);
  }
  return runs;
}

/** The stretches of a line whose points all pass a test, if they have at least `leastPoints`. */
export function stretchesWhere(
  points: Points,
  leastPoints: number,
  test: (x: number, y: number) => boolean,
): Points[] {
  return runsOf(valuesAlong(points, test))
    .filter(([first, last]) => last - first + 1 >= leastPoints)
    .map(([first, last]) => points.slice(2 * first, 2 * last + 2));
}

/** A rounded, uneven ring that stays within `radius` of a point. */
export function blob(random: Random, middle: Point, radius: number): Points {
  const phases = [random.between(0, TAU), random.between(0, TAU)];
  return Array.from({ length: 20 }, (_, i) => {
    const angle = (TAU * i) / 20;
    const reach = 0.75 + 0.15 * sin(2 * angle + phases[0]) + 0.1 * sin(3 * angle + phases[1]);
    const { x, y } = stepped(middle, angle, radius * reach);
    return [x, y];
  }).flat();
}
