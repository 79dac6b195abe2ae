/**
 * Gives every contour a level and an uphill side. Each starts as a stack of its own, and stacks are joined, the
 * surest pair first, in whichever way round and at whichever level their ties and their signs agree best.
 */
import { NodeHeap } from '../../../../kit/nav/node-heap.ts';
import type { Curve } from './curves.ts';
import type { Tie } from './ties.ts';

export interface Stack {
  curves: Curve[];
  /** The evidence that it is the right way up. */
  lean: number;
}

interface Growing extends Stack {
  ties: Map<Growing, Tie[]>;
  /** The lengths of index contour and of plain contour, by level within the cycle of five. */
  heavy: number[];
  plain: number[];
}

/** A stack's levels become `flip * level + shift`. */
interface Fit {
  flip: number;
  shift: number;
  /** By how much it beats the next best. */
  margin: number;
}

const INDEX_EVERY = 5;
const INDEX = { perMm: 0.08, most: 10 };
const POLISHINGS = 3;

const phaseOf = (level: number) => ((level % INDEX_EVERY) + INDEX_EVERY) % INDEX_EVERY;
/** The middle of the band on one side of a curve. */
export const bandOf = ({ level, up }: Curve, side: number): number => level + (up * side) / 2;

/** Stacks that no tie joins stay apart. Each is left the way up that its signs favour. */
export function stackCurves(curves: Curve[], ties: Tie[], metresPerMm: number): Stack[] {
  const stacks = curves.map((curve): Growing => {
    const lengths = (kind: Curve['kind']) => [
      curve.kind === kind ? curve.lengthM / metresPerMm : 0,
      0,
      0,
      0,
      0,
    ];
    return {
      curves: [curve],
      lean: curve.lean,
      ties: new Map(),
      heavy: lengths('index-contour'),
      plain: lengths('contour'),
    };
  });
  const stackOf = new Map(curves.map((curve, i) => [curve, stacks[i]]));
  for (const tie of ties) link(stacks[tie.a], stacks[tie.b], [tie]);

  const fitOf = (fixed: Growing, moving: Growing) =>
    bestFit(
      curves,
      fixed.ties.get(moving)!,
      (curve) => stackOf.get(curve) === moving,
      (flip, shift) => {
        const disagreement =
          flip * fixed.lean * moving.lean < 0 ? Math.min(Math.abs(fixed.lean), Math.abs(moving.lean)) : 0;
        return -disagreement - indexMismatch(fixed, moving, flip, shift);
      },
    );
  const heap = new NodeHeap();
  const offers: { a: Growing; b: Growing; margin: number }[] = [];
  const offer = (a: Growing, b: Growing, { margin } = fitOf(a, b)) =>
    heap.push(offers.push({ a, b, margin }) - 1, -margin);
  for (const [i, stack] of stacks.entries()) {
    for (const [other, [{ a }]] of stack.ties) if (a === i) offer(stack, other);
  }
  while (heap.size > 0) {
    const { a, b, margin } = offers[heap.pop()];
    if (!a.ties.has(b)) continue;
    const [fixed, moving] = a.curves.length < b.curves.length ? [b, a] : [a, b];
    const fit = fitOf(fixed, moving);
    if (fit.margin < 0.9 * margin) offer(fixed, moving, fit);
    else for (const other of absorb(fixed, moving, fit, stackOf)) offer(fixed, other);
  }

  const whole = [...new Set(stackOf.values())];
  for (const stack of whole) if (stack.lean < 0) move(stack, -1, 0);
  polish(curves, ties);
  return whole;
}

function link(a: Growing, b: Growing, ties: Tie[]): void {
  const shared = a.ties.get(b) ?? [];
  for (const tie of ties) shared.push(tie);
  a.ties.set(b, shared);
  b.ties.set(a, shared);
}

export function move(stack: Stack, flip: number, shift: number): void {
  for (const curve of stack.curves) {
    curve.level = flip * curve.level + shift;
    curve.up *= flip;
  }
  stack.lean *= flip;
}

