import { InvalidArgumentError, type Command } from 'commander';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../world/generate/defaults.ts';
import { showProgress } from './progress.ts';

function number(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export function addWorldGenerate(world: Command): void {
  world
    .command('generate')
    .description('make an island')
    .option('--seed <N>', 'the same seed gives the same island', number, DEFAULT_SEED)
    .option('--size-km <K>', 'the side of the square that holds it', number, DEFAULT_SIZE_KM)
    .option('--bare', 'the land alone, on which Bearing cannot be played')
    .requiredOption('--out <FILE>', 'the world file to write')
    .action(
      async ({ seed, sizeKm, bare, out }: { seed: number; sizeKm: number; bare?: true; out: string }) => {
        const { makeIsland } = await import('../make-world.ts');
        const { bareIsland } = await import('../../world/generate/bare-island.ts');
        const { checkWritable } = await import('../../world/format/whole-file.ts');
        const { writeWorld } = await import('../../world/format/world-file.ts');
        await checkWritable(out);
        const island = (bare ? bareIsland : makeIsland)({ seed, sizeKm }, showProgress());
        await writeWorld(out, island);
        console.log(`Wrote ${island.header.name}, with ${island.header.landKm2} km² of land, to ${out}.`);
      },
    );
}
