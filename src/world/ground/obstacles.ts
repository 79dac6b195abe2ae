/** How large walls, decks, boulders and trunks are, and their colliders. */
import { length, lerp } from '../../kit/sim/exact-math.ts';
import type { Box, Line, LineKind, Points, Spot } from '../format/features.ts';
import { boxAround, boxesTouch } from '../format/plane.ts';
import { cylinderCollider, prismCollider, type Collider } from './collider.ts';
import type { Ground } from './ground.ts';
import type { Tree } from './trees.ts';

interface BarrierSize {
  heightM: number;
  widthM: number;
  opaque: boolean;
}

/** All are low enough to jump, so no field is a trap, unless a line has a height of its own. */
export const BARRIER_SIZES: Partial<Record<LineKind, BarrierSize>> = {
  wall: { heightM: 1.1, widthM: 0.6, opaque: true },
  fence: { heightM: 1.1, widthM: 0.1, opaque: false },
  hedge: { heightM: 1.3, widthM: 0.9, opaque: true },
};
/** A barrier follows the ground in straight pieces up to this long. */
export const BARRIER_PIECE_M = 2.5;
export const DECK_THICKNESS_M = 0.5;
/** How far above the sea a pier with no heights of its own stands. */
export const PIER_RISE_M = 1;
/** Everything reaches this far underground, so that no gap opens under it on a slope. */
const FOOTING_M = 3;
const LONGEST_MITRE = 2;

export const isDeck = ({ kind, span }: Line): boolean => span === 'bridge' || kind === 'pier';

export const trunkRadius = (heightM: number): number => 0.1 + 0.013 * heightM;
export const boulderRadius = (size: number): number => 0.6 * size;

export function trunkCollider(ground: Ground, { x, y, height }: Tree): Collider {
  const foot = ground.heightAt(x, y) - FOOTING_M;
  return cylinderCollider([x, y, foot], trunkRadius(height), FOOTING_M + 0.7 * height, true);
}

export function boulderColliders(ground: Ground, { x, y, size }: Spot): Collider[] {
  const foot = ground.heightAt(x, y) - FOOTING_M;
  return [
    cylinderCollider([x, y, foot], boulderRadius(size), FOOTING_M + 0.65 * size, true),
    cylinderCollider([x, y, foot], 0.35 * size, FOOTING_M + 0.95 * size, true),
  ];
}

/** The pieces of a wall, fence or hedge that come near a box. */
export function barrierColliders(ground: Ground, { kind, points, span, height }: Line, box: Box): Collider[] {
  const size = BARRIER_SIZES[kind];
  if (!size || span) return [];
  const top = height ?? size.heightM;
  const colliders: Collider[] = [];
  for (let i = 0; i + 2 < points.length; i += 2) {
    const whole = length(points[i + 2] - points[i], points[i + 3] - points[i + 1]);
    const pieces = Math.ceil(whole / BARRIER_PIECE_M);
    const east = (points[i + 2] - points[i]) / pieces;
    const north = (points[i + 3] - points[i + 1]) / pieces;
    const sideX = (north * pieces * size.widthM) / (2 * whole);
    const sideY = (-east * pieces * size.widthM) / (2 * whole);
    for (let piece = 0; piece < pieces; piece++) {
      const x = points[i] + piece * east;
      const y = points[i + 1] + piece * north;
      if (!boxesTouch(box, boxAround(x + east / 2, y + north / 2, (BARRIER_PIECE_M + size.widthM) / 2)))
        continue;
      const ring = [sideX, sideY, east + sideX, north + sideY, east - sideX, north - sideY, -sideX, -sideY];
      const z = ground.heightAt(x, y);
      const plane = planeAlong(east, north, ground.heightAt(x + east, y + north) - z);
      colliders.push(prismCollider([x, y, z], [ring], plane(-FOOTING_M), plane(top), size.opaque));
    }
  }
  return colliders;
}

/** A bridge's or pier's deck, one slab a segment, mitred at the bends. */
export function deckColliders(ground: Ground, { points, width, heights }: Line): Collider[] {
  const sea = ground.header.seaLevel ?? -Infinity;
  const heightAt = (i: number) =>
    heights?.[i / 2] ?? Math.max(sea + PIER_RISE_M, ground.roughHeightAt(points[i], points[i + 1]));
  const colliders: Collider[] = [];
  for (let i = 0; i + 2 < points.length; i += 2) {
    const east = points[i + 2] - points[i];
    const north = points[i + 3] - points[i + 1];
    if (east === 0 && north === 0) continue;
    const [startX, startY] = rightEdge(points, i, width / 2);
    const [endX, endY] = rightEdge(points, i + 2, width / 2);
    const ring = [startX, startY, east + endX, north + endY, east - endX, north - endY, -startX, -startY];
    const plane = planeAlong(east, north, heightAt(i + 2) - heightAt(i));
    colliders.push(
      prismCollider(
        [points[i], points[i + 1], heightAt(i)],
        [ring],
        plane(-DECK_THICKNESS_M),
        plane(0),
        true,
      ),
    );
  }
  return colliders;
}

/** Parallel planes that rise by `rise` over one run east and north, and are level across it. */
function planeAlong(east: number, north: number, rise: number) {
  const scale = rise / (east * east + north * north);
  return (z: number) => ({ z, perX: east * scale, perY: north * scale });
}

/** From a line's point to its right-hand edge there. */
function rightEdge(points: Points, i: number, halfWidth: number): [x: number, y: number] {
  const direction = (from: number) => {
    const east = points[from + 2] - points[from];
    const north = points[from + 3] - points[from + 1];
    const size = length(east, north);
    return size > 0 ? [east / size, north / size] : undefined;
  };
  const before = direction(i - 2) ?? direction(i) ?? [0, 0];
  const after = direction(i) ?? before;
  const east = lerp(before[0], after[0], 0.5);
  const north = lerp(before[1], after[1], 0.5);
  const scale = halfWidth / Math.max(east * east + north * north, 1 / (LONGEST_MITRE * LONGEST_MITRE));
  return [north * scale, -east * scale];
}
