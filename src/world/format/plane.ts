/** Geometry on flat x, y lists. */
import { clamp, length } from '../../kit/sim/exact-math.ts';
import type { Box, Points } from './features.ts';

export function boxAround(x: number, y: number, radius: number): Box {
  return { west: x - radius, south: y - radius, east: x + radius, north: y + radius };
}

export function grownBox(box: Box, by: number): Box {
  return { west: box.west - by, south: box.south - by, east: box.east + by, north: box.north + by };
}

export function boxesTouch(a: Box, b: Box): boolean {
  return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

export function boxOf(points: Points): Box {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (let i = 0; i < points.length; i += 2) {
    box.west = Math.min(box.west, points[i]);
    box.east = Math.max(box.east, points[i]);
    box.south = Math.min(box.south, points[i + 1]);
    box.north = Math.max(box.north, points[i + 1]);
  }
  return box;
}

/** Positive for an anticlockwise ring. */
export function ringArea(ring: Points): number {
  let twice = 0;
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    twice += (ring[j] - ring[i]) * (ring[j + 1] + ring[i + 1]);
  }
  return twice / 2;
}

export function lineLength(points: Points): number {
  let total = 0;
  for (let i = 2; i < points.length; i += 2) {
    total += length(points[i] - points[i - 2], points[i + 1] - points[i - 1]);
  }
  return total;
}

/** By the even-odd rule. */
export function insideRings(rings: Points[], x: number, y: number): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      if (ring[i + 1] > y === ring[j + 1] > y) continue;
      const crossing = ring[i] + ((y - ring[i + 1]) * (ring[j] - ring[i])) / (ring[j + 1] - ring[i + 1]);
      if (x < crossing) inside = !inside;
    }
  }
  return inside;
}

/** How far along the segment from point `a` to point `b` (offsets into the list) x, y is nearest, 0 to 1. */
export function shareAlong(points: Points, a: number, b: number, x: number, y: number): number {
  const dx = points[b] - points[a];
  const dy = points[b + 1] - points[a + 1];
  const squared = dx * dx + dy * dy;
  return squared === 0 ? 0 : clamp(((x - points[a]) * dx + (y - points[a + 1]) * dy) / squared, 0, 1);
}

export function distanceToSegment(points: Points, a: number, b: number, x: number, y: number): number {
  const t = shareAlong(points, a, b, x, y);
  return length(
    points[a] + t * (points[b] - points[a]) - x,
    points[a + 1] + t * (points[b + 1] - points[a + 1]) - y,
  );
}

export function distanceToLine(points: Points, x: number, y: number): number {
  let nearest = Infinity;
  for (let i = 2; i < points.length; i += 2) {
    nearest = Math.min(nearest, distanceToSegment(points, i - 2, i, x, y));
  }
  return nearest;
}

export function distanceToRings(rings: Points[], x: number, y: number): number {
  let nearest = Infinity;
  for (const ring of rings) {
    nearest = Math.min(
      nearest,
      distanceToLine(ring, x, y),
      distanceToSegment(ring, ring.length - 2, 0, x, y),
    );
  }
  return nearest;
}

/** The part of a ring inside a box. Separate parts stay joined along the box's edge. */
export function clipRing(ring: Points, box: Box): Points {
  const across = cutRing(cutRing(ring, 0, box.west, 1), 0, box.east, -1);
  return cutRing(cutRing(across, 1, box.south, 1), 1, box.north, -1);
}

function cutRing(ring: Points, axis: 0 | 1, limit: number, side: 1 | -1): Points {
  const kept: Points = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const from = (ring[j + axis] - limit) * side;
    const to = (ring[i + axis] - limit) * side;
    if (from < 0 !== to < 0) {
      const t = from / (from - to);
      kept.push(ring[j] + t * (ring[i] - ring[j]), ring[j + 1] + t * (ring[i + 1] - ring[j + 1]));
    }
    if (to >= 0) kept.push(ring[i], ring[i + 1]);
  }
  return kept;
}

/** The numbers of the points that keep a line within `tolerance` of itself (Douglas and Peucker). */
export function essentialPoints(points: Points, tolerance: number): number[] {
  const kept = [0];
  const pending = [points.length / 2 - 1];
  while (pending.length > 0) {
    const first = kept[kept.length - 1];
    const last = pending[pending.length - 1];
    let farthest = -1;
    let widest = tolerance;
    for (let i = first + 1; i < last; i++) {
      const gap = distanceToSegment(points, 2 * first, 2 * last, points[2 * i], points[2 * i + 1]);
      if (gap > widest) {
        widest = gap;
        farthest = i;
      }
    }
    if (farthest < 0) kept.push(pending.pop()!);
    else pending.push(farthest);
  }
  return kept;
}

export function pickPoints(points: Points, numbers: number[]): Points {
  const picked: Points = [];
  for (const i of numbers) picked.push(points[2 * i], points[2 * i + 1]);
  return picked;
}

export function simplify(points: Points, tolerance: number): Points {
  return pickPoints(points, essentialPoints(points, tolerance));
}
