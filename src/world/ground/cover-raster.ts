import { ROAD_KINDS, type Area, type Features, type Line, type LineKind } from '../format/features.ts';
import { boxAround, boxesTouch } from '../format/plane.ts';
import { COVER_CODES } from './covers.ts';
import { closedLine, eachRunInside, eachSampleNear, latticeBox, type Lattice } from './lattice.ts';
import { boundingRadius, footprint } from './structures/footprint.ts';

/** A road, path or the like: full running speed, whatever grows beside it. */
export const ON_WAY = 1;
/** Too near a line or a structure for a tree to grow. */
export const KEPT_CLEAR = 2;
export const IN_STRUCTURE = 4;
/** Out of bounds to an orienteer, such as a garden, a lake or the brink of an impassable cliff. */
export const FORBIDDEN = 8;

/** A wall, fence, hedge or cliff this high cannot be jumped, and is mapped as impassable. */
const IMPASSABLE_M = 2;
const BRINK_M = 0.75;

export const isImpassable = ({ kind, height = 0 }: Line): boolean =>
  height >= IMPASSABLE_M && (kind === 'wall' || kind === 'fence' || kind === 'hedge' || kind === 'cliff');

export const WAY_KINDS: readonly LineKind[] = [...ROAD_KINDS, 'railway', 'runway', 'pier'];
const CLEARING_M = 2.2;

export interface CoverRaster extends Lattice {
  /** Indices into `COVERS`. */
  cover: Uint8Array;
  /** The index of the area that gave the cover, or -1. */
  area: Int32Array;
  flags: Uint8Array;
}

/** Samples the features of a tile of any level. */
export function paintCover(features: Features, lattice: Lattice): CoverRaster {
  const count = lattice.samples * lattice.samples;
  // One buffer, since a collection pauses for each that it frees, and a server drops hundreds of rasters a second.
  const area = new Int32Array(new ArrayBuffer(6 * count), 0, count).fill(-1);
  const cover = new Uint8Array(area.buffer, 4 * count, count).fill(COVER_CODES.rough);
  const flags = new Uint8Array(area.buffer, 5 * count, count);
  for (let index = 0; index < features.areas.length; index++) {
    const { rings, cover: kind } = features.areas[index];
    const code = COVER_CODES[kind];
    eachRunInside(lattice, rings, (from, to) => {
      for (let sample = from; sample < to; sample++) {
        cover[sample] = code;
        area[sample] = index;
      }
    });
  }
  for (const { kind, points, width, span } of features.lines) {
    if (span === 'tunnel') continue;
    // Wide enough that the nearest sample to any point of a narrow path is on it.
    const wayReach = WAY_KINDS.includes(kind) ? Math.max(width / 2, 1.5) : -1;
    eachSampleNear(lattice, points, width / 2 + CLEARING_M, (sample, distance) => {
      flags[sample] |= distance <= wayReach ? ON_WAY | KEPT_CLEAR : KEPT_CLEAR;
    });
  }
  const box = latticeBox(lattice);
  for (const structure of features.structures) {
    if (!boxesTouch(box, boxAround(structure.x, structure.y, boundingRadius(structure) + 2 * CLEARING_M)))
      continue;
    const rings = footprint(structure);
    const within = structure.clearance ? KEPT_CLEAR : IN_STRUCTURE | KEPT_CLEAR;
    eachRunInside(lattice, rings, (from, to) => {
      for (let sample = from; sample < to; sample++) flags[sample] |= within;
    });
    for (const ring of rings) {
      eachSampleNear(lattice, closedLine(ring), 2 * CLEARING_M, (sample) => (flags[sample] |= KEPT_CLEAR));
    }
  }
  const { west, south, stepM, samples } = lattice;
  const raster = { west, south, stepM, samples, cover, area, flags };
  markForbidden(features, raster);
  return raster;
}

function markForbidden({ areas, lines }: Features, raster: CoverRaster): void {
  const { area, flags } = raster;
  const forbid = (sample: number, how: Area['forbidden']) => {
    if (how === 'wholly' || (how && !(flags[sample] & ON_WAY))) flags[sample] |= FORBIDDEN;
  };
  if (areas.some(({ forbidden }) => forbidden)) {
    for (let sample = 0; sample < area.length; sample++) {
      if (area[sample] >= 0) forbid(sample, areas[area[sample]].forbidden);
    }
  }
  for (const line of lines) {
    if (line.kind !== 'cliff' || !isImpassable(line)) continue;
    eachSampleNear(raster, line.points, BRINK_M, (sample) => forbid(sample, 'off-ways'));
  }
}
