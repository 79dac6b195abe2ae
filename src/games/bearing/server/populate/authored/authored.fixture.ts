import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { fieldOf } from '../../../rules/rules.fixture.ts';
import { ring } from '../camp-site.ts';
import { hasRoom } from '../guides/chairs.ts';
import { populateBearing } from '../index.ts';
import { populateWithLayers } from './index.ts';

export const layerOf = (world) => world.layers.bearing.secret;
export const point = ({ x, y }) => ({ x, y });

/** Layers are texts, or values that get the land's hash. */
export function layerFiles(world, ...layers) {
  const folder = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return layers.map((layer, i) => {
    const file = join(folder, `layer-${i}.yaml`);
    const values = { land: world.header.hash, ...layer };
    writeFileSync(file, typeof layer === 'string' ? layer : stringify(values));
    return file;
  });
}

export const authored = (world, ...layers) => populateWithLayers(world, layerFiles(world, ...layers));

/** A plainly populated island, with places that an author might choose on it. */
export function islandToEdit(seed, sizeKm) {
  const world = populateBearing(tileLand(generateIsland({ seed, sizeKm })));
  const plain = layerOf(world);
  const { solids } = fieldOf(world);
  const taken = [...plain.guides, ...plain.transport.trucks, ...plain.views.benches];
  /** Beside one of the story's flags, which can all be walked to. Each call gives another. */
  const freeSpot = (reachM = 1.5, steepest = 0.4) => {
    const spot = plain.story.stakes
      .flatMap((stake) => [10, 25].flatMap((radiusM) => ring(stake, radiusM, 8)))
      .find(
        (it) =>
          taken.every((other) => distance(other, it) > 60) &&
          [0.6, 1, reachM].every((metres) => hasRoom(solids, it, metres, steepest)),
      );
    taken.push(spot);
    return spot;
  };
  return { world, plain, solids, freeSpot };
}
