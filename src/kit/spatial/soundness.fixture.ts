import fc from 'fast-check';
import { expect } from 'vitest';
import { Random } from '../sim/random.ts';
import { balancedGroups } from './index.ts';
import { layout, LAYOUT_NAMES, listGroups, medianCuts, spreadOf } from './layouts.fixture.ts';

/** Points of every layout, some squashed, tiny, far from the origin or with a stray, and any number of groups. */
export const splits = (mostPoints) =>
  fc.nat().map((seed) => {
    const random = new Random(seed);
    const count = 1 + random.below(mostPoints);
    const [scale, offset] = random.pick([
      [1, 0],
      [1, 0],
      [1e-9, 0],
      [1, 1e9],
      [1e20, -1e24],
    ]);
    const squash = random.pick([1, 1, 1, 1e-4, 0]);
    const points = layout(random.pick(LAYOUT_NAMES), count, seed);
    if (random.chance(0.2)) points[0] = [1e6, -3e5];
    return {
      points: points.map(([x, y]) => [offset + scale * x, offset + scale * squash * y]),
      k: 1 + random.below(random.chance(0.5) ? count : Math.min(count, 12)),
    };
  });

export const powerOf = ({ sites, weights }, group, [x, y]) =>
  (x - sites[group][0]) ** 2 + (y - sites[group][1]) ** 2 - weights[group];

export function expectSound(points, k) {
  const groups = balancedGroups(points, k);
  const lists = listGroups(points, groups.groupOf);
  expect([groups.sites.length, groups.weights.length, groups.groupOf.length]).toEqual([k, k, points.length]);
  const counts = Array.from({ length: k }, (_, group) => lists[group]?.length ?? 0);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);

  const rounding = 1e-12 * (spreadOf([points]) / points.length + Math.max(...groups.weights));
  const strays = points.filter((point, i) => {
    const own = powerOf(groups, groups.groupOf[i], point);
    return groups.sites.some((_, other) => !(powerOf(groups, other, point) >= own - rounding));
  });
  expect(strays).toEqual([]);
  expect(spreadOf(lists)).toBeLessThanOrEqual(spreadOf(medianCuts(points, k)) * (1 + 1e-6));
}
