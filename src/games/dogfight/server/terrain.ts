import { TILE_CELLS, TILE_MARGIN, TILE_SAMPLES, type TileSource } from '../../../world/format/tile.ts';
import { bilinear } from '../../../world/ground/stored-height.ts';
import type { Terrain } from '../rules/sky/terrain.ts';

const made = new WeakMap<TileSource, Terrain>();

/** A square island's stored heights as one grid, which pilots can ask far more quickly than tiles. */
export function terrainOf(tiles: TileSource): Terrain {
  if (!made.has(tiles)) made.set(tiles, gridOf(tiles));
  return made.get(tiles)!;
}

function gridOf(tiles: TileSource): Terrain {
  const { widthM, heightM, cellM } = tiles.header;
  const across = Math.ceil(widthM / cellM / TILE_CELLS);
  const samples = across * TILE_CELLS + 1;
  const grid = new Float32Array(samples * samples);
  for (let row = 0; row < across; row++) {
    for (let column = 0; column < across; column++) {
      const { heights } = tiles.tile(0, column, row)!;
      for (let line = 0; line <= TILE_CELLS; line++) {
        const from = (line + TILE_MARGIN) * TILE_SAMPLES + TILE_MARGIN;
        grid.set(
          heights.subarray(from, from + TILE_CELLS + 1),
          (row * TILE_CELLS + line) * samples + column * TILE_CELLS,
        );
      }
    }
  }
  return { widthM, heightM, heightAt: (x, y) => bilinear(grid, samples, x / cellM, y / cellM) };
}
