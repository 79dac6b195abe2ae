import { z } from 'zod';
import { contentPath } from '../../../loader/content-folder.ts';
import { readShipped } from '../../../loader/kind-files.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { COMMAND } from '../../../world/ground/command-schema.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { ACTIONS } from '../rules/actions.ts';
import { LAYER_KIND } from '../rules/authored.ts';
import { edited } from '../rules/pencil.ts';
import { unpack, type PackedCommand } from '../../../world/ground/commands.ts';
import { Play, type Setting } from '../rules/play.ts';
import { newPlayer } from '../rules/player.ts';
import { loadRulebook } from '../server/content.ts';
import { applyLayers } from '../server/populate/authored/index.ts';
import { contentHashOf, hashOf, layersOn, partsIn, VISIT } from '../server/recording.ts';
import { openSave } from '../server/save.ts';
import { SCHEMAS } from '../server/schemas.ts';
import { settingOf } from '../server/setting.ts';
import { BotStuck } from './bot.ts';
import { DirectAccess, type Input } from './direct-access.ts';
import { Lulls } from './lulls.ts';
import { playStory } from './story/play-story.ts';
import { Rambler } from './story/rambler.ts';

const MOST_GAME_HOURS = 24;

/** A server's recording also has the save that the visit began from, and the pencil. */
type Recorded = Input | ['resume', string] | ['pencil', z.infer<typeof SCHEMAS.pencil>];

const INPUT = z.union([
  COMMAND,
  z.tuple([z.literal('resume'), z.base64()]),
  z.tuple([z.literal('pencil'), SCHEMAS.pencil]),
  ...Object.entries(ACTIONS).map(([name, { schema }]) => z.tuple([z.literal(name), schema])),
]) as unknown as z.ZodType<Recorded>;

class OutOfTime extends Error {}

/** A newcomer plays the story to its ending. */
export const bearingSim: GameSim<Recorded> = {
  scenarios: ['story'],
  isRecorded: (scenario) => scenario === VISIT,
  usesWorld: true,
  input: INPUT,
  open(scenario, world) {
    const rulebook = loadRulebook();
    const layers =
      scenario === VISIT ? layersOn(readShipped(LAYER_KIND, contentPath('bearing')), world!.header.hash) : [];
    const setting = settingOf(
      layers.length > 0 ? applyLayers(world!, layers, rulebook).world : world!,
      rulebook,
    );
    return {
      contentHash: contentHashOf(rulebook, layers),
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
          lulls.stepped(access.live);
          if (isOutOfTime(play)) throw new OutOfTime();
        });
        await playStory(bot, seed).catch((error: unknown) => {
          if (error instanceof BotStuck) watch.tell(error.message);
          else if (!(error instanceof OutOfTime)) throw error;
        });
        return { ...resultOf(play), figures: { tasks, ...lulls.figures() } };
      },
      start(seed) {
        let play = newcomer(setting, seed);
        return {
          apply(input) {
            if (isStep(input)) play.step(unpack(input));
            else if (input[0] === 'resume') {
              const { player, secrets } = openSave(partsIn(input[1]), setting, seed);
              play = new Play(setting, player, secrets);
            } else if (input[0] === 'pencil')
              play.player.pencil = edited(play.player.pencil, input[1]) ?? play.player.pencil;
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

const isStep = (input: Recorded): input is PackedCommand => typeof input[0] === 'number';
const isOutOfTime = ({ player }: Play) => player.clock * STEP_SECONDS >= MOST_GAME_HOURS * 3600;

function resultOf(play: Play): RunResult {
  const { player } = play;
  return {
    outcome: player.progress.hasEnded ? 'won' : isOutOfTime(play) ? 'timeout' : 'lost',
    gameSeconds: Number((player.clock * STEP_SECONDS).toFixed(2)),
    stateHash: hashOf(play),
  };
}
