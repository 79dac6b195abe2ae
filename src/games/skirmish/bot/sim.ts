import { MatchRun, type MatchInput } from '../../../kit/net/match-run.ts';
import type { GameSim, RunResult } from '../../../server/game-sim.ts';
import { matchInput } from '../../../server/rooms/match-schemas.ts';
import { Battle, type Theatre } from '../rules/battle.ts';
import { INPUT, type Input } from '../rules/commands.ts';
import type { Difficulty } from '../rules/rulebook.ts';
import { TIME_IS_UP } from '../rules/scenario/score.ts';
import { loadCampaign, theatreOf } from '../server/content.ts';
import { Bot, setupFor, type Style } from './bot.ts';

const DEFAULT_SCENARIO = 'watchtower';
const campaign = loadCampaign();

function start(theatre: Theatre, seed: number) {
  const run = new MatchRun<Input, Battle>((setup) => new Battle(theatre, seed, setup));
  const apply = (input: MatchInput<Input>) => {
    run.apply(input);
    run.rules!.news.length = 0;
  };
  return { run, apply, result: () => resultOf(run.rules!) };
}

/** Unless it says otherwise: one commander of level 1, on normal difficulty, who uses every order. */
export interface Play {
  people?: number;
  difficulty?: Difficulty;
  style?: Style;
  level?: number;
  onInput?: (input: MatchInput<Input>, battle: Battle) => void;
}

/** Bots play a whole battle, one in each person's seat. */
export function playOut(
  theatre: Theatre,
  seed: number,
  { people, difficulty, style, level, onInput }: Play = {},
): Battle {
  const { run, apply } = start(theatre, seed);
  const send = (input: MatchInput<Input>) => {
    apply(input);
    onInput?.(input, run.rules!);
  };
  send(['begin', setupFor(theatre, people, difficulty)]);
  const battle = run.rules!;
  const bots = battle.seats.people().map(({ index }) => new Bot(battle, index, style));
  for (const bot of bots) send(['command', bot.seat, bot.muster((seed >>> 0) + bot.seat, level)]);
  for (; !battle.isOver(); send(['step']))
    for (const bot of bots) for (const command of bot.commands()) send(['command', bot.seat, command]);
  return battle;
}

export const skirmishSim: GameSim<MatchInput<Input>> = {
  scenarios: [...new Set([DEFAULT_SCENARIO, ...campaign.plans.map(({ id }) => id)])],
  usesWorld: false,
  input: matchInput(INPUT),
  open(scenario) {
    const { theatre, contentHash } = theatreOf(campaign, scenario);
    return {
      contentHash,
      start: (seed) => start(theatre, seed),
      async play(seed, watch) {
        const battle = playOut(theatre, seed, { onInput: (input) => watch.onInput?.(input) });
        return { ...resultOf(battle), figures: battle.seats.veterans[0].figures };
      },
    };
  },
};

/** As the first person to have played sees it. */
export function resultOf(battle: Battle): RunResult {
  const { outcome, seats, plan } = battle;
  const isUndecided = !outcome || (outcome.reason === TIME_IS_UP && (!plan.scoring || outcome.winner < 0));
  return {
    outcome: isUndecided ? 'timeout' : outcome.winner === seats.veterans[0]?.team ? 'won' : 'lost',
    gameSeconds: battle.seconds,
    stateHash: battle.hash(),
  };
}
