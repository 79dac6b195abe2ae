import { length, lerp } from '../../../kit/sim/exact-math.ts';
import type { Box, Line, Points } from '../../../world/format/features.ts';
import { owns } from '../../../world/format/tile.ts';

type Pair = [x: number, y: number];
type BothEnds<Value> = [from: Value, to: Value];

/** A short, straight piece of a line. */
export interface Stride {
  points: BothEnds<Pair>;
  /** A metre to the right of the line. It is longer at a bend, so that neighbours meet in a mitre. */
  rights: BothEnds<Pair>;
  /** Whether the line itself ends there. */
  ends: BothEnds<boolean>;
  /** Where it lies, counted in the line's points: 2.5 is halfway from the third to the fourth. */
  places: BothEnds<number>;
  /** Metres from the start of the whole line. */
  along: BothEnds<number>;
}

const LONGEST_MITRE = 2;

/** Cuts a line into pieces no longer than `strideM`, and visits those whose middles lie in a box. */
export function eachStride(
  place: { box: Box },
  { points, along = 0 }: Pick<Line, 'points' | 'along'>,
  strideM: number,
  visit: (x: number, y: number, stride: Stride) => void,
): void {
  for (let i = 0; i + 3 < points.length; i += 2) {
    const east = points[i + 2] - points[i];
    const north = points[i + 3] - points[i + 1];
    const size = length(east, north);
    const pieces = Math.ceil(size / strideM);
    for (let piece = 0; piece < pieces; piece++) {
      const x = points[i] + (east * (piece + 0.5)) / pieces;
      const y = points[i + 1] + (north * (piece + 0.5)) / pieces;
      if (!owns(place, x, y)) continue;
      const both = <Value>(at: (share: number) => Value): BothEnds<Value> => [
        at(piece / pieces),
        at((piece + 1) / pieces),
      ];
      visit(x, y, {
        points: both((share) => [points[i] + east * share, points[i + 1] + north * share]),
        rights: both((share) =>
          mitre(rightOf(points, i)!, share % 1 ? undefined : rightOf(points, i + 4 * share - 2)),
        ),
        ends: both((share) => i + 2 * share === 0 || i + 2 * share === points.length - 2),
        places: both((share) => i / 2 + share),
        along: both((share) => along + share * size),
      });
    }
    along += size;
  }
}

/** Reads a list that has one value for each of a line's points. */
export function valueAt(values: number[], place: number): number {
  const before = Math.min(Math.floor(place), values.length - 2);
  return lerp(values[before], values[before + 1], place - before);
}

/** Whether a stride holds one of the marks that lie every `spacingM` along its line. */
export function holdsMark({ along }: Stride, spacingM: number): boolean {
  return Math.floor(along[0] / spacingM) !== Math.floor(along[1] / spacingM);
}

function rightOf(points: Points, i: number): Pair | undefined {
  const east = points[i + 2] - points[i];
  const north = points[i + 3] - points[i + 1];
  const size = length(east, north);
  return size > 0 ? [north / size, -east / size] : undefined;
}

function mitre(own: Pair, next = own): Pair {
  const [x, y] = [(own[0] + next[0]) / 2, (own[1] + next[1]) / 2];
  const squared = Math.max(x * x + y * y, 1 / LONGEST_MITRE ** 2);
  return [x / squared, y / squared];
}
