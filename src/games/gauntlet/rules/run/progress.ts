/** The run between levels. Nothing here needs physics. */
import { hashUnit } from '../../../../kit/sim/random.ts';
import { STEP_SECONDS } from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { faultsOf } from '../design/faults.ts';
import { priceOf, repaired, repairPrice, valueOf } from '../design/figures.ts';
import { unlockedParts } from '../parts/armoury.ts';
import type { Rulebook } from '../rulebook.ts';
import { scoreOf, type Career, type Report, type Result, type Run, type Tally } from './career.ts';
import type { Decision } from './commands.ts';

const BEST_KEPT = 10;

/** The level whose pad wins the run. After it the worlds come round again, with no scrap. */
export const lastLevel = ({ atlas: { plan } }: Rulebook): number => plan.worlds.length * plan.levelsAWorld;

export const mostSteps = ({ run }: Rulebook): number => Math.round((run.levelMinutes * 60) / STEP_SECONDS);

/** All that a run could spend on a vehicle, if it sold the one that it has. */
export const wealthOf = ({ armoury }: Rulebook, { scrap, design }: Run): number =>
  scrap + (design ? valueOf(armoury.parts, design) : 0);

/** What a token could unlock now. */
export function prizesOf({ armoury, run: tuning }: Rulebook, { run, paints }: Career) {
  const parts = Object.values(armoury.parts).filter(({ from }) => from === 'token');
  return {
    part: parts.map(({ id }) => id).filter((id) => !run?.tokenParts.includes(id)),
    paint: tuning.paints.filter((id) => !paints.includes(id)),
  };
}

/** The career after a decision, or undefined if it is not allowed. */
export function decide(rulebook: Rulebook, career: Career, decision: Decision): Career | undefined {
  const { run } = career;
  if (decision[0] === 'begin') return run ? undefined : begin(rulebook, career);
  if (!run || run.isDriving) return undefined;
  if (decision[0] === 'quit') {
    const tally = career.tally && { ...career.tally, scrap: 0, xp: 0, result: resultOf(career, run) };
    return { ...finish(career, run), tally };
  }
  if (decision[0] === 'go') return go(rulebook, career, run, decision[1]);
  const [, sort, id] = decision;
  if (run.tokens === 0 || !prizesOf(rulebook, career)[sort].includes(id)) return undefined;
  const spent = { ...run, tokens: run.tokens - 1 };
  if (sort === 'paint') return { ...career, paints: [...career.paints, id], run: spent };
  return { ...career, run: { ...spent, tokenParts: [...run.tokenParts, id] } };
}

/** The seed of the next run to be begun. */
export const nextSeed = ({ seed, runs }: Career): number => Math.floor(hashUnit(seed, runs, 0) * 0x80000000);

function begin({ armoury }: Rulebook, career: Career): Career {
  const run: Run = {
    seed: nextSeed(career),
    level: 1,
    isDriving: false,
    scrap: armoury.tuning.startScrap,
    tokens: 0,
    tokenParts: [],
    kills: 0,
    destroyed: 0,
    timeBonus: 0,
    steps: 0,
  };
  return { ...career, runs: career.runs + 1, run, tally: undefined };
}

function go(rulebook: Rulebook, career: Career, run: Run, design: Design): Career | undefined {
  const { parts } = rulebook.armoury;
  const unlocked = new Set(unlockedParts(parts, career.xp, run.tokenParts).map(({ id }) => id));
  if (!design.parts.every(({ part }) => unlocked.has(part))) return undefined;
  if (design.parts[0].health === 0 || faultsOf(parts, design).some(({ isFatal }) => isFatal))
    return undefined;
  if (!isDamageOwn(design, run.design)) return undefined;
  const scrap = wealthOf(rulebook, run) - valueOf(parts, design);
  return scrap < 0
    ? undefined
    : { ...career, run: { ...run, design, scrap, isDriving: true }, tally: undefined };
}

/** Damaged parts can be moved and mended, but not bought: they would be cheap, and the allowance would pay the rest. */
function isDamageOwn(design: Design, owned: Design | undefined): boolean {
  const damaged = (of: Design | undefined, id: string) =>
    (of?.parts ?? [])
      .flatMap(({ part, health = 1 }) => (part === id && health < 1 ? health : []))
      .sort((a, b) => a - b);
  return design.parts.every(({ part }) => {
    const had = damaged(owned, part);
    return damaged(design, part).every((health, index) => health >= had[index]);
  });
}

export function resultOf({ runs }: Career, run: Run): Result {
  return {
    number: runs,
    score: scoreOf(run),
    levels: run.level - 1,
    kills: run.kills,
    seconds: Math.round(run.steps * STEP_SECONDS),
    vehicle: run.design?.name ?? '',
  };
}

function finish(career: Career, run: Run): Career {
  const results = run.steps > 0 ? [...career.best, resultOf(career, run)] : [...career.best];
  return { ...career, run: undefined, best: results.sort((a, b) => b.score - a.score).slice(0, BEST_KEPT) };
}

/** The career after a level. Anything short of the pad ends the run, and loses what was in the hold. */
export function settle(rulebook: Rulebook, career: Career, { design, ...report }: Report): Career {
  const { run: tuning, armoury } = rulebook;
  const was = career.run!;
  const hasLived = report.outcome === 'evacuated';
  const xp = Math.round(report.destroyed * tuning.xpPerScrap + (hasLived ? tuning.xpPerLevel : 0));
  const run: Run = {
    ...was,
    isDriving: false,
    kills: was.kills + report.kills,
    destroyed: was.destroyed + report.destroyed,
    steps: was.steps + report.steps,
  };
  const earned = { ...career, xp: career.xp + xp };
  const tally: Tally = { ...report, level: run.level, xp, repaired: 0, unrepaired: 0, timeBonus: 0 };
  if (!hasLived) return { ...finish(earned, run), tally: { ...tally, result: resultOf(career, run) } };

  const allowance = Math.floor(tuning.allowance + tuning.allowanceShare * priceOf(armoury.parts, design));
  const mended = repaired(armoury.parts, design, allowance);
  const timeLeft = Math.max(0, 1 - (run.steps * STEP_SECONDS) / 60 / tuning.timeBonusMinutes);
  const timeBonus = run.level === lastLevel(rulebook) ? Math.round(tuning.timeBonus * timeLeft) : 0;
  return {
    ...earned,
    run: {
      ...run,
      level: run.level + 1,
      design: mended.design,
      scrap: run.scrap + report.scrap,
      tokens: run.tokens + report.tokens,
      timeBonus: run.timeBonus + timeBonus,
    },
    tally: {
      ...tally,
      timeBonus,
      repaired: mended.spent,
      unrepaired: repairPrice(armoury.parts, mended.design),
    },
  };
}
