/** Chunks continue the pyramid of tiles both ways: below level 0, and out past the land's edges. */
import { clamp, length } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import { tileColumns, tileRows, tileSize, type TileKey, type Tiling } from '../../world/format/tile.ts';

/** Its level, column and row may all be negative. */
export type ChunkKey = TileKey;

/** The level whose 64 cells are those of the fine ground. */
export const FINEST_LEVEL = -2;
/** The least that the scenery reaches past each edge of the land. */
const SURROUND_M = 32_000;

export function chunkSize(tiling: Tiling, level: number): number {
  return tileSize(tiling, 0) * 2 ** level;
}

export function chunkBox(tiling: Tiling, { level, column, row }: ChunkKey): Box {
  const size = chunkSize(tiling, level);
  return { west: column * size, south: row * size, east: (column + 1) * size, north: (row + 1) * size };
}

export function childKeys({ level, column, row }: ChunkKey): ChunkKey[] {
  return [0, 1, 2, 3].map((quarter) => ({
    level: level - 1,
    column: 2 * column + (quarter & 1),
    row: 2 * row + (quarter >> 1),
  }));
}

export function parentKey({ level, column, row }: ChunkKey): ChunkKey {
  return { level: level + 1, column: column >> 1, row: row >> 1 };
}

export const topKey = ({ levels }: Tiling): TileKey => ({ level: levels - 1, column: 0, row: 0 });

/** Three by three chunks, with all the land in the middle one. */
export function surroundingKeys(tiling: Tiling): ChunkKey[] {
  let level = tiling.levels - 1;
  while (chunkSize(tiling, level) < SURROUND_M) level++;
  return [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ level, column, row })));
}

/** The tile that a chunk is built from: the one that holds it, or else the nearest. */
export function tileFor(tiling: Tiling, key: ChunkKey): TileKey {
  const level = clamp(key.level, 0, tiling.levels - 1);
  const scale = 2 ** (key.level - level);
  return {
    level,
    column: clamp(Math.floor(key.column * scale), 0, tileColumns(tiling, level) - 1),
    row: clamp(Math.floor(key.row * scale), 0, tileRows(tiling, level) - 1),
  };
}

export function landBox({ widthM, heightM }: Tiling): Box {
  return { west: 0, south: 0, east: widthM, north: heightM };
}

export function holdsLand({ widthM, heightM }: Tiling, box: Box): boolean {
  return box.east > 0 && box.north > 0 && box.west < widthM && box.south < heightM;
}

export function distanceToBox(box: Box, x: number, y: number): number {
  return length(Math.max(box.west - x, 0, x - box.east), Math.max(box.south - y, 0, y - box.north));
}

/** The space that a chunk's triangles take up, in land coordinates. */
export interface Bounds extends Box {
  bottom: number;
  top: number;
}

/** The bounds of positions that are in three.js axes, measured from a chunk's south-west corner. */
export function boundsOf(positions: Float32Array, box: Box): Bounds {
  const bounds = { ...box, bottom: Infinity, top: -Infinity };
  for (let i = 0; i < positions.length; i += 3) {
    bounds.west = Math.min(bounds.west, box.west + positions[i]);
    bounds.east = Math.max(bounds.east, box.west + positions[i]);
    bounds.south = Math.min(bounds.south, box.south - positions[i + 2]);
    bounds.north = Math.max(bounds.north, box.south - positions[i + 2]);
    bounds.bottom = Math.min(bounds.bottom, positions[i + 1]);
    bounds.top = Math.max(bounds.top, positions[i + 1]);
  }
  return bounds;
}
