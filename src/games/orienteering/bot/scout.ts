import { NodeHeap } from '../../../kit/nav/node-heap.ts';
import { distance, TAU } from '../../../kit/sim/exact-math.ts';
import type { Position } from '../../../world/course/course.ts';
import { pack } from '../../../world/ground/commands.ts';
import type { Walker } from '../../../world/ground/walker.ts';
import { makeMove, type Move, type Runner, type Venue } from '../rules/run/runner.ts';

const HEADINGS = 12;
const CELL_M = 0.8;
/** A dash, a jump, and a scramble that climbs out of its cell. */
const BOUNDS = [
  { steps: 7, jump: false },
  { steps: 20, jump: true },
  { steps: 45, jump: true },
].flatMap(({ steps, jump }) =>
  Array.from({ length: HEADINGS }, (_, i): Move => {
    const heading = (TAU * i) / HEADINGS;
    return ['go', steps, pack({ heading, pitch: 0, forward: 1, right: 0, run: true, jump, stance: 'stand' })];
  }),
);
/** What a step and a second's penalty are worth, against a metre nearer the aim. */
const COST = { step: 0.04, penalty: 10 };

interface Reached {
  runner: Runner;
  before?: Reached;
  move?: Move;
}

export interface Quest {
  aim: Position;
  isGoal(walker: Walker): boolean;
  mostPlaces: number;
}

/** Tries dashes and jumps with the rules themselves, so a way that it finds can always be run. */
export function scout(venue: Venue, from: Runner, { aim, mostPlaces, ...quest }: Quest): Move[] | undefined {
  const reached: Reached[] = [{ runner: from }];
  const open = new NodeHeap();
  const seen = new Set<string>();
  open.push(0, 0);
  while (open.size > 0 && reached.length < mostPlaces) {
    const before = reached[open.pop()];
    for (const move of BOUNDS) {
      const runner = { ...before.runner, walker: { ...before.runner.walker } };
      makeMove(venue, runner, move);
      const { walker, steps, penaltySeconds } = runner;
      const cell = [walker.x, walker.y, walker.z].map((metres) => Math.floor(metres / CELL_M)).join();
      if (runner.isDisqualified !== from.isDisqualified) continue;
      if (quest.isGoal(walker)) return movesTo({ runner, before, move });
      if (seen.has(cell)) continue;
      seen.add(cell);
      open.push(reached.length, distance(walker, aim) + COST.step * steps + COST.penalty * penaltySeconds);
      reached.push({ runner, before, move });
    }
  }
  return undefined;
}

function movesTo(last: Reached): Move[] {
  const moves: Move[] = [];
  for (let at = last; at.before; at = at.before) moves.unshift(at.move!);
  return moves;
}
