import { requireWhole } from '../sim/arguments.ts';
import { Random } from '../sim/random.ts';
import { clearBorders } from './clear-borders.ts';
import { readPoints } from './points.ts';
import { tightestGrouping } from './tighten.ts';

export interface BalancedGroups {
  /** Each group's `[x, y]`, near the mean of its points. */
  sites: [x: number, y: number][];
  /** A place is in the group for which its squared distance from the site, less the weight, is least. */
  weights: number[];
  /** Each point's group, from 0 to `k - 1`. */
  groupOf: number[];
}

/** Splits points into `k` compact, convex groups whose counts differ by at most one. */
export function balancedGroups(points: readonly ArrayLike<number>[], k: number): BalancedGroups {
  const [xs, ys] = readPoints('points', points);
  requireWhole('k', k, 1, points.length);
  const grouping = tightestGrouping(xs, ys, k, new Random(0));
  // With no spread every point is on its site, which is as clear of the borders as can be.
  if (grouping.spread() > 0) clearBorders(grouping);
  const { groups, groupOf } = grouping;
  const lightest = groups.reduce((least, { weight }) => Math.min(least, weight), Infinity);
  return {
    sites: groups.map(({ x, y }) => [x, y]),
    weights: groups.map(({ weight }) => weight - lightest),
    groupOf: Array.from(groupOf),
  };
}
