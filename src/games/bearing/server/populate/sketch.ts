import { COVERS, type Cover } from '../../../../world/format/features.ts';
import { TILE_CELLS, type Tile } from '../../../../world/format/tile.ts';
import { KEPT_CLEAR, paintCover, type CoverRaster } from '../../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { nearestSample } from '../../../../world/ground/lattice.ts';

const STEP_M = 4;

/** The ground without its fine detail, which is far cheaper to look over in thousands of places. */
export class Sketch {
  private readonly rasters = new Map<Tile, CoverRaster>();

  constructor(private readonly ground: Ground) {}

  /** Undefined off the land, in water, or on the shore. */
  at(x: number, y: number): { z: number; cover: Cover; isTaken: boolean } | undefined {
    const { widthM, heightM, seaLevel } = this.ground.header;
    const z = this.ground.roughHeightAt(x, y);
    if (x < 0 || y < 0 || x >= widthM || y >= heightM || z < (seaLevel ?? -Infinity) + 1) return undefined;
    const tile = this.ground.tileAt(x, y)!;
    if (!this.rasters.has(tile)) {
      const samples = (TILE_CELLS * tile.cellM) / STEP_M + 1;
      this.rasters.set(tile, paintCover(tile, { ...tile.box, stepM: STEP_M, samples }));
    }
    const raster = this.rasters.get(tile)!;
    const sample = nearestSample(raster, x, y);
    const cover = COVERS[raster.cover[sample]];
    return cover === 'water' ? undefined : { z, cover, isTaken: (raster.flags[sample] & KEPT_CLEAR) > 0 };
  }
}
