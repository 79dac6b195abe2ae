/** Lloyd's method, with every step balanced: sites move to their groups' means, and points are dealt out again. */
import type { Random } from '../sim/random.ts';
import { Balancer } from './balancer.ts';
import { cutUp } from './cuts.ts';
import { Grouping, meanOf } from './grouping.ts';

/** Going past the mean gets there in fewer rounds, and anything under 2 still tightens the groups. */
const OVERSHOOT = 1.7;
const LEAST_GAIN = 0.004;
const MOST_ROUNDS = 50;
const STARTS = 3;
const MOST_GROUPS_FOR_RESTARTS = 64;
/** Groups larger than this are first found for fewer points, each of which stands for a clump. */
const MOST_MEMBERS = 120;
const CLUMP = 8;

/** The tightest of a few tries. It is at least as tight as median cuts, since no round loosens the groups. */
export function tightestGrouping(xs: Float64Array, ys: Float64Array, k: number, random: Random): Grouping {
  const fromCuts = (isVaried: boolean) => new Grouping(xs, ys, cutUp(xs, ys, k, random, isVaried));
  const plain = fromCuts(false);
  if (k === 1 || plain.spread() === 0) return plain;
  if (xs.length > MOST_MEMBERS * k) {
    const refined = tighten(fromClumps(xs, ys, k, random));
    return refined.spread() <= plain.spread() ? refined : tighten(plain);
  }
  let best = tighten(plain);
  // Among many groups, luck evens out.
  for (let start = 1; start < STARTS && k <= MOST_GROUPS_FOR_RESTARTS; start++) {
    const other = tighten(fromCuts(true));
    if (other.spread() < best.spread()) best = other;
  }
  return best;
}

function tighten(grouping: Grouping): Grouping {
  const balancer = new Balancer(grouping);
  balancer.balance();
  for (let round = 0, before = Infinity; round < MOST_ROUNDS; round++) {
    const spread = grouping.spread();
    const isLast = spread >= (1 - LEAST_GAIN) * before;
    before = spread;
    grouping.centreSites(isLast ? 1 : OVERSHOOT);
    balancer.balance();
    if (isLast) break;
  }
  return grouping;
}

function fromClumps(xs: Float64Array, ys: Float64Array, k: number, random: Random): Grouping {
  const clumps = cutUp(xs, ys, k * Math.ceil(xs.length / k / CLUMP), random, false);
  const means = (values: Float64Array) => Float64Array.from(clumps, (clump) => meanOf(values, clump));
  const rough = tightestGrouping(means(xs), means(ys), k, random);
  const grouping = new Grouping(
    xs,
    ys,
    rough.groups.map(({ members }) => members.flatMap((clump) => clumps[clump])),
  );
  for (const { index, x, y, weight } of rough.groups) Object.assign(grouping.groups[index], { x, y, weight });
  return grouping;
}
