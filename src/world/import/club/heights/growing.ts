/**
 * One way to stack contours. Stacks are joined, the surest pair first, in
 * whichever way round and at whichever level their ties and their signs agree best.
 */
import { NodeHeap } from '../../../../kit/nav/node-heap.ts';
import { bestFit, leanOf, move, phaseOf, phasesOf, type Fit, type Puzzle } from './fitting.ts';
import type { Tie } from './ties.ts';

interface Stack {
  members: number[];
  lean: number;
  phases: number[];
  ties: Map<Stack, Tie[]>;
}

/** Joins `parts`, within each of which the levels are settled. */
export function growStacks(puzzle: Puzzle, parts: number[][]): void {
  const { curves, ties, cycle } = puzzle;
  const stackOf = Array.from<Stack>({ length: curves.length });
  const stacks = parts.map((part): Stack => ({
    members: [...part],
    lean: leanOf(part.map((i) => curves[i])),
    phases: phasesOf(puzzle, part),
    ties: new Map(),
  }));
  for (const stack of stacks) for (const i of stack.members) stackOf[i] = stack;
  for (const tie of ties) if (stackOf[tie.a] !== stackOf[tie.b]) link(stackOf[tie.a], stackOf[tie.b], [tie]);

  const fitOf = (fixed: Stack, moving: Stack) =>
    bestFit(
      curves,
      fixed.ties.get(moving)!,
      (curve) => stackOf[curve] === moving,
      (flip, shift) => {
        let heavy = -Infinity;
        for (let phase = 0; phase < cycle; phase++) {
          heavy = Math.max(heavy, moving.phases[phase] + fixed.phases[phaseOf(flip * phase + shift, cycle)]);
        }
        return heavy + Math.abs(fixed.lean + flip * moving.lean) / 2;
      },
    );
  const heap = new NodeHeap();
  const offers: { a: Stack; b: Stack; margin: number }[] = [];
  const offer = (a: Stack, b: Stack, { margin } = fitOf(a, b)) =>
    heap.push(offers.push({ a, b, margin }) - 1, -margin);
  for (const stack of stacks) {
    for (const [other, [{ a }]] of stack.ties) if (stackOf[a] === stack) offer(stack, other);
  }
  while (heap.size > 0) {
    const { a, b, margin } = offers[heap.pop()];
    if (!a.ties.has(b)) continue;
    const [fixed, moving] = a.members.length < b.members.length ? [b, a] : [a, b];
    const fit = fitOf(fixed, moving);
    if (fit.margin < 0.9 * margin) offer(fixed, moving, fit);
    else for (const other of absorb(puzzle, fixed, moving, fit, stackOf)) offer(fixed, other);
  }
  for (const { members, lean } of new Set(stackOf)) {
    if (lean < 0)
      move(
        members.map((i) => curves[i]),
        -1,
        0,
      );
  }
}

function link(a: Stack, b: Stack, ties: Tie[]): void {
  const shared = a.ties.get(b) ?? [];
  for (const tie of ties) shared.push(tie);
  a.ties.set(b, shared);
  b.ties.set(a, shared);
}

/** Returns the stacks whose ties with `fixed` have changed. */
function absorb(
  { curves, cycle }: Puzzle,
  fixed: Stack,
  moving: Stack,
  { flip, shift }: Fit,
  stackOf: Stack[],
): Stack[] {
  move(
    moving.members.map((i) => curves[i]),
    flip,
    shift,
  );
  fixed.lean += flip * moving.lean;
  for (const i of moving.members) {
    fixed.members.push(i);
    stackOf[i] = fixed;
  }
  for (const [phase, heaviness] of moving.phases.entries())
    fixed.phases[phaseOf(flip * phase + shift, cycle)] += heaviness;
  const others = [...moving.ties.keys()].filter((other) => other !== fixed);
  for (const other of others) link(fixed, other, moving.ties.get(other)!);
  for (const other of moving.ties.keys()) other.ties.delete(moving);
  moving.ties.clear();
  return others;
}
