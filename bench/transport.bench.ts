import { Garage } from '../src/games/bearing/client/transport/truck-model.ts';
import { Play, type Setting } from '../src/games/bearing/rules/play.ts';
import { newPlayer } from '../src/games/bearing/rules/player.ts';
import { STILL } from '../src/games/bearing/rules/rules.fixture.ts';
import { populateBearing } from '../src/games/bearing/server/populate/index.ts';
import { loadRulebook } from '../src/games/bearing/server/content.ts';
import { settingOf } from '../src/games/bearing/server/setting.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import type { WalkCommand } from '../src/world/ground/walk.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const REPEATS = 50;
const RIDDEN_STEPS = 600;

/** For a player who has repaired every truck, and rides to the last one from the first. */
export function transportRows(setting: Setting, land: string): Row[] {
  const { trucks } = setting.layer.transport;
  const play = new Play(setting, newPlayer(setting.field.solids.ground.header, trucks[0].door), {
    random: 1,
  });
  play.player.progress.trucksRepaired = trucks.map(({ id }) => id);
  const each = (name: string, budget: number, count: number, work: () => unknown): Row => ({
    name: `${name}, ${land}`,
    value: cpuMs(() => Array.from({ length: count }, work)) / count,
    unit: 'ms',
    budget,
  });
  const overview = () => play.act('truckOverview', null);
  const board = () => {
    play.moveTo(trucks[0].door);
    play.step(STILL as WalkCommand);
    play.act('rideTo', { truck: trucks.length - 1 });
  };
  return [
    each("A server's first overview", 400, 1, overview),
    each('The overview of all trucks', 10, REPEATS, overview),
    each('Boarding a ride', 10, REPEATS, board),
    each("A rider's step", 0.05, RIDDEN_STEPS, () => play.step(STILL as WalkCommand)),
  ];
}

export default async (): Promise<Row[]> => {
  const modelMs = cpuMs(() => new Garage());
  return [
    ...[4, DEFAULT_SIZE_KM].flatMap((sizeKm) => {
      const world = populateBearing(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm })));
      return transportRows(settingOf(world, loadRulebook()), `${sizeKm} km island`);
    }),
    { name: 'Shaping the trucks, once a visit', value: modelMs, unit: 'ms', budget: 200 },
  ];
};
