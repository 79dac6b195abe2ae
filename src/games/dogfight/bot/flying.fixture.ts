import { openTiles } from '../../../world/format/world.ts';
import { bareIsland } from '../../../world/generate/bare-island.ts';
import { newControls, packControls } from '../rules/flight/controls.ts';
import { steer } from '../rules/flight/instructor.ts';
import { Mission } from '../rules/missions/mission.ts';
import { MISSION } from '../rules/missions/schema.ts';
import { loadCampaign } from '../server/content.ts';
import { terrainOf } from '../server/terrain.ts';
import { Bot } from './bot.ts';
import { loneSetup } from './sim.ts';

export const CAMPAIGN = loadCampaign();
export const SEA = { widthM: 12_000, heightM: 12_000, heightAt: () => 0 };

export const realIsland = () => terrainOf(openTiles(bareIsland(CAMPAIGN.rulebook.island)));

/** A mission with two seats, to which `given` adds. */
export const planOf = (given) =>
  MISSION.parse({
    id: 'test',
    flights: [{ id: 'red', callsign: 'Red', seats: 2, aircraft: 'goshawk', at: [6000, 3000, 600] }],
    ...given,
  });

export function begin(plan, { seed = 1, terrain = SEA, ...options } = {}) {
  const setup = loneSetup(plan);
  return new Mission({ ...CAMPAIGN, plan, terrain }, seed, {
    ...setup,
    options: { ...setup.options, ...options },
  });
}

/** Ways to fill the first seat. Each gives a function that gives the next command. */
export const PLAYERS = {
  bot: (mission) => {
    const bot = new Bot(mission, 0);
    return () => bot.command();
  },
  idle: () => () => packControls(newControls()),
  away: (mission) => () => {
    const { aircraft } = mission.seats.all[0];
    const controls = newControls(1);
    if (aircraft)
      steer(
        aircraft.flight,
        aircraft.airframe,
        { x: -1, y: 0, z: aircraft.position.z < 900 ? 0.1 : 0 },
        controls,
      );
    return packControls(controls);
  },
};

/** Flies until `isDone`, or the end, and gives all the news. */
export function flyOn(mission, player = PLAYERS.bot, isDone = () => false) {
  const next = player(mission);
  const news = [];
  while (!mission.isOver() && !isDone()) {
    mission.command(0, next());
    mission.step();
    for (const item of mission.news.splice(0)) news.push({ ...item, seconds: mission.seconds });
  }
  return news;
}
