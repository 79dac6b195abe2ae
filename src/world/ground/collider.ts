/** The one shape that feet and sight lines meet: upright sides between two planes. */
import { clamp, length, lerp } from '../../kit/sim/exact-math.ts';
import type { Box, Points } from '../format/features.ts';
import { boxAround, boxOf, insideRings, shareAlong } from '../format/plane.ts';
import { planeHeight, type Body, type Plane, type Point3, type Round } from './structures/shapes.ts';

export interface Collider extends Box {
  /** With the box, these bound it in the world's own coordinates. */
  lowest: number;
  highest: number;
  /** The origin that the rings and planes are measured from. */
  x: number;
  y: number;
  z: number;
  /** None for a cylinder of `radius` about the origin. */
  rings: Points[];
  radius: number;
  bottom: Plane;
  top: Plane;
  /** It stops sight as well as feet. */
  opaque: boolean;
}

/** A cone is a stack of cylinders, each about this much narrower than the one below. */
const TIER_M = 0.15;
const MOST_TIERS = 8;

export const levelPlane = (z: number): Plane => ({ z, perX: 0, perY: 0 });

const [NO_RINGS, AT_ORIGIN] = [[], levelPlane(0)];

export function prismCollider(
  [x, y, z]: Point3,
  rings: Points[],
  bottom: Plane,
  top: Plane,
  opaque: boolean,
): Collider {
  const box = boxOf(rings[0]);
  const [west, south, east, north] = [box.west + x, box.south + y, box.east + x, box.north + y];
  let [lowest, highest] = [Infinity, -Infinity];
  for (let i = 0; i < rings[0].length; i += 2) {
    lowest = Math.min(lowest, z + planeHeight(bottom, rings[0][i], rings[0][i + 1]));
    highest = Math.max(highest, z + planeHeight(top, rings[0][i], rings[0][i + 1]));
  }
  return { west, south, east, north, lowest, highest, x, y, z, rings, radius: 0, bottom, top, opaque };
}

export function cylinderCollider(
  [x, y, z]: Point3,
  radius: number,
  height: number,
  opaque: boolean,
): Collider {
  const { west, south, east, north } = boxAround(x, y, radius);
  const [bottom, top] = [AT_ORIGIN, levelPlane(height)];
  const [lowest, highest] = [z, z + height];
  return { west, south, east, north, lowest, highest, x, y, z, rings: NO_RINGS, radius, bottom, top, opaque };
}

/** The colliders of one of a blueprint's shapes. */
export function bodyColliders(origin: Point3, body: Body): Collider[] {
  const opaque = body.role === 'solid';
  if (body.type === 'round') return tiers(origin, body, opaque);
  if (body.type === 'prism') return [prismCollider(origin, [body.ring], body.bottom, body.top, opaque)];
  return [prismCollider(origin, body.rings, levelPlane(body.bottom), levelPlane(body.top), opaque)];
}

function tiers([x, y, z]: Point3, round: Round, opaque: boolean): Collider[] {
  const { bottom, top, bottomRadius, topRadius } = round;
  const count = clamp(Math.ceil(Math.abs(topRadius - bottomRadius) / TIER_M), 1, MOST_TIERS);
  return Array.from({ length: count }, (_, tier) =>
    cylinderCollider(
      [x + round.x, y + round.y, z + lerp(bottom, top, tier / count)],
      lerp(bottomRadius, topRadius, (tier + 0.5) / count),
      (top - bottom) / count,
      opaque,
    ),
  );
}

/** What `findNearest` found: the point of a collider's plan nearest another, and its heights there. */
export const nearest = { x: 0.5, y: 0.5, distance: 0.5, bottom: 0.5, top: 0.5 };

