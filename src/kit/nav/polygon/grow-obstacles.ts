import { area, difference, FillRule, getBoundsPaths, union, type Path64, type Paths64 } from 'clipper2-ts';
import { requireNotNegative, requireWhole } from '../../sim/arguments.ts';
import { atan2, cos, length, sin, TAU } from '../../sim/exact-math.ts';
import { Mesh } from './mesh.ts';
import { boundsOf, readRings, withoutIdlePoints, type Bounds, type Point, type Polygon } from './rings.ts';
import { CrossingError } from './walls.ts';

export interface GrowOptions {
  /** How many sides stand in for a whole circle at the corners. 16 unless given. */
  sides?: number;
}

export interface GrownPolygon {
  outline: Point[];
  holes: Point[][];
  islands: Point[][];
}

/** Clipping works on whole numbers, and rounds each point up to three times. */
const ROUNDING_UNITS = 3;
const MOST_REPAIRS = 8;

/**
 * The ground on which the middle of a round agent can stand. The holes, which may overlap each other and the
 * outline, grow by the radius and merge, and the outline shrinks. The largest piece left is the new outline.
 */
export function growObstacles(polygon: Polygon, radius: number, options?: GrowOptions): GrownPolygon {
  const { sides = 16 } = { ...options };
  requireNotNegative('radius', radius);
  requireWhole('sides', sides, 4, 256);
  const rings = readRings(polygon);
  const bounds = boundsOf(rings.flatMap((ring) => (ring.isHole ? [] : ring.points)));
  const nothingLeft = () => new RangeError(`No ground is left for a radius of ${radius}.`);
  if (2 * radius >= bounds.size) throw nothingLeft();
  const unit = gridUnit(bounds, radius);
  const [west, south] = [bounds.west, bounds.south].map((edge) => Math.round(edge / unit) * unit);
  const inUnits = (points: Point[]) => points.map(([x, y]): Point => [(x - west) / unit, (y - south) / unit]);
  const toRing = (path: Path64) =>
    withoutIdlePoints(path.map(({ x, y }): Point => [west + x * unit, south + y * unit]));

  const hasIslands = rings.some(({ isHole }, index) => index > 0 && !isHole);
  const grounds: Paths64[] = [];
  const holes: Paths64[] = [];
  const blocked: Paths64 = [];
  for (const ring of rings) {
    const points = inUnits(ring.points);
    const inside = union([rounded(points)], FillRule.NonZero);
    // Even a radius of 0 gets a band, or rounding would part rings that touch.
    const band = bandAlong(points, radius / unit + ROUNDING_UNITS, TAU / sides);
    // Merging each hole with its own band first leaves the sweep over the whole map far fewer edges.
    const isSolid = ring.isHole && !hasIslands;
    for (const path of union(isSolid ? [...inside, ...band] : band, FillRule.Positive)) blocked.push(path);
    if (!isSolid) (ring.isHole ? holes : grounds).push(inside);
  }

  const ground = grounds.flatMap((piece, index) =>
    difference(piece, holesIn(piece, holes, index > 0), FillRule.Positive),
  );
  let free = difference(ground, blocked, FillRule.Positive);
  for (let repairs = 0; ; repairs++) {
    const [outline, ...islands] = largestFirst(free).map(toRing);
    if (!outline) throw nothingLeft();
    const grown = { outline, holes: free.filter((path) => area(path) < 0).map(toRing), islands };
    if (repairs === MOST_REPAIRS || !hasCrossing(grown)) return grown;
    // Rounding a new corner can push its sides across a neighbour. If clipping again does not mend
    // that, ever wider shavings off the ground remove the slivers in which it happens.
    const shavings = (repairs === 0 ? [] : free).flatMap((path) =>
      bandAlong(
        path.map(({ x, y }) => [x, y]),
        1 << repairs,
        TAU / 4,
      ),
    );
    free = difference(free, shavings, FillRule.Positive);
  }
}

/** The holes that bite into a piece of ground. One that holds a whole island lies under it. */
function holesIn(piece: Paths64, holes: Paths64[], isIsland: boolean): Paths64 {
  const box = getBoundsPaths(piece);
  const bites = (hole: Paths64) => {
    const { left, right, top, bottom } = getBoundsPaths(hole);
    if (right < box.left || left > box.right || bottom < box.top || top > box.bottom) return false;
    const leftOver = difference(piece, hole, FillRule.Positive).reduce((sum, path) => sum + area(path), 0);
    // Where the two share a side, rounding leaves a sliver.
    return leftOver > ROUNDING_UNITS * (box.right - box.left + box.bottom - box.top);
  };
  return (isIsland ? holes.filter(bites) : holes).flat();
}

/** A power of two, so that results convert back exactly: fine beside the radius, but never beyond a float. */
function gridUnit({ size, rounding }: Bounds, radius: number): number {
  const wanted = Math.max(Math.min(size * 3e-8, radius * 1e-4 || Infinity), size * 1e-12, 4 * rounding);
  let unit = 1;
  while (unit < wanted) unit *= 2;
  while (unit > wanted) unit /= 2;
  return unit;
}

function rounded(points: Point[]): Path64 {
  return points.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) }));
}

function largestFirst(paths: Paths64): Paths64 {
  const sized = paths.map((path) => ({ path, size: area(path) })).filter(({ size }) => size > 0);
  return sized.sort((a, b) => b.size - a.size).map(({ path }) => path);
}

/** A ring, moved right going one way and right coming back, bounds the band along it. */
function bandAlong(ring: Point[], gap: number, widestStep: number): Paths64 {
  return [ring, ring.toReversed()].map((way) => rounded(movedRight(way, gap, widestStep)));
}

/** Corners are rounded from outside the true arc, so the clearance is never less than `gap`. */
function movedRight(ring: Point[], gap: number, widestStep: number): Point[] {
  const rightOf = (a: Point, b: Point) => {
    const size = length(b[0] - a[0], b[1] - a[1]);
    return [(b[1] - a[1]) / size, (a[0] - b[0]) / size];
  };
  const distinct = ring.filter((point, i) => point.some((value, axis) => value !== ring.at(i - 1)![axis]));
  return distinct.flatMap((point, i): Point[] => {
    const [x, y] = point;
    const [ax, ay] = rightOf(distinct.at(i - 1)!, point);
    const [bx, by] = rightOf(point, distinct[(i + 1) % distinct.length]);
    const leftward = ax * by - ay * bx;
    if (leftward < 0) return [[x + ax * gap, y + ay * gap], point, [x + bx * gap, y + by * gap]];
    const turn = atan2(Math.abs(leftward), ax * bx + ay * by);
    const steps = Math.max(1, Math.ceil(turn / widestStep - 1e-6));
    const reach = gap / cos(turn / steps / 2);
    return Array.from({ length: steps }, (_, step) => {
      const angle = ((step + 0.5) * turn) / steps;
      const [along, across] = [reach * cos(angle), reach * sin(angle)];
      return [x + ax * along - ay * across, y + ay * along + ax * across];
    });
  });
}

function hasCrossing(polygon: Polygon): boolean {
  try {
    new Mesh(readRings(polygon));
    return false;
  } catch (error) {
    if (error instanceof CrossingError) return true;
    throw error;
  }
}
