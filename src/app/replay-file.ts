import { z } from 'zod';
import { InputError } from '../kit/input-error.ts';
import { replay, type Recording } from '../kit/sim/recording.ts';
import type { RunResult } from '../server/game-sim.ts';
import { ownIslandOf, resultAsText, simOf, worldFor } from './cli/sim-setup.ts';
import { readRecording } from './recording-file.ts';

/** Plays a recording again, and refuses it unless it ends in the state that it names. */
export async function replayFile(
  file: string,
  worldFile?: string,
  islandOf = ownIslandOf,
): Promise<RunResult> {
  const recorded = await readRecording(file);
  const { sim, scenario } = await simOf(recorded.game, recorded.scenario, true);
  const inputs: Recording<unknown> = recorded.inputs.map(([times, input], i) => {
    if (!z.validate(sim.input, input))
      throw new InputError(`${file} is damaged: input ${i} is not one that ${recorded.game} takes.`);
    return [times, sim.input.parse(input)];
  });
  const place = sim.usesWorld ? await worldFor(worldFile ?? recorded.world?.path) : undefined;
  if (place?.hash !== recorded.world?.hash)
    throw new InputError(
      `${file} was recorded on another world than ${place?.path ?? 'the island'}. Name the right one with --world.`,
    );
  const open = sim.open(scenario, place?.world ?? (await islandOf(sim)));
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
  return result;
}
