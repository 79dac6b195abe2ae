/** One runner's state, and the one function that changes it, for page, server and bot alike. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import type { Punch } from '../../../../world/course/punches.ts';
import { unpack, type PackedCommand } from '../../../../world/ground/commands.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { newWalker, walk, type Walker } from '../../../../world/ground/walk.ts';
import type { Guess } from '../record.ts';
import { judgeStep } from './fouls.ts';
import type { Layout } from './layout.ts';
import { punch } from './punching.ts';
import { secondsIn, stepsIn, TUNING } from './tuning.ts';

/** Everyone runs at one speed, which is the one that the fastest routes are timed at. */
const RUN_CAP = 1;

export interface Venue {
  solids: Solids;
  layout: Layout;
}

export interface Runner {
  walker: Walker;
  /** The runner's clock. */
  steps: number;
  punches: Punch[];
  /** The stops of the course that are behind the runner, the latest last. */
  passed: number[];
  wrongPunches: number;
  guesses: Guess[];
  /** The round of "where am I?", and the step at which it began. */
  round: { number: number; from: number };
  /** How far the runner has come through forbidden ground since entering it. */
  trespassM: number;
  isAstray: boolean;
  isDisqualified: boolean;
  isAided: boolean;
  /** The step until which a paid look at the map lasts. */
  peekUntil: number;
  penaltySeconds: number;
  ending: 'finished' | 'retired' | null;
}

/** What a runner does: some equal steps, or a deed that takes no time. */
export type Move =
  | ['go', times: number, command: PackedCommand]
  | ['punch', flag: number]
  | ['mark', x: number, y: number]
  | ['aid' | 'peek' | 'next' | 'retire'];

export function newRunner({ start: { x, y, z, heading } }: Layout): Runner {
  return {
    walker: newWalker(x, y, z, heading),
    steps: 0,
    punches: [],
    passed: [0],
    wrongPunches: 0,
    guesses: [],
    round: { number: 0, from: 0 },
    trespassM: 0,
    isAstray: false,
    isDisqualified: false,
    isAided: false,
    peekUntil: 0,
    penaltySeconds: 0,
    ending: null,
  };
}

/** A move that is not allowed does nothing. */
export function makeMove(venue: Venue, runner: Runner, move: Move, onStep?: () => void): void {
  if (runner.ending) return;
  const { layout, solids } = venue;
  if (move[0] === 'go') {
    const command = unpack(move[2]);
    for (let left = move[1]; left > 0; left--) {
      const from = { x: runner.walker.x, y: runner.walker.y };
      walk(runner.walker, command, solids, RUN_CAP);
      runner.steps++;
      if (layout.drill !== 'locate') judgeStep(venue, runner, from);
      onStep?.();
    }
  } else if (move[0] === 'punch') punch(venue, runner, move[1]);
  else if (move[0] === 'mark') guess(layout, runner, { x: move[1], y: move[2] });
  else if (move[0] === 'next') nextRound(layout, runner);
  else if (move[0] === 'aid') runner.isAided = true;
  else if (move[0] === 'retire') runner.ending = 'retired';
  else if (!maySeeMap(layout, runner)) {
    runner.peekUntil = runner.steps + stepsIn(TUNING.memory.peekSeconds);
    runner.penaltySeconds += TUNING.memory.peekCostSeconds;
  }
}

/** In map memory the map hangs at the start and at each control. */
export function maySeeMap({ drill, course, start }: Layout, runner: Runner): boolean {
  if (drill !== 'memory' || runner.ending || runner.steps < runner.peekUntil) return true;
  const last = runner.passed.at(-1)!;
  return distance(runner.walker, last === 0 ? start : course.stops[last]) <= TUNING.memory.withinM;
}

export const hasGuessed = ({ guesses, round }: Runner): boolean => guesses.length > round.number;

function guess({ drops }: Layout, runner: Runner, mark: Position): void {
  const drop = drops.at(runner.round.number);
  if (!drop || hasGuessed(runner)) return;
  const { exactM, worthlessShare, slowSeconds, points: most } = TUNING.locate;
  const errorM = distance(drop, mark);
  const seconds = secondsIn(runner.steps - runner.round.from);
  const accuracy = 1 - clamp((errorM - exactM) / (worthlessShare * drop.circle.radiusM), 0, 1);
  const points = Math.round(most * accuracy * (1 - Math.min(1, seconds / slowSeconds) / 2));
  runner.guesses.push({ place: { x: drop.x, y: drop.y }, mark, errorM: Math.round(errorM), seconds, points });
}

function nextRound({ drops }: Layout, runner: Runner): void {
  if (!hasGuessed(runner)) return;
  const drop = drops.at(runner.round.number + 1);
  if (drop) {
    runner.round = { number: runner.round.number + 1, from: runner.steps };
    Object.assign(runner.walker, newWalker(drop.x, drop.y, drop.z, drop.heading));
  } else runner.ending = 'finished';
}
