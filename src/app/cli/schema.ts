import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('write a JSON Schema for each kind of content, for your text editor')
    .requiredOption('--out <DIR>', 'the folder to write them in')
    .action(async ({ out }: { out: string }) => {
      const { fileSchemaOf } = await import('../../loader/json-schema.ts');
      const { writeWholeFile } = await import('../../world/format/whole-file.ts');
      const { GAME_CONTENTS } = await import('../game-contents.ts');
      await mkdir(out, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
        throw new InputError(`The folder ${out} cannot be made (${error.code}).`);
      });
      for (const { id, kinds } of GAME_CONTENTS) {
        for (const kind of kinds) {
          const file = join(out, `${id}.${kind.name}.schema.json`);
          await writeWholeFile(file, Buffer.from(`${JSON.stringify(fileSchemaOf(kind), null, 2)}\n`));
          console.log(file);
        }
      }
    });
}
