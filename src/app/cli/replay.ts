import type { Command } from 'commander';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play a recording again through the rules')
    .argument('<FILE>', 'a recording from --record, of "trigpoint sim" or "trigpoint serve"')
    .option('--world <FILE>', 'where its world is now, if that has moved')
    .option('--content <DIR>', 'your own content, to lay over the shipped')
    .option('--json', 'print JSON')
    .action(run);
}

async function run(
  file: string,
  options: { world?: string; content?: string; json?: boolean },
): Promise<void> {
  const { layContent, resultAsText } = await import('./sim-setup.ts');
  const { replayFile } = await import('../replay-file.ts');
  await layContent(options.content);
  const result = await replayFile(file, options.world);
  console.log(options.json ? JSON.stringify(result) : resultAsText(result));
}
