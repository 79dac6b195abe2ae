import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { Recorder } from '../../kit/sim/recording.ts';

interface Options {
  scenario?: string;
  world?: string;
  content?: string;
  seed: number;
  runs: number;
  record?: string;
  json?: boolean;
}

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  return Number(text);
};

export function addSim(program: Command): void {
  program
    .command('sim')
    .description("have a game's bot play it without a screen, as fast as it can")
    .argument('<GAME>', 'the game, such as bearing')
    .option('--scenario <NAME>', 'what to play')
    .option('--world <FILE>', 'the world, in place of the island')
    .option('--seed <N>', "the first run's seed; each further run adds one", wholeNumber(0, 4e9), 1)
    .option('--runs <N>', 'how many times to play', wholeNumber(1, 10_000), 1)
    .option('--record <FILE>', 'write a recording that "trigpoint replay" plays again')
    .option('--content <DIR>', 'your own content, to lay over the shipped')
    .option('--json', 'print JSON')
    .action(run);
}

async function run(game: string, options: Options): Promise<void> {
  const { layContent, ownIslandOf, resultAsText, simOf, worldFor } = await import('./sim-setup.ts');
  const { checkWritable } = await import('../../world/format/whole-file.ts');
  const { writeRecording } = await import('../recording-file.ts');
  const { record, json } = options;
  await layContent(options.content);
  const { sim, scenario } = await simOf(game, options.scenario);
  if (record !== undefined && options.runs > 1)
    throw new InputError('A recording holds one run, so --record needs --runs 1.');
  if (record !== undefined) await checkWritable(record);
  const place = sim.usesWorld ? await worldFor(options.world) : undefined;
  const open = sim.open(scenario, place?.world ?? (await ownIslandOf(sim)));

  const runs = [];
  for (let seed = options.seed; seed < options.seed + options.runs; seed++) {
    const recorder = new Recorder();
    const { figures, ...result } = await open.play(seed, {
      onInput: record === undefined ? undefined : (input) => recorder.add(input),
      tell: (line) => console.error(line),
    });
    runs.push({ ...result, ...figures });
    if (!json) console.log(`Seed ${seed}: ${resultAsText(result)}`);
    if (!json) for (const [name, value] of Object.entries(figures ?? {})) console.log(`  ${name} ${value}`);
    if (record === undefined) continue;
    const world = place && { hash: place.hash, path: place.path };
    await writeRecording(record, {
      game,
      scenario,
      seed,
      contentHash: open.contentHash,
      stateHash: result.stateHash,
      world,
      inputs: recorder.recording,
    });
  }
  if (json) console.log(JSON.stringify({ runs }));
}
