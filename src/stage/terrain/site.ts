/** The heights of one chunk, from which its mesh, its paint and all that stands on it are built. */
import { clamp, lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import { TILE_CELLS, type Tile } from '../../world/format/tile.ts';
import { COVER_CODES } from '../../world/ground/covers.ts';
import { FLOOR_RISE_M, shapeGround, WATER_DROP_M } from '../../world/ground/fine-detail.ts';
import { eachSampleIn, latticeBox, type Lattice } from '../../world/ground/lattice.ts';
import { bilinear, smoothHeight } from '../../world/ground/stored-height.ts';
import { smoothNoise } from '../models/smooth-noise.ts';
import { chunkBox, distanceToBox, FINEST_LEVEL, holdsLand, landBox, type ChunkKey } from './chunk.ts';

/** Its lattice has one sample of margin all round the box. */
export interface Site extends Lattice {
  header: LandHeader;
  key: ChunkKey;
  box: Box;
  tile: Tile;
  /** Along each side of the box. */
  cells: number;
  /** The ground, also where it is under water. */
  heights: Float32Array;
  /** The ground, or the water over it. */
  surface: Float32Array;
}

/** Past the land's edge, its heights give way to invented hills over this distance. */
const BLEND_OUT_M = 900;
const OUTER_HILLS_M = 70;

/** `tile` is the chunk's own, from `tileFor`, and `top` the one that holds the whole land. */
export function surveySite(header: LandHeader, key: ChunkKey, tile: Tile, top: Tile): Site {
  const box = chunkBox(header, key);
  const cells = TILE_CELLS / 2 ** Math.max(0, FINEST_LEVEL - key.level);
  const stepM = (box.east - box.west) / cells;
  const lattice = { west: box.west - stepM, south: box.south - stepM, stepM, samples: cells + 3 };
  const fine =
    tile.level === 0 && key.level <= 0 && holdsLand(header, box) && shapeGround(header, tile, lattice);
  const heights = fine ? fine.heights : new Float32Array(lattice.samples ** 2);
  const site = {
    ...lattice,
    header,
    key,
    box,
    tile,
    cells,
    heights,
    surface: new Float32Array(heights.length),
  };

  const land = landBox(header);
  eachSampleIn(site, latticeBox(site), (sample, x, y) => {
    const outside = distanceToBox(land, x, y);
    if (outside > 0) heights[sample] = outerHeight(site, top, x, y, outside);
    else if (!fine) heights[sample] = smoothHeight(tile, x, y);
  });
  if (key.level > FINEST_LEVEL && key.level < header.levels) meetStructures(site);
  eachSampleIn(site, latticeBox(site), (sample, x, y) => {
    const lake = fine && fine.cover[sample] === COVER_CODES.water;
    const water = lake ? smoothHeight(tile, x, y) - WATER_DROP_M : -Infinity;
    site.surface[sample] = Math.max(heights[sample], water, header.seaLevel ?? -Infinity);
  });
  return site;
}

export function sampleSite(site: Lattice, values: Float32Array, x: number, y: number): number {
  return bilinear(values, site.samples, (x - site.west) / site.stepM, (y - site.south) / site.stepM);
}

export function groundAt(site: Site, x: number, y: number): number {
  return sampleSite(site, site.heights, x, y);
}

function outerHeight({ header, tile }: Site, top: Tile, x: number, y: number, outside: number): number {
  const edgeX = clamp(x, 0, header.widthM);
  const edgeY = clamp(y, 0, header.heightM);
  const broad = smoothHeight(top, edgeX, edgeY);
  const sea = header.seaLevel ?? -Infinity;
  const hills = smoothNoise(x / 2300, y / 2300, 1) + 0.35 * smoothNoise(x / 610, y / 610, 2);
  const invented =
    broad < sea ? Math.min(broad, sea - 60) : broad + OUTER_HILLS_M * hills * smoothstep(0, 90, broad - sea);
  return lerp(smoothHeight(tile, edgeX, edgeY), invented, smoothstep(0, BLEND_OUT_M, outside));
}

/** Coarse cells cut across the ground that a structure stands on, so their corners are moved to meet it. */
function meetStructures(site: Site): void {
  const { heights, samples, stepM } = site;
  const sea = site.header.seaLevel ?? -Infinity;
  const shifts = new Float32Array(heights.length);
  const weights = new Float32Array(heights.length);
  for (const { x, y, z } of site.tile.structures) {
    const column = Math.floor((x - site.west) / stepM);
    const row = Math.floor((y - site.south) / stepM);
    if (column < 0 || row < 0 || column > samples - 2 || row > samples - 2) continue;
    const shift = z - FLOOR_RISE_M - groundAt(site, x, y);
    for (const corner of [0, 1, samples, samples + 1]) {
      shifts[row * samples + column + corner] += shift;
      weights[row * samples + column + corner]++;
    }
  }
  for (let i = 0; i < heights.length; i++) {
    if (weights[i] > 0 && heights[i] > sea)
      heights[i] = Math.max(sea + 0.1, heights[i] + shifts[i] / weights[i]);
  }
}
