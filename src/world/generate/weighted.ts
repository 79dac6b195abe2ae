import type { Random } from '../../kit/sim/random.ts';

/** Draws an index, each as likely as its weight. */
export function weightedIndex(random: Random, weights: number[]): number {
  let draw = random.next() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (draw -= weight) < 0),
  );
}