/** Returns the stacks whose ties with `fixed` have changed. */
function absorb(
  fixed: Growing,
  moving: Growing,
  { flip, shift }: Fit,
  stackOf: Map<Curve, Growing>,
): Growing[] {
  move(moving, flip, shift);
  fixed.lean += moving.lean;
  for (const curve of moving.curves) {
    fixed.curves.push(curve);
    stackOf.set(curve, fixed);
  }
  for (let phase = 0; phase < INDEX_EVERY; phase++) {
    fixed.heavy[phaseOf(flip * phase + shift)] += moving.heavy[phase];
    fixed.plain[phaseOf(flip * phase + shift)] += moving.plain[phase];
  }
  const others = [...moving.ties.keys()].filter((other) => other !== fixed);
  for (const other of others) link(fixed, other, moving.ties.get(other)!);
  for (const other of moving.ties.keys()) other.ties.delete(moving);
  moving.ties.clear();
  return others;
}

function bestFit(
  curves: Curve[],
  ties: Tie[],
  isMoving: (curve: Curve) => boolean,
  extra: (flip: number, shift: number) => number,
): Fit {
  const scores = new Map<number, number>();
  for (const { a, sideA, b, sideB, weight, onward } of ties) {
    const [bandA, bandB] = [bandOf(curves[a], sideA), bandOf(curves[b], sideB)];
    const [held, moved] = isMoving(curves[b]) ? [bandA, bandB] : [bandB, bandA];
    for (let flip = -1; flip <= 1; flip += 2) {
      const isOnward = flip * curves[a].up * sideA * curves[b].up * sideB < 0;
      const key = 2 * (held - flip * moved) + Number(flip > 0);
      scores.set(key, (scores.get(key) ?? 0) + weight + (isOnward ? onward / 2 : -onward / 2));
    }
  }
  const best = { flip: 1, shift: 0, margin: 0 };
  let [first, second] = [-Infinity, -Infinity];
  for (const [key, agreed] of scores) {
    const [flip, shift] = [key & 1 ? 1 : -1, key >> 1];
    const score = agreed + extra(flip, shift);
    second = Math.max(second, Math.min(first, score));
    if (score > first) [first, best.flip, best.shift] = [score, flip, shift];
  }
  best.margin = first - second;
  return best;
}

/** Every fifth contour is heavy, and no other is. */
function indexMismatch(fixed: Growing, moving: Growing, flip: number, shift: number): number {
  let [mismatch, heavyFixed, heavyMoving] = [0, 0, 0];
  for (let phase = 0; phase < INDEX_EVERY; phase++) {
    const at = phaseOf(flip * phase + shift);
    mismatch +=
      Math.min(fixed.heavy[at], moving.plain[phase]) +
      Math.min(fixed.plain[at], moving.heavy[phase]) -
      Math.min(fixed.heavy[at], moving.heavy[phase]);
    heavyFixed += fixed.heavy[at];
    heavyMoving += moving.heavy[phase];
  }
  const lengthMm = mismatch + Math.min(heavyFixed, heavyMoving);
  return INDEX.most * Math.log1p((INDEX.perMm * lengthMm) / INDEX.most);
}

/** A piece that was joined early, on little evidence, may fit better now that all its neighbours are placed. */
function polish(curves: Curve[], ties: Tie[]): void {
  const tiesOf = curves.map((): Tie[] => []);
  for (const tie of ties) for (const end of [tie.a, tie.b]) tiesOf[end].push(tie);
  for (let round = 0; round < POLISHINGS; round++) {
    for (const [i, curve] of curves.entries()) {
      const loyalty = (flip: number, shift: number) =>
        (flip * curve.up * curve.lean) / 2 + Number(flip > 0 && shift === 0);
      const { flip, shift } = bestFit(curves, tiesOf[i], (other) => other === curve, loyalty);
      move({ curves: [curve], lean: 0 }, flip, shift);
    }
  }
}
