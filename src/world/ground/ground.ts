import { LruCache } from '../../kit/lru-cache.ts';
import { clamp } from '../../kit/sim/exact-math.ts';
import { COVERS, type Box, type Cover, type Structure } from '../format/features.ts';
import type { LandHeader } from '../format/land.ts';
import { boxAround } from '../format/plane.ts';
import { owns, tilesIn, tileSize, type Tile, type TileSource } from '../format/tile.ts';
import { IN_STRUCTURE, ON_WAY } from './cover-raster.ts';
import { COVER_CODES, COVER_TYPES } from './covers.ts';
import { featuresNear } from './features-near.ts';
import { FINE_DIVISIONS, shapeGround, WATER_DROP_M, type FineGround } from './fine-detail.ts';
import { nearestSample } from './lattice.ts';
import { bilinear, smoothHeight, storedHeight } from './stored-height.ts';
import type { Tree } from './trees.ts';

/** Fine cells along a patch. A tile holds four by four patches. */
const PATCH_CELLS = 64;
const PATCHES_KEPT = 4096;
const EDGE_M = 0.001;

/** A small square of finely shaped ground. */
export interface Patch extends FineGround {
  /** With only the features that bear on this patch. */
  tile: Tile;
  box: Box;
  /** Its trees, once `Solids` has asked for them. */
  trees: Tree[] | undefined;
}

/** The fewest cells along a patch that make it at least so wide. */
export function patchCellsFor({ cellM }: LandHeader, leastM: number): number {
  let cells = PATCH_CELLS;
  while (cells > 1 && (cells / 2) * (cellM / FINE_DIVISIONS) >= leastM) cells /= 2;
  return cells;
}

/**
 * Answers questions about the land, alike for client, server and bots. Points outside the land take the
 * answer at its edge. Where a browser has not fetched level 0 yet, answers come from the finest tile that it
 * has; `isReady` tells which.
 */
export class Ground {
  readonly header: LandHeader;
  readonly patchM: number;
  private readonly patches: LruCache<number, Patch>;
  private lastPatch: Patch | undefined;
  private lastTile: Tile | undefined;

  /** Smaller patches give the same answers, and are quicker for a glance at a few scattered points. */
  constructor(
    readonly tiles: TileSource,
    private readonly patchCells = PATCH_CELLS,
  ) {
    this.header = tiles.header;
    this.patches = new LruCache(PATCHES_KEPT * Math.sqrt(PATCH_CELLS / patchCells));
    this.patchM = (patchCells * this.header.cellM) / FINE_DIVISIONS;
  }

  /** Whether every answer within `radius` of a point is final. */
  isReady(x: number, y: number, radius = 0): boolean {
    const held = this.lastPatch?.tile;
    if (held && owns(held, x - radius, y - radius) && owns(held, x + radius, y + radius)) return true;
    return tilesIn(this.header, 0, boxAround(x, y, radius)).every(({ column, row }) =>
      this.tiles.tile(0, column, row),
    );
  }

  /** The finest tile to hand that holds a point. */
  tileAt(x: number, y: number): Tile | undefined {
    if (this.lastTile && owns(this.lastTile, x, y)) return this.lastTile;
    for (let level = 0; level < this.header.levels; level++) {
      const size = tileSize(this.header, level);
      const tile = this.tiles.tile(
        level,
        Math.floor(this.insideX(x) / size),
        Math.floor(this.insideY(y) / size),
      );
      if (!tile) continue;
      if (level === 0) this.lastTile = tile;
      return tile;
    }
    return undefined;
  }

