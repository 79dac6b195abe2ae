/**
 * Pitched roofs over any plan. The plan is cut into convex pieces along the bisectors of its reflex corners,
 * where valleys run, and over each piece the roof is the lowest of the planes that rise from its eaves.
 */
import type { Points } from '../../../format/features.ts';
import { insideRings, ringArea } from '../../../format/plane.ts';
import type { Draft } from '../draft.ts';
import { cornersOf, crossing, direction, keepWhere, mitre, offset, type Point2 } from '../rings.ts';
import { planeHeight, type Finish, type Plane, type Point3 } from '../shapes.ts';
import { CEILING } from '../style.ts';
import { darker, ROOF_M } from './roofs.ts';

interface Piece {
  corners: Point2[];
  /** For the edge that leaves each corner: whether the roof rises from it. */
  eaves: boolean[];
}

/** A face's plane is the distance from its eaves, so a slope of 1. */
export interface Face {
  ring: Points;
  plane: Plane;
}

/** Nothing, if the ring crosses itself. `gables` are the numbers of the edges from which no roof rises. */
export function roofFaces(ring: Points, gables: number[] = []): Face[] | undefined {
  const corners = cornersOf(ring);
  const pending: Piece[] = [{ corners, eaves: corners.map((_, i) => !gables.includes(i)) }];
  const faces: Face[] = [];
  for (let cuts = 0; pending.length > 0; cuts++) {
    const piece = pending.pop()!;
    const flat = piece.corners.flat();
    if (ringArea(flat) < -0.01 || cuts > ring.length) return undefined;
    const reflex = piece.corners.findIndex((_, i) => mitre(flat, i) < -1e-4);
    if (reflex < 0) faces.push(...envelope(piece));
    else {
      const halves = cutAt(piece, reflex);
      if (!halves) return undefined;
      pending.push(...halves);
    }
  }
  return faces;
}

function cutAt(piece: Piece, corner: number): Piece[] | undefined {
  const corners = [...piece.corners.slice(corner), ...piece.corners.slice(0, corner)];
  const eaves = [...piece.eaves.slice(corner), ...piece.eaves.slice(0, corner)];
  const ring = corners.flat();
  const [[ax, ay], [bx, by], [x, y]] = [direction(ring, -1), direction(ring, 0), corners[0]];
  const [dx, dy] = [-ay - by, ax + bx];
  let [edge, nearest] = [-1, Infinity];
  for (let i = 1; i < corners.length - 1; i++) {
    const along = crossing([x, y], [x + dx, y + dy], ring, i);
    if (along < nearest) [edge, nearest] = [i, along];
  }
  if (edge < 0) return undefined;
  const hit: Point2 = [x + nearest * dx, y + nearest * dy];
  return [
    { corners: [...corners.slice(0, edge + 1), hit], eaves: [...eaves.slice(0, edge + 1), false] },
    { corners: [hit, ...corners.slice(edge + 1), corners[0]], eaves: [...eaves.slice(edge), false] },
  ].map(withoutStubs);
}

/** A cut that ends on a corner leaves an edge of no length, which has no direction. */
function withoutStubs({ corners, eaves }: Piece): Piece {
  const kept = corners.map(([x, y], i) => {
    const next = corners[(i + 1) % corners.length];
    return Math.abs(next[0] - x) + Math.abs(next[1] - y) > 1e-6;
  });
  return { corners: corners.filter((_, i) => kept[i]), eaves: eaves.filter((_, i) => kept[i]) };
}

function envelope({ corners, eaves }: Piece): Face[] {
  const whole = corners.flat();
  const planes = corners.flatMap(([x, y], i): Plane[] => {
    const [dx, dy] = direction(whole, i);
    return eaves[i] ? [{ z: dy * x - dx * y, perX: -dy, perY: dx }] : [];
  });
  if (planes.length === 0) return [{ ring: whole, plane: { z: 0, perX: 0, perY: 0 } }];
  return planes.flatMap((plane) => {
    let ring = whole;
    for (const other of planes) {
      if (other !== plane)
        ring = keepWhere(ring, (x, y) => planeHeight(other, x, y) - planeHeight(plane, x, y));
    }
    return ringArea(ring) > 0.01 ? [{ ring, plane }] : [];
  });
}

/** The greatest distance of any face from its eaves. */
export function roofReach(faces: Face[]): number {
  return Math.max(
    ...faces.flatMap(({ ring, plane }) => cornersOf(ring).map((at) => planeHeight(plane, ...at))),
  );
}

/** Raises faces from `eaves` to `top`. Whatever stands upright, such as a gable, is finished as `wall`. */
export function raiseRoof(
  draft: Draft,
  faces: Face[],
  [eaves, top]: [number, number],
  cover: Finish,
  wall: Finish,
): void {
  const pitch = (top - eaves - ROOF_M) / roofReach(faces);
  const ridges = darker(cover);
  for (const { ring, plane } of faces) {
    const raised = {
      z: eaves + ROOF_M + pitch * plane.z,
      perX: pitch * plane.perX,
      perY: pitch * plane.perY,
    };
    const corners = cornersOf(ring).map(([x, y]): Point3 => [x, y, planeHeight(raised, x, y)]);
    if (draft.near) draft.prism(ring, eaves - 0.02, raised, cover, { edges: wall, underside: CEILING });
    else draft.panel(corners, cover);
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % corners.length];
      if (Math.max(from[2], to[2]) < eaves + ROOF_M + 0.01) return;
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const [beyondX, beyondY] = [x + 0.01 * (to[1] - from[1]), y - 0.01 * (to[0] - from[0])];
      const beyond = faces.find((face) => insideRings([face.ring], beyondX, beyondY));
      const step = beyond ? planeHeight(plane, x, y) - planeHeight(beyond.plane, x, y) : Infinity;
      if (step > 0.05) {
        if (draft.near) draft.beam(from, to, 0.26, ridges);
        else draft.panel([[from[0], from[1], eaves], [to[0], to[1], eaves], to, from], wall);
      } else if (draft.near && from[0] + 0.7 * from[1] < to[0] + 0.7 * to[1]) {
        const folds =
          planeHeight(plane, beyondX, beyondY) - planeHeight(beyond!.plane, beyondX, beyondY) > 1e-3;
        if (folds && step > -0.05) draft.beam(from, to, 0.17, ridges);
      }
    });
  }
}

/** A hipped roof, or a pyramid, over a convex ring. */
export function hipRoof(
  draft: Draft,
  ring: Points,
  heights: [number, number],
  cover: Finish,
  overhang = 0.45,
): void {
  raiseRoof(draft, roofFaces(offset(ring, overhang))!, heights, cover, darker(cover));
}
