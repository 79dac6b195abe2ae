import { MatchRun, type MatchInput, type MatchSetup } from '../../../kit/net/match-run.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { matchInput } from '../../../server/rooms/match-schemas.ts';
import { openTiles } from '../../../world/format/world.ts';
import { COMMAND, type Command } from '../rules/missions/commands.ts';
import { Mission } from '../rules/missions/mission.ts';
import type { MissionPlan } from '../rules/missions/schema.ts';
import { loadCampaign, missionOf } from '../server/content.ts';
import { terrainOf } from '../server/terrain.ts';
import { Bot } from './bot.ts';

const DEFAULT_MISSION = 'reinforcements';
const campaign = loadCampaign();

/** One person in the first seat, with what the lobby would offer them. */
export function loneSetup({ flights, wingmen }: MissionPlan, difficulty = 'normal'): MatchSetup {
  const places: MatchSetup['places'] = flights.flatMap(({ id, seats }) =>
    Array.from({ length: seats }, () => ({ team: id })),
  );
  places[0].person = { number: 1, name: null, choices: { aircraft: flights[0].aircraft } };
  return { options: { difficulty, wingmen }, places };
}

export const dogfightSim: GameSim<MatchInput<Command>> = {
  scenarios: [...new Set([DEFAULT_MISSION, ...campaign.missions.map(({ id }) => id)])],
  usesWorld: false,
  ownIsland: campaign.rulebook.island,
  input: matchInput(COMMAND),
  open(scenario, island) {
    const { content, contentHash } = missionOf(campaign, scenario);
    const terrain = terrainOf(openTiles(island!));
    const start = (seed: number) => {
      const run = new MatchRun<Command, Mission>(
        (setup) => new Mission({ ...content, terrain }, seed, setup),
      );
      const apply = (input: MatchInput<Command>) => {
        run.apply(input);
        run.rules!.news.length = 0;
      };
      return { run, apply, result: () => resultOf(run.rules!) };
    };
    return {
      contentHash,
      start,
      async play(seed, watch) {
        const { run, apply, result } = start(seed);
        const send = (input: MatchInput<Command>) => {
          watch.onInput?.(input);
          apply(input);
        };
        send(['begin', loneSetup(content.plan)]);
        const mission = run.rules!;
        const bot = new Bot(mission, 0);
        for (let last: Command | undefined; !mission.isOver(); send(['step'])) {
          const command = bot.command();
          if (command !== last) send(['command', 0, (last = command)]);
        }
        return { ...result(), figures: mission.result().rows.find(({ seat }) => seat === 0)!.figures };
      },
    };
  },
};

function resultOf(mission: Mission): RunResult {
  const isTimeUp = !mission.outcome || mission.outcome.reason === 'dogfight.endings.time';
  const hasWon = mission.result().rows.some((row) => row.hasWon && mission.seats.all[row.seat].person);
  return {
    outcome: isTimeUp ? 'timeout' : hasWon ? 'won' : 'lost',
    gameSeconds: Number(mission.seconds.toFixed(2)),
    stateHash: mission.hash(),
  };
}
