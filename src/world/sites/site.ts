import { cos, length, sin, TAU } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';
import type { LineKind, Points, Spot } from '../format/features.ts';
import { simplify } from '../format/plane.ts';
import type { Point } from '../generate/polyline.ts';
import { sideOf, SIDES } from './sides.ts';

/** Somewhere at a feature that a marker or a flag could stand. */
export interface Nook extends Point {
  side?: (typeof SIDES)[number];
  /** Of a structure. */
  part?: 'corner' | 'behind';
  /** In place of its site's. */
  feature?: string;
}

/** One feature that the map shows, and that an orienteer could name. */
export interface Site extends Point {
  feature: string;
  /** 0 for the best controls, and about 3 for the vaguest. */
  rank: number;
  /** The best first. */
  nooks: Nook[];
  /** The way that a corner or an end points. */
  pointing?: Point;
  /** What crosses or joins here. */
  lines?: LineKind[];
  spot?: Spot;
}

export interface Corner extends Point {
  /** The unit vector that halves the corner, pointing into it. */
  inward: Point;
}

const COMPASS = SIDES.map((_, i) => ({ x: sin((TAU * i) / SIDES.length), y: cos((TAU * i) / SIDES.length) }));
/** Turns from the first side, so that any first few lie well apart. */
const SPREAD = [0, 4, 2, 6, 1, 5, 3, 7];
const ORIGIN = { x: 0, y: 0 };

export function site({ x, y }: Point, feature: string, rank: number, nooks: Nook[] = [{ x, y }]): Site {
  return { x, y, feature, rank, nooks };
}

/** In [0, 1), and the same whenever it is asked of a place. */
export function whimAt({ x, y }: Point, salt = 0): number {
  return hashUnit(Math.round(4 * x), Math.round(4 * y), salt);
}

/** Nooks on so many sides of a point. Unless `firstWay` says where to start, whim does. */
export function sidesOf(middle: Point, radiusM: number, count: number, firstWay?: Point): Nook[] {
  const first = firstWay
    ? SIDES.indexOf(sideOf(ORIGIN, firstWay))
    : Math.floor(whimAt(middle) * SIDES.length);
  const { x, y } = middle;
  return SPREAD.slice(0, count).map((turn) => {
    const side = (first + turn) % SIDES.length;
    return { x: x + radiusM * COMPASS[side].x, y: y + radiusM * COMPASS[side].y, side: SIDES[side] };
  });
}

export function moved(from: Point, way: Point, metres: number): Point {
  return { x: from.x + way.x * metres, y: from.y + way.y * metres };
}

/** The nook that lies one way from a point, named for that side. */
export function beside(from: Point, way: Point, metres: number): Nook {
  const at = moved(from, way, metres);
  return { x: at.x, y: at.y, side: sideOf(from, at) };
}

export function towards(from: Point, to: Point): Point {
  const apart = length(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

export const reversed = ({ x, y }: Point): Point => ({ x: -x, y: -y });

export function rightOf({ x, y }: Point): Point {
  return { x: y, y: -x };
}

export interface Sharpness {
  /** Wiggles smaller than this do not count. */
  toleranceM: number;
  leastArmM: number;
  /** The cosine of the least turn. */
  straightest: number;
}

/** The bends of a line that stand out on a map. */
export function cornersOf(line: Points, { toleranceM, leastArmM, straightest }: Sharpness): Corner[] {
  const points = simplify(line, toleranceM);
  const corners: Corner[] = [];
  for (let i = 2; i + 2 < points.length; i += 2) {
    const [x, y] = [points[i], points[i + 1]];
    const [backX, backY, onX, onY] = [
      points[i - 2] - x,
      points[i - 1] - y,
      points[i + 2] - x,
      points[i + 3] - y,
    ];
    const [back, on] = [length(backX, backY), length(onX, onY)];
    if (Math.min(back, on) < leastArmM || -(backX * onX + backY * onY) > straightest * back * on) continue;
    corners.push({
      x,
      y,
      inward: towards(ORIGIN, { x: backX / back + onX / on, y: backY / back + onY / on }),
    });
  }
  return corners;
}
