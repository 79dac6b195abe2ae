import type { HeldMap } from '../club-map/placement.ts';
import type { Box, Features } from './features.ts';
import type { LandHeader } from './land.ts';

export const TILE_CELLS = 64;
/** Samples of the neighbours that a tile repeats on each side, so that it can be smoothed and lit alone. */
export const TILE_MARGIN = 2;
export const TILE_SAMPLES = TILE_CELLS + 1 + 2 * TILE_MARGIN;
/** Features reach this many cells past a tile's edge. Whoever draws a tile clips to its box. */
export const FEATURE_MARGIN_CELLS = 5;

export interface TileKey {
  level: number;
  column: number;
  row: number;
}

/** A square of land. Above level 0 its features are generalised, and small ones are left out. */
export interface Tile extends TileKey, Features {
  box: Box;
  cellM: number;
  /** `TILE_SAMPLES` rows from the south; sample `TILE_MARGIN, TILE_MARGIN` is the box's south-west corner. */
  heights: Float32Array;
}

export type Tiling = Pick<LandHeader, 'widthM' | 'heightM' | 'cellM' | 'levels'>;

/** Tiles that can be had at once: all of them on a server, those fetched so far in a browser. */
export interface TileSource {
  readonly header: LandHeader;
  tile(level: number, column: number, row: number): Tile | undefined;
}

/** All that a client is told of a world. It is plain data, so it can be posted to a worker. */
export interface WorldManifest {
  header: LandHeader;
  /** The hash of each tile's asset, in the order of `tileIndex`. */
  tiles: string[];
  /** By index, the land's own tile wherever a layer has added to it. */
  ownTiles?: Record<number, string>;
  clubMap?: HeldMap;
}

/** The land as it was mapped, without what any game has added. */
export function bareLand({ ownTiles = {}, ...manifest }: WorldManifest): WorldManifest {
  return { ...manifest, tiles: manifest.tiles.map((hash, index) => ownTiles[index] ?? hash) };
}

export function tileSize(tiling: Tiling, level: number): number {
  return tiling.cellM * TILE_CELLS * (1 << level);
}

export function tileColumns(tiling: Tiling, level: number): number {
  return Math.ceil(tiling.widthM / tileSize(tiling, level));
}

export function tileRows(tiling: Tiling, level: number): number {
  return Math.ceil(tiling.heightM / tileSize(tiling, level));
}

export function tileCount(tiling: Tiling): number {
  return tileIndex(tiling, tiling.levels - 1, 0, 0) + 1;
}

/** A tile's place in the list of all tiles, level 0 first; -1 if there is no such tile. */
export function tileIndex(tiling: Tiling, level: number, column: number, row: number): number {
  if (level < 0 || level >= tiling.levels) return -1;
  const columns = tileColumns(tiling, level);
  if (!(column >= 0 && row >= 0 && column < columns && row < tileRows(tiling, level))) return -1;
  let index = row * columns + column;
  for (let below = 0; below < level; below++) index += tileColumns(tiling, below) * tileRows(tiling, below);
  return index;
}

export function tileBox(tiling: Tiling, { level, column, row }: TileKey): Box {
  const size = tileSize(tiling, level);
  return { west: column * size, south: row * size, east: (column + 1) * size, north: (row + 1) * size };
}

/** The tiles of one level that touch a box. */
export function tilesIn(tiling: Tiling, level: number, box: Box): TileKey[] {
  const size = tileSize(tiling, level);
  const lastColumn = Math.min(tileColumns(tiling, level) - 1, Math.floor(box.east / size));
  const lastRow = Math.min(tileRows(tiling, level) - 1, Math.floor(box.north / size));
  const keys: TileKey[] = [];
  for (let row = Math.max(0, Math.floor(box.south / size)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.floor(box.west / size)); column <= lastColumn; column++) {
      keys.push({ level, column, row });
    }
  }
  return keys;
}

/** Whether a point is this tile's own. Spots and structures near an edge are listed by both neighbours. */
export function owns({ box }: Pick<Tile, 'box'>, x: number, y: number): boolean {
  return x >= box.west && x < box.east && y >= box.south && y < box.north;
}
