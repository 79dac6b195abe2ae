import { Play } from '../src/games/bearing/rules/play.ts';
import { newPlayer } from '../src/games/bearing/rules/player.ts';
import { loadRulebook } from '../src/games/bearing/server/content.ts';
import { STEPS } from '../src/games/bearing/server/populate/index.ts';
import { Plan } from '../src/games/bearing/server/populate/plan.ts';
import { castStory } from '../src/games/bearing/server/populate/story/index.ts';
import { settingOf } from '../src/games/bearing/server/setting.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import type { World } from '../src/world/format/world.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const PLAYERS = 1000;
const SECONDS = 20;

export function storyRows(land: World, name: string): Row[] {
  const plan = new Plan(land, loadRulebook());
  const times = new Map(Object.values(STEPS).map((step) => [step, cpuMs(() => step(plan))]));
  const setting = settingOf(plan.world, plan.rulebook);
  const newcomer = newPlayer(land.header, setting.layer.camp);
  const plays = Array.from({ length: PLAYERS }, (_, random) => {
    const player = { ...newcomer, progress: structuredClone(newcomer.progress) };
    return new Play(setting, player, { random });
  });
  const stepMs = cpuMs(() => {
    for (let step = 0; step < 30 * SECONDS; step++) {
      for (const play of plays) {
        play.player.clock++;
        play.story.step();
      }
    }
  });
  return [
    { name: `Casting the story, ${name}`, value: times.get(castStory)!, unit: 'ms', budget: 1000 },
    { name: `A second of story for 1,000 players, ${name}`, value: stepMs / SECONDS, unit: 'ms', budget: 20 },
  ];
}

export default async (): Promise<Row[]> =>
  [4, DEFAULT_SIZE_KM].flatMap((sizeKm) =>
    storyRows(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm })), `${sizeKm} km island`),
  );
