import { z } from 'zod';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { COMMAND } from '../../../world/ground/command-schema.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { ACTIONS } from '../rules/actions.ts';
import { unpack, type PackedCommand } from '../../../world/ground/commands.ts';
import { Play, type Setting } from '../rules/play.ts';
import { newPlayer } from '../rules/player.ts';
import { loadRulebook } from '../server/content.ts';
import { settingOf } from '../server/setting.ts';
import { BotStuck } from './bot.ts';
import { DirectAccess, type Input } from './direct-access.ts';
import { Lulls } from './lulls.ts';
import { playStory } from './story/play-story.ts';
import { Rambler } from './story/rambler.ts';

const MOST_GAME_HOURS = 24;

const INPUT = z.union([
  COMMAND,
  ...Object.entries(ACTIONS).map(([name, { schema }]) => z.tuple([z.literal(name), schema])),
]) as unknown as z.ZodType<Input>;

class OutOfTime extends Error {}

/** A newcomer plays the story to its ending. */
export const bearingSim: GameSim<Input> = {
  scenarios: ['story'],
  usesWorld: true,
  input: INPUT,
  open(_scenario, world) {
    const rulebook = loadRulebook();
    const setting = settingOf(world!, rulebook);
    return {
      contentHash: stateHash(JSON.parse(JSON.stringify(rulebook))),
      async play(seed, watch) {
        const play = newcomer(setting, seed);
        const lulls = new Lulls(play.player);
        const access = new DirectAccess(play, (input) => watch.onInput?.(input));
        const minutes = () => ((play.player.clock * STEP_SECONDS) / 60).toFixed(1).padStart(6);
        let tasks = 0;
        access.onHappening((happening) => {
          lulls.end();
          if (happening.type !== 'task-done') return;
          tasks++;
          watch.tell(`${minutes()} min  ${happening.task}`);
        });
        const bot = new Rambler(access, () => {
          if (isOutOfTime(play)) throw new OutOfTime();
        });
        await playStory(bot, seed).catch((error: unknown) => {
          if (error instanceof BotStuck) watch.tell(error.message);
          else if (!(error instanceof OutOfTime)) throw error;
        });
        return { ...resultOf(play), figures: { tasks, ...lulls.figures() } };
      },
      start(seed) {
        const play = newcomer(setting, seed);
        return {
          apply(input) {
            if (isStep(input)) play.step(unpack(input));
            else play.act(input[0], input[1] as never);
            play.happenings.length = 0;
          },
          result: () => resultOf(play),
        };
      },
    };
  },
};

function newcomer(setting: Setting, seed: number): Play {
  return new Play(setting, newPlayer(setting.field.solids.ground.header, setting.layer.camp), {
    random: seed,
  });
}

const isStep = (input: Input): input is PackedCommand => typeof input[0] === 'number';
const isOutOfTime = ({ player }: Play) => player.clock * STEP_SECONDS >= MOST_GAME_HOURS * 3600;

function resultOf(play: Play): RunResult {
  const { fog, ...player } = play.player;
  return {
    outcome: player.progress.hasEnded ? 'won' : isOutOfTime(play) ? 'timeout' : 'lost',
    gameSeconds: Number((player.clock * STEP_SECONDS).toFixed(2)),
    stateHash: stateHash([player, fog.toBytes(), play.secrets()]),
  };
}
