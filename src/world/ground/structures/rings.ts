/** Geometry on the rings of plans. Outer rings run anticlockwise, and the first edge is the front. */
import { clamp, cos, length, lerp, sin, TAU } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { boxOf, distanceToRings, distanceToSegment, insideRings } from '../../format/plane.ts';

export type Point2 = [x: number, y: number];

/** How far a mitred corner may run along its wall, in offsets. */
const LONGEST_MITRE = 2.5;
const SAMPLES_ACROSS = 12;

export function rectangle(width: number, depth: number): Points {
  return [width / 2, depth / 2, -width / 2, depth / 2, -width / 2, -depth / 2, width / 2, -depth / 2];
}

/** A regular polygon whose edges lie `reach` from its middle. */
export function polygon(sides: number, reach: number): Points {
  const radius = reach / cos(Math.PI / sides);
  const ring: Points = [];
  for (let i = 0; i < sides; i++) ring.push(...polar(((0.5 - i) * TAU) / sides, radius));
  return ring;
}

export function polar(bearing: number, radius: number): Point2 {
  return [radius * sin(bearing), radius * cos(bearing)];
}

export function cornersOf(ring: Points): Point2[] {
  return Array.from({ length: ring.length / 2 }, (_, i) => [ring[2 * i], ring[2 * i + 1]]);
}

export function reversed(ring: Points): Points {
  return cornersOf(ring).reverse().flat();
}

/** The unit direction of the edge that leaves a corner. Corner numbers wrap round. */
export function direction(ring: Points, corner: number): Point2 {
  const from = (2 * corner + ring.length) % ring.length;
  const to = (from + 2) % ring.length;
  const [dx, dy] = [ring[to] - ring[from], ring[to + 1] - ring[from + 1]];
  const size = length(dx, dy) || 1;
  return [dx / size, dy / size];
}

/** How far along its edges a corner moves for each metre that they move inwards. Negative if it is reflex. */
export function mitre(ring: Points, corner: number): number {
  const [ax, ay] = direction(ring, corner - 1);
  const [bx, by] = direction(ring, corner);
  return clamp((ax * by - ay * bx) / Math.max(1 + ax * bx + ay * by, 1e-6), -LONGEST_MITRE, LONGEST_MITRE);
}

/** The ring with its edges moved outwards, or inwards by a negative distance. */
export function offset(ring: Points, by: number): Points {
  return cornersOf(ring).flatMap(([x, y], i) => {
    const [dx, dy] = direction(ring, i);
    const back = by * mitre(ring, i);
    return [x + by * dy - back * dx, y - by * dx - back * dy];
  });
}

/** The part of a convex ring where a function, which must be linear, is not negative. */
export function keepWhere(ring: Points, value: (x: number, y: number) => number): Points {
  const kept: Points = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const [from, to] = [value(ring[j], ring[j + 1]), value(ring[i], ring[i + 1])];
    if (from * to < -1e-12) {
      kept.push(
        lerp(ring[j], ring[i], from / (from - to)),
        lerp(ring[j + 1], ring[i + 1], from / (from - to)),
      );
    }
    if (to >= 0 || (Math.abs(from * to) <= 1e-12 && to > -1e-6)) kept.push(ring[i], ring[i + 1]);
  }
  return kept;
}

/** How far along the line from `a` through `b` it crosses an edge, where `b` is 1. Infinity if it misses. */
export function crossing(a: Point2, b: Point2, ring: Points, edge: number): number {
  const next = (2 * edge + 2) % ring.length;
  const [x, y] = [ring[2 * edge] - a[0], ring[2 * edge + 1] - a[1]];
  const [ex, ey] = [ring[next] - ring[2 * edge], ring[next + 1] - ring[2 * edge + 1]];
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const turn = dx * ey - dy * ex;
  const share = (x * dy - y * dx) / turn;
  const along = (x * ey - y * ex) / turn;
  return share >= -1e-9 && share <= 1 + 1e-9 && along > 0 ? along : Infinity;
}

/** Whether a straight way stays inside the rings, and at least `margin` from them. */
export function isClear(rings: Points[], a: Point2, b: Point2, margin: number): boolean {
  if (distanceToRings(rings, ...a) < margin || distanceToRings(rings, ...b) < margin) return false;
  const way = [...a, ...b];
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i += 2) {
      if (crossing(a, b, ring, i / 2) <= 1) return false;
      if (distanceToSegment(way, 0, 2, ring[i], ring[i + 1]) < margin) return false;
    }
  }
  return insideRings(rings, ...a);
}

/** Points spread inside the rings, each with its distance from the nearest edge. */
export function innerPoints(rings: Points[]): { x: number; y: number; room: number }[] {
  const { west, south, east, north } = boxOf(rings[0]);
  const points = [];
  for (let row = 1; row < SAMPLES_ACROSS; row++) {
    for (let column = 1; column < SAMPLES_ACROSS; column++) {
      const [x, y] = [lerp(west, east, column / SAMPLES_ACROSS), lerp(south, north, row / SAMPLES_ACROSS)];
      if (insideRings(rings, x, y)) points.push({ x, y, room: distanceToRings(rings, x, y) });
    }
  }
  return points;
}