  patchAt(x: number, y: number): Patch | undefined {
    if (this.lastPatch && owns(this.lastPatch, x, y)) return this.lastPatch;
    const column = Math.floor(this.insideX(x) / this.patchM);
    const row = Math.floor(this.insideY(y) / this.patchM);
    const key = row * 0x8000 + column;
    let patch = this.patches.get(key);
    if (!patch) {
      const plan = this.patchPlanAt(x, y);
      if (!plan) return undefined;
      const { tile, box, lattice } = plan;
      const { west, south } = box;
      const { stepM, samples, cover, area, flags, heights } = shapeGround(this.header, tile, lattice);
      patch = { west, south, stepM, samples, cover, area, flags, heights, tile, box, trees: undefined };
      this.patches.set(key, patch);
    }
    return (this.lastPatch = patch);
  }

  /** Where the patch at a point lies and what bears on it, without the cost of shaping it. */
  patchPlanAt(x: number, y: number) {
    const tile = this.tileAt(x, y);
    if (tile?.level !== 0) return undefined;
    const west = Math.floor(this.insideX(x) / this.patchM) * this.patchM;
    const south = Math.floor(this.insideY(y) / this.patchM) * this.patchM;
    const lattice = { west, south, stepM: this.patchM / this.patchCells, samples: this.patchCells + 1 };
    const box = { west, south, east: west + this.patchM, north: south + this.patchM };
    return { tile: featuresNear(tile, box), box, lattice };
  }

  /** The terrain underfoot, with roads cut in and beds dug, but without structures. */
  heightAt(x: number, y: number): number {
    const patch = this.patchAt(x, y);
    if (!patch) return this.roughHeightAt(x, y);
    const { heights, samples, west, south, stepM } = patch;
    return bilinear(heights, samples, (this.insideX(x) - west) / stepM, (this.insideY(y) - south) / stepM);
  }

  /** The terrain without fine detail, which is far cheaper over a wide area. */
  roughHeightAt(x: number, y: number): number {
    const tile = this.tileAt(x, y);
    return tile ? storedHeight(tile, this.insideX(x), this.insideY(y)) : 0;
  }

  /** The surface of the sea, a lake or a river over a point. It is below the terrain where that is dry. */
  waterAt(x: number, y: number): number {
    const patch = this.patchAt(x, y);
    const sea = this.header.seaLevel ?? -Infinity;
    if (!patch || patch.cover[this.sampleAt(patch, x, y)] !== COVER_CODES.water) return sea;
    return Math.max(sea, smoothHeight(patch.tile, this.insideX(x), this.insideY(y)) - WATER_DROP_M);
  }

  coverAt(x: number, y: number): Cover {
    const patch = this.patchAt(x, y);
    return patch ? COVERS[patch.cover[this.sampleAt(patch, x, y)]] : 'rough';
  }

  /** `ON_WAY`, `KEPT_CLEAR`, `IN_STRUCTURE` and `FORBIDDEN`, as they apply at a point. */
  flagsAt(x: number, y: number): number {
    const patch = this.patchAt(x, y);
    return patch ? patch.flags[this.sampleAt(patch, x, y)] : 0;
  }

  /** The share of running speed that the ground allows on the level. */
  paceAt(x: number, y: number): number {
    return this.flagsAt(x, y) & (ON_WAY | IN_STRUCTURE) ? 1 : COVER_TYPES[this.coverAt(x, y)].pace;
  }

  /** The structures whose middles lie in a box, from the level 0 tiles to hand. */
  structuresIn(box: Box): Structure[] {
    const bounds = { box };
    return tilesIn(this.header, 0, box).flatMap(({ column, row }) => {
      const tile = this.tiles.tile(0, column, row);
      return tile?.structures.filter(({ x, y }) => owns(tile, x, y) && owns(bounds, x, y)) ?? [];
    });
  }

  private sampleAt(patch: Patch, x: number, y: number): number {
    return nearestSample(patch, this.insideX(x), this.insideY(y));
  }

  private insideX(x: number): number {
    return clamp(x, 0, this.header.widthM - EDGE_M);
  }

  private insideY(y: number): number {
    return clamp(y, 0, this.header.heightM - EDGE_M);
  }
}
