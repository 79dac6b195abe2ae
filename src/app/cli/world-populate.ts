import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { plain } from './plain.ts';
import { showProgress } from './progress.ts';

interface Options {
  layer?: string[];
  out?: string;
  list?: boolean;
}

async function populate(file: string, { layer = [], out, list }: Options): Promise<void> {
  if (!out && !list)
    throw new InputError('Give --out FILE to write the world, or --list to see what is on it.');
  const { populateWithLayers } = await import('../../games/bearing/server/populate/authored/index.ts');
  const { listingOf } = await import('../../games/bearing/server/populate/authored/listing.ts');
  const { checkWritable } = await import('../../world/format/whole-file.ts');
  const { readWorld, writeWorld } = await import('../../world/format/world-file.ts');
  if (out) await checkWritable(out);
  const onProgress = showProgress();
  const { world, notes } = populateWithLayers(await readWorld(file), layer, onProgress);
  onProgress('Done', 1);
  for (const note of notes) console.error(note);
  if (out) await writeWorld(out, world);
  if (list) console.log(listingOf(world).map(plain).join('\n'));
  else
    console.log(
      plain(
        `Wrote ${world.header.name}, with ${layer.length || 'no'} layer${layer.length === 1 ? '' : 's'}, to ${out}.`,
      ),
    );
}

export function addWorldPopulate(world: Command): void {
  world
    .command('populate')
    .description("put Bearing on a world's land afresh, with an author's layers")
    .argument('<FILE>', 'a world file')
    .option('--layer <FILE>', 'a YAML layer; several apply in order', (file: string, files?: string[]) => [
      ...(files ?? []),
      file,
    ])
    .option('--out <FILE>', 'the world file to write')
    .option('--list', 'print the id and place of everything that a layer can change')
    .action(populate);
}
