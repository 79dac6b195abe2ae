import { stateHash } from '../../../kit/sim/state-hash.ts';
import { InputError } from '../../../kit/input-error.ts';
import { openScripts } from '../../../loader/scripts.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { COMMAND, type Command } from '../rules/commands.ts';
import { Episode } from '../rules/episode.ts';
import { loadTower } from '../server/content.ts';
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

export const towerSim: GameSim<Command> = {
  scenarios: ['episode', 'reckless'],
  usesWorld: false,
  input: COMMAND,
  open(scenario) {
    const start = (seed: number) => {
      const episode = new Episode(content, { seed, scripts });
      const apply = (command: Command) => {
        episode.news.length = 0;
        episode.step(command);
      };
      return { episode, apply, result: () => resultOf(episode) };
    };
    return {
      contentHash: stateHash(JSON.stringify(content)),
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
