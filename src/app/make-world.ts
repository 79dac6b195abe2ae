import { populateBearing } from '../games/bearing/server/populate/index.ts';
import type { Land, OnProgress } from '../world/format/land.ts';
import { tileLand } from '../world/format/tiler.ts';
import type { World } from '../world/format/world.ts';
import { generateIsland } from '../world/generate/island.ts';
import { partOf } from './cli/progress.ts';

/** Tiles a land, lets `prepare` add to it, and has each game put its layer on it. Progress runs from 0 to 1. */
export function finishWorld(land: Land, onProgress?: OnProgress, prepare = (world: World) => world): World {
  const tiled = prepare(tileLand(land, (done) => onProgress?.('Cutting tiles', 0.15 * done)));
  const world = populateBearing(tiled, partOf(onProgress, 0.15, 1));
  onProgress?.('Done', 1);
  return world;
}

export function makeIsland(options: { seed: number; sizeKm: number }, onProgress?: OnProgress): World {
  const land = generateIsland({ ...options, onProgress: partOf(onProgress, 0, 0.5) });
  return finishWorld(land, partOf(onProgress, 0.5, 1));
}
