/** The heights of one chunk, from which its mesh, its paint and all that stands on it are built. */

import type { Box } from '../../world/format/features.ts';
import type { LandHeader } from '../../world/format/land.ts';
import { TILE_CELLS, type Tile } from '../../world/format/tile.ts';
import { COVER_CODES } from '../../world/ground/covers.ts';
import { FLOOR_RISE_M, shapeGround, WATER_DROP_M } from '../../world/ground/fine-detail.ts';
import { eachSampleIn, latticeBox, type Lattice } from '../../world/ground/lattice.ts';
import { bilinear, smoothHeight } from '../../world/ground/stored-height.ts';

import { chunkBox, distanceToBox, FINEST_LEVEL, holdsLand, landBox, type ChunkKey } from './chunk.ts';
import { surroundHeight } from './surround.ts';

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
    if (distanceToBox(land, x, y) > 0) heights[sample] = surroundHeight(header, tile, top, x, y);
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
