import type { OnProgress } from '../format/land.ts';
import { tileLand } from '../format/tiler.ts';
import type { World } from '../format/world.ts';
import { generateIsland, type IslandOptions } from './island.ts';

/** An island with no game's layer on it. */
export function bareIsland({ seed, sizeKm }: IslandOptions, onProgress?: OnProgress): World {
  const land = generateIsland({ seed, sizeKm, onProgress: (stage, done) => onProgress?.(stage, 0.8 * done) });
  return tileLand(land, (done) => onProgress?.('Cutting tiles', 0.8 + 0.2 * done));
}
