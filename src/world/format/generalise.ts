/** Chooses and simplifies the features that a tile of a given box and level holds. */
import { length } from '../../kit/sim/exact-math.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { boundingRadius } from '../ground/structures/footprint.ts';
import type { Area, Box, Features, Line, LineKind, Structure } from './features.ts';
import {
  boxAround,
  boxesTouch,
  clipRing,
  essentialPoints,
  grownBox,
  pickPoints,
  ringArea,
  simplify,
} from './plane.ts';

/** The coarsest cell, in metres, at which each kind of line is still kept. */
const LINE_REACH_M: Record<LineKind, number> = {
  'main-road': Infinity,
  road: Infinity,
  railway: Infinity,
  runway: Infinity,
  stream: 128,
  track: 64,
  'power-line': 64,
  pier: 64,
  cliff: 32,
  path: 32,
  gully: 16,
  'earth-bank': 16,
  'earth-wall': 16,
  wall: 16,
  fence: 16,
  hedge: 16,
};
const SPOT_REACH_M = 16;
const SMALL_STRUCTURE_REACH_M = 32;

export function clipFeatures(features: Features, box: Box): Features {
  return {
    areas: features.areas.flatMap((area) =>
      keepRings(
        area,
        area.rings.map((ring) => clipRing(ring, box)),
        0,
      ),
    ),
    lines: features.lines.flatMap((line) => piecesIn(line, grownBox(box, line.width / 2))),
    spots: features.spots.filter(({ x, y, size }) => boxesTouch(box, boxAround(x, y, size))),
    structures: features.structures.filter((it) =>
      boxesTouch(box, boxAround(it.x, it.y, boundingRadius(it))),
    ),
  };
}

/** What is worth keeping above level 0, where heights are `cellM` apart. */
export function generalise(features: Features, cellM: number): Features {
  const tolerance = cellM / 12;
  return {
    areas: features.areas.flatMap((area) =>
      keepRings(
        area,
        area.rings.map((ring) => simplify(ring, tolerance)),
        (cellM * cellM) / 6,
      ),
    ),
    lines: features.lines
      .filter((line) => cellM <= LINE_REACH_M[line.kind])
      .map((line) => {
        if (line.kind === 'power-line') return line;
        const kept = essentialPoints(line.points, tolerance / 2);
        return { ...line, points: pickPoints(line.points, kept), heights: pickHeights(line, kept) };
      }),
    spots: cellM <= SPOT_REACH_M ? features.spots : [],
    structures: features.structures.filter((structure) => showsAt(structure, cellM)),
  };
}

function showsAt(structure: Structure, cellM: number): boolean {
  if (cellM <= SMALL_STRUCTURE_REACH_M || STRUCTURE_TYPES[structure.kind].landmark) return true;
  return Math.max(structure.height * 2, boundingRadius(structure)) > cellM / 5;
}

function pickHeights({ heights }: Line, numbers: number[]): number[] | undefined {
  return heights && numbers.map((i) => heights[i]);
}

function keepRings(area: Area, rings: Area['rings'], leastArea: number): Area[] {
  const kept = rings.filter((ring) => ring.length >= 6 && Math.abs(ringArea(ring)) > leastArea);
  return kept.length > 0 ? [{ ...area, rings: kept }] : [];
}

/** Segments are kept whole, so that neighbouring tiles hold the very same geometry. */
function piecesIn(line: Line, box: Box): Line[] {
  const { points } = line;
  const pieces: Line[] = [];
  let along = line.along ?? 0;
  let piece: Line | undefined;
  for (let i = 0; i + 2 < points.length; i += 2) {
    const x = points[i];
    const y = points[i + 1];
    const nextX = points[i + 2];
    const nextY = points[i + 3];
    const touches =
      Math.max(x, nextX) >= box.west &&
      Math.min(x, nextX) <= box.east &&
      Math.max(y, nextY) >= box.south &&
      Math.min(y, nextY) <= box.north;
    if (touches) {
      if (!piece) {
        piece = { ...line, along, points: [x, y], heights: pickHeights(line, [i / 2]) };
        pieces.push(piece);
      }
      piece.points.push(nextX, nextY);
      piece.heights?.push(line.heights![i / 2 + 1]);
    } else piece = undefined;
    along += length(nextX - x, nextY - y);
  }
  return pieces;
}
