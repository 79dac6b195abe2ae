import { z } from 'zod';
import { MatchRun, type MatchInput } from '../../../kit/net/match-run.ts';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { GameSim, OpenSim, RunResult } from '../../../server/game-sim.ts';
import { matchInput } from '../../../server/rooms/match-schemas.ts';
import { loadPhysics } from '../rules/battle/battle.ts';
import { STEP_SECONDS } from '../rules/battle/types.ts';
import { priceOf, repairPrice } from '../rules/design/figures.ts';
import { makeArena } from '../rules/levels/make.ts';
import { Melee } from '../rules/melee/melee.ts';
import { MELEE_COMMAND, SEATS, type MeleeCommand } from '../rules/melee/protocol.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { newCareer, type Career } from '../rules/run/career.ts';
import { INPUT, isStep, type Input, type PackedControls } from '../rules/run/commands.ts';
import { Game } from '../rules/run/game.ts';
import { lastLevel, resultOf } from '../rules/run/progress.ts';
import { contentHashOf, loadRulebook } from '../server/content.ts';
import { VISIT, visitHash, type VisitInput } from '../server/recording.ts';
import { playLevel } from './play-run.ts';

await loadPhysics();

type Playing<Given> = Omit<OpenSim<Given>, 'contentHash'>;

const secondsOf = (steps: number) => Number((steps * STEP_SECONDS).toFixed(2));

/** A newcomer's run, until the pad of level `levels`. A visit that a server recorded begins from its save. */
export function runSim(rulebook: Rulebook, levels: number, isVisit = false): Playing<VisitInput> {
  const start = (seed: number) => {
    const game = new Game(rulebook, newCareer(seed));
    let steps = 0;
    const inHand: PackedControls[] = [];
    const apply = (input: VisitInput) => {
      if (input[0] === 'resume') return void (game.career = input[1]);
      const { sortie } = game;
      game.apply(input);
      if (isStep(input)) inHand.push(input);
      if (!sortie || game.career.run?.isDriving) return;
      steps += game.career.tally!.steps;
      inHand.length = 0;
      sortie.free();
    };
    const result = (): RunResult => {
      const { run, tally } = game.career;
      const outcome =
        run && run.level > levels ? 'won' : run || tally?.outcome === 'late' ? 'timeout' : 'lost';
      const hash = isVisit ? visitHash(game.career, inHand) : game.hash();
      return { outcome, gameSeconds: secondsOf(steps + inHand.length), stateHash: hash };
    };
    return { game, apply, result };
  };
  return {
    start,
    play(seed, watch) {
      const { game, apply, result } = start(seed);
      const give = (input: Input) => {
        watch.onInput?.(input);
        apply(input);
      };
      do {
        for (const input of playLevel(game)) give(input);
        const report = game.sortie!.report();
        give(['end', stateHash(report)]);
        const { level, outcome, steps, kills, enemies, scrap } = game.career.tally!;
        const damage = repairPrice(rulebook.armoury.parts, report.design);
        const vehicle = `${report.design.name} of ${priceOf(rulebook.armoury.parts, report.design)} scrap`;
        watch.tell(
          `Level ${level}: ${outcome} after ${Math.round(secondsOf(steps))} s in a ${vehicle}, with ${kills} of ${enemies} enemies destroyed, ${scrap} scrap found and ${damage} of damage`,
        );
      } while (game.career.run && game.career.run.level <= levels);
      const { career } = game;
      const {
        score,
        kills,
        levels: done,
      } = career.run ? resultOf(career, career.run) : career.tally!.result!;
      return Promise.resolve({ ...result(), figures: { levels: done, score, kills, xp: career.xp } });
    },
  };
}

/** Eight AIs. It is won if the first seat wins. A melee that a server recorded is played again here too. */
function meleeSim(rulebook: Rulebook): Playing<MatchInput<MeleeCommand>> {
  const arena = makeArena(rulebook.atlas);
  const start = (seed: number) => {
    const run = new MatchRun<MeleeCommand, Melee>((setup) => new Melee(rulebook, arena, seed, setup));
    const result = (): RunResult => {
      const melee = run.rules;
      const hasWon = melee?.result().rows.some((row) => row.seat === 0 && row.hasWon);
      const outcome = !melee?.isOver() ? 'timeout' : hasWon ? 'won' : 'lost';
      return { outcome, gameSeconds: secondsOf(run.steps), stateHash: melee?.hash() ?? '' };
    };
    return { run, result, apply: (input: MatchInput<MeleeCommand>) => run.apply(input) };
  };
  return {
    start,
    play(seed, watch) {
      const { run, result } = start(seed);
      const give = (input: MatchInput<MeleeCommand>) => {
        watch.onInput?.(input);
        run.apply(input);
      };
      const options = { minutes: rulebook.melee.minutes[0], budget: rulebook.melee.budgets[0], radar: false };
      give(['begin', { options, places: Array.from({ length: SEATS }, () => ({ team: 'all' })) }]);
      while (!run.rules!.isOver()) give(['step']);
      const sum = (name: 'kills' | 'banked') =>
        run.rules!.rows().reduce((total, row) => total + row[name], 0);
      const played = { ...result(), figures: { kills: sum('kills'), banked: sum('banked') } };
      run.rules!.dispose();
      return Promise.resolve(played);
    },
  };
}

export const gauntletSim: GameSim = {
  scenarios: ['run', 'first-level', 'melee'],
  isRecorded: (scenario) => scenario === VISIT,
  usesWorld: false,
  input: z.union([
    INPUT,
    z.tuple([z.literal('resume'), z.custom<Career>(Boolean)]),
    matchInput(MELEE_COMMAND),
  ]),
  open(scenario) {
    const rulebook = loadRulebook();
    const sim =
      scenario === 'melee'
        ? meleeSim(rulebook)
        : runSim(rulebook, scenario === 'first-level' ? 1 : lastLevel(rulebook), scenario === VISIT);
    return { contentHash: contentHashOf(rulebook), ...(sim as Playing<unknown>) };
  },
};
