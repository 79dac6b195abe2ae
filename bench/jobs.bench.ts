import { HANDSETS } from '../src/games/bearing/rules/jobs/layer.ts';
import { Play, type Setting } from '../src/games/bearing/rules/play.ts';
import { newPlayer } from '../src/games/bearing/rules/player.ts';
import { loadRulebook } from '../src/games/bearing/server/content.ts';
import { populateBearing } from '../src/games/bearing/server/populate/index.ts';
import { settingOf } from '../src/games/bearing/server/setting.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { DEFAULT_SEED } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const BATCHES = 20_000;
const STEPS_A_BATCH = 6;

/** What a timed job adds to each batch of a player's steps, with its readings and shimmers as they are sent. */
function jobRows(setting: Setting): Row[] {
  const { field, layer } = setting;
  return HANDSETS.map((handset) => {
    const play = new Play(setting, newPlayer(field.solids.ground.header, layer.camp), { random: 1 });
    const { jobs } = play;
    jobs.take({ ...layer.jobs.at(-1)!, handset, isTimed: true });
    const ms = cpuMs(() => {
      for (let batch = 0; batch < BATCHES; batch++) {
        for (let step = 0; step < STEPS_A_BATCH; step++) jobs.step();
        JSON.stringify([jobs.live(), jobs.nearby(), jobs.isTimed()]);
      }
    });
    return {
      name: `A batch of steps with the ${handset} handset`,
      value: (1000 * ms) / BATCHES,
      unit: 'µs',
      budget: 15,
    };
  });
}

export default async (): Promise<Row[]> =>
  jobRows(
    settingOf(populateBearing(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm: 4 }))), loadRulebook()),
  );
