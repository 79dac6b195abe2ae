/**
 * Gives every contour a level and an uphill side. An early mistake in stacking them cannot be seen until later,
 * so they are stacked several times. Where two results differ, each part on which they agree is fitted afresh.
 */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Curve } from './curves.ts';
import {
  bandOf,
  bestFit,
  leanOf,
  move,
  phaseOf,
  phasesOf,
  tieScore,
  totalScore,
  type Puzzle,
} from './fitting.ts';
import { growStacks } from './growing.ts';
import type { Tie } from './ties.ts';

interface Result {
  score: number;
  stacking: Pick<Curve, 'level' | 'up'>[];
}

const TRIES = { least: 3, most: 12, curves: 6000 };
/** The standards make every fifth contour heavy. It takes this much evidence to believe in every fourth. */
const FOURTH_SCORE = 15;
/** A ridge or valley is doubted where this much says that the slope goes on. Slighter ties hold no part together. */
const FOLD_ONWARD = 2;
const FIRM_WEIGHT = 1.5;
const HEAVINESS = { weight: 2, perMm: 0.2 };

/** Returns the sets of curves that ties hold together. Each is left the way up that its signs favour. */
export function stackCurves(curves: Curve[], ties: Tie[], metresPerMm: number): Curve[][] {
  const hasHeavy = ['index-contour', 'contour'].every((kind) => curves.some((curve) => curve.kind === kind));
  const heaviness = curves.map(({ kind, lengthM }) => {
    const sign = !hasHeavy ? 0 : kind === 'index-contour' ? 1 : kind === 'contour' ? -1 : 0;
    return sign * HEAVINESS.weight * Math.log1p((HEAVINESS.perMm * lengthM) / metresPerMm);
  });
  const tiesOf = curves.map((): Tie[] => []);
  for (const tie of ties) for (const end of [tie.a, tie.b]) tiesOf[end].push(tie);
  const tries = Math.floor(clamp(TRIES.curves / curves.length, TRIES.least, TRIES.most));
  const fifth = search({ curves, ties, cycle: 5, heaviness }, tiesOf, tries);
  const everyFourth = { curves, ties, cycle: 4, heaviness };
  if (hasHeavy && search(everyFourth, tiesOf, 1).score > fifth.score + FOURTH_SCORE)
    search(everyFourth, tiesOf, tries);
  else restore(curves, fifth);
  const stacks = groups(tiesOf, () => true).map((members) => members.map((i) => curves[i]));
  for (const stack of stacks) if (leanOf(stack) < 0) move(stack, -1, 0);
  return stacks;
}

function restore(curves: Curve[], { stacking }: Result): void {
  for (const [i, curve] of curves.entries()) Object.assign(curve, stacking[i]);
}

/** Leaves the curves as the best stacking that it found has them. */
function search(puzzle: Puzzle, tiesOf: Tie[][], tries: number): Result {
  const { curves } = puzzle;
  const singles = curves.map((_, i) => [i]);
  const result = () => ({
    score: totalScore(puzzle),
    stacking: curves.map(({ level, up }) => ({ level, up })),
  });
  const attempt = (guide: Puzzle, parts: number[][]) => {
    growStacks(guide, parts);
    refit(puzzle, singles, tiesOf);
    return result();
  };
  const random = new Random(0, 'contours');
  let best = attempt(puzzle, singles);
  for (let done = 0; done < tries; done++) {
    const other = attempt(shaken(puzzle, random), singles);
    const [ours, theirs] = [best.stacking, other.stacking];
    const parts = groups(tiesOf, ({ a, b }) => {
      const flip = ours[a].up * theirs[a].up;
      return (
        flip === ours[b].up * theirs[b].up &&
        ours[a].level - ours[b].level === flip * (theirs[a].level - theirs[b].level)
      );
    });
    const fused = attempt(puzzle, parts);
    restore(
      curves,
      [best, other, fused].reduce((a, b) => (b.score > a.score ? b : a)),
    );
    refit(puzzle, [...parts, ...parts, ...singles], tiesOf);
    unfold(puzzle, tiesOf);
    best = result();
  }
  return best;
}

/** The same puzzle with its evidence weighed differently, which leads to other mistakes. */
function shaken(puzzle: Puzzle, random: Random): Puzzle {
  const [heavy, steady] = [random.next(), random.between(1, 3)];
  return {
    ...puzzle,
    heaviness: puzzle.heaviness.map((evidence) => heavy * evidence),
    ties: puzzle.ties.map((tie) => {
      const share = random.between(0.2, 1);
      return {
        ...tie,
        weight: share * tie.weight,
        onward: share * tie.onward * (tie.onward > 0 ? steady : 1),
      };
    }),
  };
}

/** All that lies beyond one band can be mirrored in it without breaking a tie, so each such part is tried too. */
function unfold(puzzle: Puzzle, tiesOf: Tie[][]): void {
  const { curves, ties } = puzzle;
  const bandAt = ({ a, sideA, b, sideB }: Tie) => {
    const band = bandOf(curves[a], sideA);
    return band === bandOf(curves[b], sideB) ? band : undefined;
  };
  const isFold = (tie: Tie) => tie.onward > FOLD_ONWARD && curves[tie.a].level === curves[tie.b].level;
  for (const band of new Set(ties.filter(isFold).map(bandAt))) {
    const parts = groups(
      tiesOf,
      (tie) => tie.weight > FIRM_WEIGHT && ![undefined, band].includes(bandAt(tie)),
    );
    refit(
      puzzle,
      parts.filter(({ length }) => length > 1),
      tiesOf,
    );
  }
}

/** Turns or shifts each part in turn, if it then agrees better with all that is round it. */
function refit(puzzle: Puzzle, parts: number[][], tiesOf: Tie[][]): void {
  const { curves, cycle } = puzzle;
  const all = phasesOf(puzzle, curves.keys());
  const heavy = all.indexOf(Math.max(...all));
  const partOf = new Int32Array(curves.length).fill(-1);
  for (const [number, part] of parts.entries()) {
    for (const i of part) partOf[i] = number;
    const edge = part.flatMap((i) => tiesOf[i].filter(({ a, b }) => partOf[a] !== partOf[b]));
    const members = part.map((i) => curves[i]);
    const [lean, phases] = [leanOf(members), phasesOf(puzzle, part)];
    const own = (flip: number, shift: number) =>
      (flip * lean) / 2 + phases[phaseOf(flip * (heavy - shift), cycle)];
    const { flip, shift, score } = bestFit(curves, edge, (i) => partOf[i] === number, own);
    if (score > edge.reduce((sum, tie) => sum + tieScore(curves, tie), own(1, 0)) + 1e-6)
      move(members, flip, shift);
  }
}

/** The sets of curves that are connected by ties that pass a test. */
function groups(tiesOf: Tie[][], holds: (tie: Tie) => boolean): number[][] {
  const isTaken = new Uint8Array(tiesOf.length);
  return tiesOf.flatMap((_, first) => {
    if (isTaken[first]++) return [];
    const members = [first];
    for (const member of members) {
      for (const tie of tiesOf[member]) {
        const other = tie.a === member ? tie.b : tie.a;
        if (isTaken[other] || !holds(tie)) continue;
        isTaken[other] = 1;
        members.push(other);
      }
    }
    return [members];
  });
}
