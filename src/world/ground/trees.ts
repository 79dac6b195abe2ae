/** The unmapped trees and bushes that a cover implies. Like the fine detail, this is part of world format 1. */
import { cos, sin } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';
import { COVERS, type Box, type Cover } from '../format/features.ts';
import type { LandHeader } from '../format/land.ts';
import { owns, type Tile } from '../format/tile.ts';
import { KEPT_CLEAR, type CoverRaster } from './cover-raster.ts';
import { COVER_TYPES } from './covers.ts';
import { nearestSample } from './lattice.ts';
import { storedHeight } from './stored-height.ts';

export interface Tree {
  x: number;
  y: number;
  height: number;
  /** The cover that it grows in, which picks its species. Undefined for a mapped lone tree. */
  cover: Cover | undefined;
  /** In [0, 1), for variations. */
  variety: number;
}

const WILD_SPACING_M = 6;
const ORCHARD_SPACING_M = 9;
/** The share of the wild grid's cells that hold a tree. */
const DENSITY: Partial<Record<Cover, number>> = {
  parkland: 0.05,
  town: 0.035,
  forest: 0.45,
  pines: 0.45,
  'light-green': 0.7,
  'middle-green': 0.9,
  'dark-green': 1,
};
const GARDEN_TREE_M = 6.5;

/** The trees in a box, lone mapped ones included. The raster must cover the box and come from the tile. */
export function treesIn(header: LandHeader, tile: Tile, raster: CoverRaster, box: Box): Tree[] {
  const trees: Tree[] = [];
  const { seed } = header;
  const shore = (header.seaLevel ?? -Infinity) + 0.8;
  const bounds = { box };
  const plant = (x: number, y: number, sample: number, variety: number) => {
    if (raster.flags[sample] & KEPT_CLEAR || storedHeight(tile, x, y) < shore) return;
    const cover = COVERS[raster.cover[sample]];
    const height = (COVER_TYPES[cover].canopyM || GARDEN_TREE_M) * (0.75 + 0.45 * variety);
    trees.push({ x, y, height, cover, variety });
  };

  for (let row = Math.floor(box.south / WILD_SPACING_M); row * WILD_SPACING_M < box.north; row++) {
    for (let column = Math.floor(box.west / WILD_SPACING_M); column * WILD_SPACING_M < box.east; column++) {
      const x = (column + 0.1 + 0.8 * hashUnit(column, row, seed + 2)) * WILD_SPACING_M;
      const y = (row + 0.1 + 0.8 * hashUnit(column, row, seed + 3)) * WILD_SPACING_M;
      if (!owns(bounds, x, y)) continue;
      const sample = nearestSample(raster, x, y);
      const density = DENSITY[COVERS[raster.cover[sample]]] ?? 0;
      if (density > 0 && hashUnit(column, row, seed + 4) < density) {
        plant(x, y, sample, hashUnit(column, row, seed + 5));
      }
    }
  }

  for (let index = 0; index < tile.areas.length; index++) {
    const { cover, angle = 0, rings } = tile.areas[index];
    if (cover !== 'orchard') continue;
    const east = sin(angle) * ORCHARD_SPACING_M;
    const north = cos(angle) * ORCHARD_SPACING_M;
    const { along, across } = rowsSpanned(rings, east, north);
    for (let row = Math.ceil(across[0]); row <= across[1]; row++) {
      for (let place = Math.ceil(along[0]); place <= along[1]; place++) {
        const x = place * east + row * north;
        const y = place * north - row * east;
        if (!owns(bounds, x, y)) continue;
        const sample = nearestSample(raster, x, y);
        if (raster.area[sample] === index) plant(x, y, sample, hashUnit(place, row, seed + 5));
      }
    }
  }

  for (const { kind, x, y, size } of tile.spots) {
    if (kind !== 'tree' || !owns(bounds, x, y)) continue;
    trees.push({
      x,
      y,
      height: size,
      cover: undefined,
      variety: hashUnit(Math.round(x), Math.round(y), seed),
    });
  }
  return trees;
}

/** The range of an orchard's planting grid that its rings span, given one step along a row. */
function rowsSpanned(rings: number[][], east: number, north: number) {
  const along = [Infinity, -Infinity];
  const across = [Infinity, -Infinity];
  const widen = (range: number[], value: number) => {
    range[0] = Math.min(range[0], value / (ORCHARD_SPACING_M * ORCHARD_SPACING_M));
    range[1] = Math.max(range[1], value / (ORCHARD_SPACING_M * ORCHARD_SPACING_M));
  };
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i += 2) {
      widen(along, ring[i] * east + ring[i + 1] * north);
      widen(across, ring[i] * north - ring[i + 1] * east);
    }
  }
  return { along, across };
}
