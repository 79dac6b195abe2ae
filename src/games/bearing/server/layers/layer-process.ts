/** Carries out layers away from the server's tick. It keeps the last world that it was sent. */
import { on } from 'node:events';
import type { Path } from '../../../../loader/content-kind.ts';
import { ContentError, type Fault } from '../../../../loader/yaml-file.ts';
import type { World } from '../../../../world/format/world.ts';
import { LAYER_NAME } from '../../rules/layer.ts';
import type { Refused } from '../../rules/sheet.ts';
import { applyLayers } from '../populate/authored/index.ts';
import type { LayerJob, Outcome } from './layering.ts';

function carryOut(land: World, { layers, rulebook }: LayerJob): Outcome {
  // The text is not here, so a fault keeps its path for whoever has it.
  const read = layers.map(({ file, value }) => {
    const fault = (path: Path, cause: string): Fault & Refused => ({
      file,
      line: 1,
      cause,
      path: path.map(String),
    });
    return { value, source: { value, fault } };
  });
  try {
    const { world, notes } = applyLayers(land, read, rulebook);
    return { layer: world.layers[LAYER_NAME], notes, refused: [] };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const faults = error.faults as (Fault & Refused)[];
    return { notes: [], refused: faults.map(({ file, path, cause }) => ({ file, path, cause })) };
  }
}

let land: World;
for await (const [job] of on(process, 'message') as AsyncIterable<[LayerJob]>)
  process.send!(carryOut((land = job.world ?? land!), job));
