import { orient2d } from 'robust-predicates';
import { requireFinite } from '../../sim/arguments.ts';

export type Point = [x: number, y: number];
/** A point as it is passed in. Anything after x and y is ignored. */
export type PointLike = ArrayLike<number>;
export type Ring = readonly PointLike[];

export interface Polygon {
  outline: Ring;
  holes?: readonly Ring[];
}

const MOST_POINTS = 1_000_000;
/** Keeps the exact tests, which multiply four coordinates, from overflowing. */
const LARGEST_COORDINATE = 1e30;

/** Positive when c lies to the left of the line from a to b, and 0 only when it lies exactly on it. */
export function side(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return orient2d(bx, by, ax, ay, cx, cy);
}

/** Rings are numbered from the outline, which is 0. */
export function ringName(ring: number): string {
  return ring === 0 ? 'outline' : `holes[${ring - 1}]`;
}

export function requirePoint(name: string, point: PointLike): void {
  if (isPoint(point)) return;
  if (typeof point?.length !== 'number') throw new TypeError(`${name} must be a point, [x, y].`);
  requireFinite(`${name}[0]`, point[0]);
  requireFinite(`${name}[1]`, point[1]);
}

function isPoint(point: PointLike): boolean {
  return Number.isFinite(point?.[0]) && Number.isFinite(point[1]);
}

/** Checked copies of the outline and then the holes, without the points that add nothing to their shapes. */
export function readRings(polygon: Polygon): Point[][] {
  const { outline, holes = [] } = { ...polygon };
  if (!Array.isArray(holes)) throw new TypeError('holes must be an array of rings.');
  let count = 0;
  return [outline, ...(holes as Ring[])].map((ring, index) => {
    const name = ringName(index);
    if (!Array.isArray(ring)) throw new TypeError(`${name} must be an array of [x, y] points.`);
    count += ring.length;
    if (count > MOST_POINTS) throw new RangeError(`The rings must have at most ${MOST_POINTS} points in all.`);
    const points = Array.from(ring as Ring, (point, at): Point => {
      if (!isPoint(point)) requirePoint(`${name}[${at}]`, point);
      if (Math.max(Math.abs(point[0]), Math.abs(point[1])) > LARGEST_COORDINATE) {
        throw new RangeError(`${name}[${at}] must lie within ${LARGEST_COORDINATE} of the origin.`);
      }
      return [point[0], point[1]];
    });
    const kept = withoutIdlePoints(points);
    const least = index === 0 ? 3 : 2;
    if (kept.length < least) {
      throw new RangeError(`${name} must have at least ${least} corners, but it has ${kept.length}.`);
    }
    return kept;
  });
}

function withoutIdlePoints(ring: Point[]): Point[] {
  const distinct = ring.filter((point, i) => {
    const before = ring.at(i - 1)!;
    return point[0] !== before[0] || point[1] !== before[1];
  });
  return distinct.filter((b, i) => {
    const a = distinct.at(i - 1)!;
    const c = distinct[(i + 1) % distinct.length];
    const turnsBack = (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) < 0;
    return turnsBack || side(a[0], a[1], b[0], b[1], c[0], c[1]) !== 0;
  });
}

export interface Bounds {
  west: number;
  south: number;
  east: number;
  north: number;
  /** The longer side. */
  size: number;
  /** Places closer than this differ only by the rounding of their coordinates. */
  rounding: number;
}

export function boundsOf(points: Point[]): Bounds {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    west = Math.min(west, point[0]);
    east = Math.max(east, point[0]);
    south = Math.min(south, point[1]);
    north = Math.max(north, point[1]);
  }
  const size = Math.max(east - west, north - south);
  const rounding = Math.min(4 * Number.EPSILON * Math.max(-west, -south, east, north), 1e-6 * size);
  return { west, south, east, north, size, rounding };
}
