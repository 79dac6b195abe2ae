/** What long sight lines need of a tile, far cheaper than its fine ground. */
import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Structure } from '../../format/features.ts';
import { owns, TILE_CELLS, type Tile } from '../../format/tile.ts';
import { paintCover, WAY_KINDS, type CoverRaster } from '../cover-raster.ts';
import { boundingRadius } from '../structures/footprint.ts';

/** Structures are listed by blocks, this many along a tile. */
export const BLOCKS = 16;
/** Eaves and galleries stand out from a footprint by up to this much. */
const EAVES_M = 1.5;

export interface Bounded {
  structure: Structure;
  /** All of the structure is within this of its middle, in plan. */
  radius: number;
}

class Overview {
  /** The structures whose middles are in this tile. */
  readonly owned: Bounded[] = [];
  private readonly blocks: Bounded[][] = [];
  private raster: Pick<CoverRaster, 'cover' | 'flags'> | undefined;

  constructor(private readonly tile: Tile) {
    for (const structure of tile.structures) {
      const { x, y } = structure;
      const radius = boundingRadius(structure) + EAVES_M;
      const bounded = { structure, radius };
      if (owns(tile, x, y)) this.owned.push(bounded);
      for (let row = this.row(y - radius); row <= this.row(y + radius); row++) {
        for (let column = this.column(x - radius); column <= this.column(x + radius); column++) {
          (this.blocks[row * BLOCKS + column] ??= []).push(bounded);
        }
      }
    }
  }

  /** Cover and flags, on the lattice of the stored heights. */
  get growth(): Pick<CoverRaster, 'cover' | 'flags'> {
    if (this.raster) return this.raster;
    const { box, cellM, areas, lines } = this.tile;
    const ways = lines.filter(({ kind }) => WAY_KINDS.includes(kind));
    const lattice = { west: box.west, south: box.south, stepM: cellM, samples: TILE_CELLS + 1 };
    const { cover, flags } = paintCover({ areas, lines: ways, spots: [], structures: [] }, lattice);
    return (this.raster = { cover, flags });
  }

  sampleAt(x: number, y: number): number {
    const { box, cellM } = this.tile;
    const row = clamp(Math.round((y - box.south) / cellM), 0, TILE_CELLS);
    return row * (TILE_CELLS + 1) + clamp(Math.round((x - box.west) / cellM), 0, TILE_CELLS);
  }

  /** The structures that reach into the block that holds a point. */
  around(x: number, y: number): Bounded[] | undefined {
    return this.blocks[this.row(y) * BLOCKS + this.column(x)];
  }

  private column(x: number): number {
    const { west, east } = this.tile.box;
    return clamp(Math.floor((BLOCKS * (x - west)) / (east - west)), 0, BLOCKS - 1);
  }

  private row(y: number): number {
    const { south, north } = this.tile.box;
    return clamp(Math.floor((BLOCKS * (y - south)) / (north - south)), 0, BLOCKS - 1);
  }
}

const overviews = new WeakMap<Tile, Overview>();

export function overviewOf(tile: Tile): Overview {
  let overview = overviews.get(tile);
  if (!overview) overviews.set(tile, (overview = new Overview(tile)));
  return overview;
}
