import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { replay, type Recording } from '../../kit/sim/recording.ts';
import type { RunResult } from '../../server/game-sim.ts';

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
  const { layContent, ownIslandOf, resultAsText, simOf, worldFor } = await import('./sim-setup.ts');
  const { readRecording } = await import('../recording-file.ts');
  const recorded = await readRecording(file);
  await layContent(options.content);
  const { sim, scenario } = await simOf(recorded.game, recorded.scenario, true);
  const inputs: Recording<unknown> = recorded.inputs.map(([times, input], i) => {
    const { data, error } = sim.input.safeParse(input);
    if (error) throw new InputError(`${file} is damaged: input ${i} is not one that ${recorded.game} takes.`);
    return [times, data];
  });
  const place = sim.usesWorld ? await worldFor(options.world ?? recorded.world?.path) : undefined;
  if (place?.hash !== recorded.world?.hash)
    throw new InputError(
      `${file} was recorded on another world than ${place?.path ?? 'the island'}. Name the right one with --world.`,
    );
  const open = sim.open(scenario, place?.world ?? (await ownIslandOf(sim)));
  if (open.contentHash !== recorded.contentHash)
    throw new InputError(
      `${file} was recorded with other content for ${recorded.game}, so it would play differently. Name that with --content.`,
    );
  let result: RunResult;
  try {
    const game = open.start(recorded.seed);
    replay(inputs, (input) => game.apply(input));
    result = game.result();
  } catch (error) {
    if (process.env.TRIGPOINT_DEBUG) throw error;
    throw new InputError(
      `${file} stops the rules, so it is damaged or records a fault: ${(error as Error).message} (TRIGPOINT_DEBUG=1 shows where.)`,
    );
  }
  if (result.stateHash !== recorded.stateHash)
    throw new InputError(
      `${file} played differently: ${resultAsText(result)}, where it was recorded in state ${recorded.stateHash}. It was changed, or made with other rules.`,
    );
  console.log(options.json ? JSON.stringify(result) : resultAsText(result));
}
