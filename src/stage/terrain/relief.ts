/** Bakes the lie of the land around a chunk: its slopes, the shadows of hills, and the depth of water. */
import { clamp, smoothstep } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import { tileSize, tilesIn, type TileKey, type TileSource, type Tiling } from '../../world/format/tile.ts';
import { eachSampleIn } from '../../world/ground/lattice.ts';
import { storedHeight } from '../../world/ground/stored-height.ts';
import type { Site } from './site.ts';
import { SUN } from './sun.ts';

/** The depth at which the relief's last channel is full. It holds the square root of the share of this. */
export const DEEPEST_M = 40;
/** How far towards the sun the land is sampled, in cells of the tiles that cast shadows. */
const SHADOW_STEPS = [0.6, 1.2, 2, 3, 4.5, 7, 10, 14, 20];

/** A level up from the chunk's own, where the tiles are to hand already. */
const shadowLevel = (tiling: Tiling, level: number) =>
  clamp(level + 1, Math.min(1, tiling.levels - 1), tiling.levels - 1);

/** The tiles whose hills may shade a chunk. */
export function shadingTiles(tiling: Tiling, level: number, box: Box): TileKey[] {
  const casting = shadowLevel(tiling, level);
  const reach = SHADOW_STEPS.at(-1)! * tiling.cellM * 2 ** casting;
  return tilesIn(tiling, casting, {
    west: box.west + Math.min(0, SUN.east * reach),
    south: box.south + Math.min(0, SUN.north * reach),
    east: box.east + Math.max(0, SUN.east * reach),
    north: box.north + Math.max(0, SUN.north * reach),
  });
}

/** Four bytes for each corner of the chunk's cells: the normal's east and north, sunlight, and depth. */
export function bakeRelief(site: Site, tiles: TileSource): Uint8Array {
  const { heights, surface, samples, stepM, cells } = site;
  const relief = new Uint8ClampedArray(4 * (cells + 1) ** 2);
  const sunlight = sunlightOver(tiles, shadowLevel(site.header, site.key.level));
  let at = 0;
  eachSampleIn(site, site.box, (sample, x, y) => {
    const east = (heights[sample - 1] - heights[sample + 1]) / (2 * stepM);
    const north = (heights[sample - samples] - heights[sample + samples]) / (2 * stepM);
    const scale = 127 / Math.sqrt(east * east + north * north + 1);
    relief[at++] = 128 + east * scale;
    relief[at++] = 128 + north * scale;
    relief[at++] = 255 * sunlight(x, y, surface[sample]);
    relief[at++] = 255 * Math.sqrt((surface[sample] - heights[sample]) / DEEPEST_M);
  });
  return new Uint8Array(relief.buffer);
}

function sunlightOver(tiles: TileSource, level: number): (x: number, y: number, z: number) => number {
  const { header } = tiles;
  const size = tileSize(header, level);
  const cellM = header.cellM * 2 ** level;
  let tile = tiles.tile(level, 0, 0);
  const heightAt = (x: number, y: number) => {
    const column = Math.floor(x / size);
    const row = Math.floor(y / size);
    if (tile?.column !== column || tile.row !== row) tile = tiles.tile(level, column, row);
    return tile ? storedHeight(tile, x, y) : -Infinity;
  };
  return (x, y, z) => {
    const from = Math.max(z, heightAt(x, y));
    let steepest = 0;
    for (const step of SHADOW_STEPS) {
      const distance = step * cellM;
      const rise = heightAt(x + SUN.east * distance, y + SUN.north * distance) - from;
      steepest = Math.max(steepest, rise / distance);
    }
    return smoothstep(SUN.rise + 0.1, SUN.rise - 0.12, steepest);
  };
}

/** How much each sample stands out from the land around it, from -1 in a hollow to 1 on a ridge. */
export function prominence(site: Site): Float32Array {
  const { tile, header } = site;
  const values = new Float32Array(site.heights.length);
  if (site.key.level >= header.levels) return values;
  const reach = 1.9 * tile.cellM;
  const scale = 0.5 * reach ** 0.55;
  eachSampleIn(site, tile.box, (sample, x, y) => {
    const around =
      storedHeight(tile, x - reach, y) +
      storedHeight(tile, x + reach, y) +
      storedHeight(tile, x, y - reach) +
      storedHeight(tile, x, y + reach);
    values[sample] = Math.tanh((storedHeight(tile, x, y) - around / 4) / scale);
  });
  return values;
}
