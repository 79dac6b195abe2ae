import { orient2d } from 'robust-predicates';
import { requireFinite } from '../../sim/arguments.ts';

export type Point = [x: number, y: number];
/** A point as it is passed in. Anything after x and y is ignored. */
export type PointLike = ArrayLike<number>;
type Ring = readonly PointLike[];

export interface Polygon {
  outline: Ring;
  holes?: readonly Ring[];
  /** More free ground, outside the outline or inside a hole. */
  islands?: readonly Ring[];
}

const MOST_POINTS = 1_000_000;
/** Keeps the exact tests, which multiply four coordinates, from overflowing. */
const LARGEST_COORDINATE = 1e30;

/** Positive when c lies to the left of the line from a to b, and 0 only when it lies exactly on it. */
export function side(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  const up = (ax - cx) * (by - cy);
  const down = (ay - cy) * (bx - cx);
  return isClose(up, down) ? orient2d(bx, by, ax, ay, cx, cy) : up - down;
}

/** Whether rounding could have put two products, each of two differences, in the wrong order. */
export function isClose(up: number, down: number): boolean {
  return Math.abs(up - down) < 4e-16 * Math.abs(up + down);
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

export interface CleanRing {
  /** As the user would write it, such as `holes[2]`. */
  name: string;
  isHole: boolean;
  points: Point[];
}

/** Checked copies of the rings, the outline first, without the points that add nothing to their shapes. */
export function readRings(polygon: Polygon): CleanRing[] {
  const { outline, holes = [], islands = [] } = { ...polygon };
  let count = 0;
  const read = (ring: Ring, name: string, isHole: boolean): CleanRing => {
    if (!Array.isArray(ring)) throw new TypeError(`${name} must be an array of [x, y] points.`);
    count += ring.length;
    if (count > MOST_POINTS)
      throw new RangeError(`The rings must have at most ${MOST_POINTS} points in all.`);
    const points = withoutIdlePoints(Array.from(ring as Ring, (point, at) => copyOf(point, name, at)));
    const least = isHole ? 2 : 3;
    if (points.length < least) {
      throw new RangeError(`${name} must have at least ${least} corners, but it has ${points.length}.`);
    }
    return { name, isHole, points };
  };
  const readAll = (rings: readonly Ring[], name: string, isHole: boolean) => {
    if (!Array.isArray(rings)) throw new TypeError(`${name} must be an array of rings.`);
    return Array.from(rings as Ring[], (ring, index) => read(ring, `${name}[${index}]`, isHole));
  };
  return [
    read(outline, 'outline', false),
    ...readAll(holes, 'holes', true),
    ...readAll(islands, 'islands', false),
  ];
}

function copyOf(point: PointLike, ringName: string, at: number): Point {
  if (!isPoint(point)) requirePoint(`${ringName}[${at}]`, point);
  if (Math.max(Math.abs(point[0]), Math.abs(point[1])) > LARGEST_COORDINATE) {
    throw new RangeError(`${ringName}[${at}] must lie within ${LARGEST_COORDINATE} of the origin.`);
  }
  return [point[0], point[1]];
}

export function withoutIdlePoints(ring: Point[]): Point[] {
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
