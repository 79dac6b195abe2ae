import { clamp, length } from '../../sim/exact-math.ts';
import { NodeHeap } from '../node-heap.ts';
import { Place, type Mesh } from './mesh.ts';
import type { Point } from './rings.ts';
import { NONE, previous, triangleOf } from './triangulation.ts';

/** The nearest point within `reach` that is free and, if an anchor is given, connected to it. */
export function nearestFree(mesh: Mesh, x: number, y: number, reach: number, anchor?: Place): Point | null {
  const { triangles, region } = mesh;
  const place = new Place();
  const works = ([px, py]: Point) =>
    mesh.locate(place, px, py) && (!anchor || mesh.areConnected(place, anchor));
  if (works([x, y])) return [x, y];
  const regions = anchor?.triangles.slice(0, anchor.count).map((triangle) => region[triangle]);
  const { west, south, east, north } = triangles.bounds;
  const heap = new NodeHeap();
  const entered = new Set<number>();
  const offer = (entry: number) => {
    const [px, py] = nearestOn(mesh.endsOf(entry), x, y);
    const distance = length(px - x, py - y);
    if (distance <= reach) heap.push(entry, distance);
  };
  const enter = (triangle: number) => {
    entered.add(triangle);
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const entry = triangles.twin[edge];
      if (entry !== NONE && !entered.has(triangleOf(entry))) offer(entry);
    }
  };
  const isWanted = (triangle: number) => regions?.includes(region[triangle]) ?? region[triangle] !== NONE;

  const home = mesh.triangleAt(clamp(x, west, east), clamp(y, south, north));
  // From outside the bounds, the first triangle may itself be the answer.
  if (isWanted(home)) for (let edge = 3 * home; edge < 3 * home + 3; edge++) offer(edge);
  enter(home);
  while (heap.size > 0) {
    const entry = heap.pop();
    const triangle = triangleOf(entry);
    if (isWanted(triangle)) return stepInside(mesh, entry, nearestOn(mesh.endsOf(entry), x, y), works);
    if (!entered.has(triangle)) enter(triangle);
  }
  return null;
}

function nearestOn([a, b]: [Point, Point], x: number, y: number): Point {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy);
  if (!(share > 0)) return a;
  if (share >= 1) return b;
  return [dy === 0 ? x : a[0] + share * dx, dx === 0 ? y : a[1] + share * dy];
}

/** Rounding can leave a point on the wrong side of a slanted wall, so it moves in by as little as will do. */
function stepInside(mesh: Mesh, wall: number, point: Point, works: (point: Point) => boolean): Point {
  const [a, b] = mesh.endsOf(wall);
  const [apex] = mesh.endsOf(previous(wall));
  const [dx, dy] = [0, 1].map((axis) => (a[axis] + b[axis] + apex[axis]) / 3 - point[axis]);
  for (let share = 0; share <= 1; share = 2 * share || Number.EPSILON) {
    const moved: Point = [point[0] + share * dx, point[1] + share * dy];
    if (works(moved)) return moved;
  }
  return a;
}
