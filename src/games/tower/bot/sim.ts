import { z } from 'zod';
import { InputError } from '../../../kit/input-error.ts';
import { openScripts } from '../../../loader/scripts.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { CHECKPOINT } from '../rules/checkpoint.ts';
import { COMMAND } from '../rules/commands.ts';
import { Episode } from '../rules/episode.ts';
import { contentHashOf, loadTower } from '../server/content.ts';
import { Bot } from './bot.ts';

/** Caught so often since a checkpoint, the reckless bot takes care until the next, so that it meets every floor. */
const RECKLESS_TRIES = 3;
/** The bot gives up after so many captures since a checkpoint, or so many steps, which is 45 minutes. */
const MOST_CAPTURES = 9;
const MOST_STEPS = 45 * 60 * 30;

const content = loadTower();
const scripts = await openScripts({
  sources: content.scripts,
  onFault(message) {
    throw new InputError(message);
  },
});

function resultOf(episode: Episode): RunResult {
  const { phase, seconds } = episode.state;
  return {
    outcome: phase === 'ended' ? 'won' : phase === 'caught' ? 'lost' : 'timeout',
    gameSeconds: Number(seconds.toFixed(2)),
    stateHash: episode.hash(),
  };
}

/** A server's recording has the checkpoint that the page began from, and then its commands in stretches. */
const INPUT = z.union([COMMAND, z.array(COMMAND), z.strictObject({ resume: CHECKPOINT.nullable() })]);
type Input = z.infer<typeof INPUT>;

export const towerSim: GameSim<Input> = {
  scenarios: ['episode', 'reckless'],
  usesWorld: false,
  input: INPUT,
  open(scenario) {
    const start = (seed: number) => {
      let episode = new Episode(content, { seed, scripts });
      const apply = (input: Input): void => {
        episode.news.length = 0;
        if (Array.isArray(input)) input.forEach(apply);
        else if ('resume' in input)
          episode = new Episode(content, { seed, scripts, saved: input.resume ?? undefined });
        else episode.step(input);
      };
      return { episode, apply, result: () => resultOf(episode) };
    };
    return {
      contentHash: contentHashOf(content),
      start,
      async play(seed, watch) {
        const { episode, apply, result } = start(seed);
        const manner = scenario === 'reckless' ? 'reckless' : 'careful';
        const bot = new Bot(episode, manner);
        const tell = (what: string) => watch.tell(`${Math.round(episode.state.seconds)} s: ${what}`);
        let [struggles, captures] = [0, 0];
        for (
          let step = 0;
          step < MOST_STEPS && episode.state.phase !== 'ended' && captures < MOST_CAPTURES;
          step++
        ) {
          const [command, before] = [bot.command(), episode.state.creature.doing];
          watch.onInput?.(command);
          apply(command);
          if (before !== 'grab' && episode.state.creature.doing === 'grab') {
            struggles++;
            tell(`seized in ${episode.state.player.sector}, after ${episode.checkpoint.name}`);
          }
          for (const it of episode.news) {
            if (it.type !== 'checkpoint' && it.type !== 'caught') continue;
            captures = it.type === 'caught' ? captures + 1 : 0;
            bot.manner = captures < RECKLESS_TRIES ? manner : 'careful';
            tell(it.type === 'caught' ? 'caught' : it.name);
          }
        }
        return { ...result(), figures: { seized: struggles, caught: episode.state.timesCaught } };
      },
    };
  },
};