/** Fills `nearest`. The distance is 0 for a point within the plan. */
export function findNearest(collider: Collider, worldX: number, worldY: number): void {
  const x = worldX - collider.x;
  const y = worldY - collider.y;
  const { rings, radius } = collider;
  let nearX = x;
  let nearY = y;
  let distance = 0;
  if (rings.length === 0) {
    const fromAxis = Math.sqrt(x * x + y * y);
    if (fromAxis > radius) {
      distance = fromAxis - radius;
      nearX *= radius / fromAxis;
      nearY *= radius / fromAxis;
    }
  } else if (!insideRings(rings, x, y)) {
    let least = Infinity;
    for (const ring of rings) {
      for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
        const t = shareAlong(ring, j, i, x, y);
        const edgeX = ring[j] + t * (ring[i] - ring[j]);
        const edgeY = ring[j + 1] + t * (ring[i + 1] - ring[j + 1]);
        const squared = (edgeX - x) * (edgeX - x) + (edgeY - y) * (edgeY - y);
        if (squared >= least) continue;
        least = squared;
        nearX = edgeX;
        nearY = edgeY;
      }
    }
    distance = Math.sqrt(least);
  }
  nearest.x = nearX + collider.x;
  nearest.y = nearY + collider.y;
  nearest.distance = distance;
  nearest.bottom = collider.z + planeHeight(collider.bottom, nearX, nearY);
  nearest.top = collider.z + planeHeight(collider.top, nearX, nearY);
}

/** The share of the way between two points at which the line enters a collider. Infinity if it never does. */
export function entryInto(collider: Collider, from: Point3, to: Point3): number {
  if (Math.min(from[2], to[2]) >= collider.highest || Math.max(from[2], to[2]) <= collider.lowest)
    return Infinity;
  const x = from[0] - collider.x;
  const y = from[1] - collider.y;
  const east = to[0] - from[0];
  const north = to[1] - from[1];
  // First keep the stretch that is between the planes; what is left is a question in plan.
  let enter = 0;
  let leave = 1;
  for (let side = -1; side <= 1; side += 2) {
    const plane = side < 0 ? collider.bottom : collider.top;
    const atStart = side * (from[2] - collider.z - planeHeight(plane, x, y));
    const atEnd = side * (to[2] - collider.z - planeHeight(plane, x + east, y + north));
    if (atStart >= 0 && atEnd >= 0) return Infinity;
    if (atStart > 0) enter = Math.max(enter, atStart / (atStart - atEnd));
    if (atEnd > 0) leave = Math.min(leave, atStart / (atStart - atEnd));
  }
  if (enter >= leave) return Infinity;
  const share =
    collider.rings.length > 0
      ? entryIntoRings(collider.rings, x, y, east, north, enter)
      : entryIntoCircle(collider.radius, x, y, east, north, enter);
  return share <= leave ? share : Infinity;
}

function entryIntoRings(rings: Points[], x: number, y: number, east: number, north: number, start: number) {
  if (insideRings(rings, x + start * east, y + start * north)) return start;
  let first = Infinity;
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      const sideOfJ = (ring[j] - x) * north - (ring[j + 1] - y) * east;
      const sideOfI = (ring[i] - x) * north - (ring[i + 1] - y) * east;
      if (sideOfJ > 0 === sideOfI > 0) continue;
      const edgeX = ring[i] - ring[j];
      const edgeY = ring[i + 1] - ring[j + 1];
      const share = ((ring[j] - x) * edgeY - (ring[j + 1] - y) * edgeX) / (east * edgeY - north * edgeX);
      if (share >= start && share < first) first = share;
    }
  }
  return first;
}

function entryIntoCircle(radius: number, x: number, y: number, east: number, north: number, start: number) {
  if (length(x + start * east, y + start * north) < radius) return start;
  const squared = east * east + north * north;
  const closest = -(x * east + y * north) / squared;
  const miss = length(x + closest * east, y + closest * north);
  if (!(miss < radius && closest > start)) return Infinity;
  return closest - Math.sqrt((radius * radius - miss * miss) / squared);
}
