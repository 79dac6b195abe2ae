import { apart, median, quantile, spread, vectorAt } from '../numbers.ts';
import type { Vector } from '../skeleton.ts';
import type { Take } from '../take.ts';

export const LIMB_PARTS = ['shoulder', 'elbow', 'wrist', 'hip', 'knee', 'ankle'] as const;
/** Which of a take's points is each part of one side of the body. */
export type Half = Record<(typeof LIMB_PARTS)[number], number> & { toe?: number; ear?: number };

export interface Parts {
  /** Left and right if `areSidesKnown`, and otherwise in either order. */
  halves: [Half, Half];
  areSidesKnown: boolean;
  /** It was found by a search, with neither names nor a hierarchy to go by. */
  isGuess?: boolean;
  head?: number;
  spine?: number;
}

const SAMPLE_FRAMES = 150;

/** A take's usual distances between points, from a sample of its frames. */
export class Measures {
  readonly count: number;
  readonly frames: number[];
  private readonly known = new Map<number, [usual: number, wobble: number]>();

  constructor(readonly take: Take) {
    this.count = take.names.length;
    this.frames = spread(take.times.length, SAMPLE_FRAMES);
  }

  at(frame: number, point: number): Vector {
    const index = frame * this.count + point;
    return this.take.confidence?.[index] === 0 ? [NaN, NaN, NaN] : vectorAt(this.take.positions, index);
  }

  /** The median over the frames of some measure of them. */
  usual(measure: (at: (point: number) => Vector) => number, share = 0.5): number {
    return quantile(
      this.frames.map((frame) => measure((point) => this.at(frame, point))),
      share,
    );
  }

  private pair(a: number, b: number) {
    const key = Math.min(a, b) * this.count + Math.max(a, b);
    if (!this.known.has(key)) {
      const all = this.frames.map((frame) => apart(this.at(frame, a), this.at(frame, b)));
      const usual = median(all);
      this.known.set(key, [
        usual,
        quantile(
          all.map((each) => Math.abs(each - usual)),
          0.75,
        ),
      ]);
    }
    return this.known.get(key)!;
  }

  distance = (a: number, b: number): number => this.pair(a, b)[0];
  /** How much that distance varies, which for a bone is little. */
  wobble = (a: number, b: number): number => this.pair(a, b)[1];
}

/** How unlike `usual` a ratio is, where `spread` is the share by which people differ. */
export const oddness = (ratio: number, usual: number, spread: number): number =>
  (Math.log(ratio / usual) / spread) ** 2;

export function cheapest<T>(items: Iterable<T>, costOf: (item: T) => number, most = Infinity): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < most) [best, most] = [item, cost];
  }
  return best;
}
