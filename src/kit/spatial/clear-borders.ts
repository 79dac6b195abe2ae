import type { Grouping } from './grouping.ts';

const LEAST_SWEEPS = 12;
const MOST_SWEEPS = 400;
/** Groups that share one place all border each other, and no number of sweeps can part them. */
const MOST_BORDERS_SWEPT = 1e7;

/**
 * Balancing leaves the last points to cross right on their borders, where rounding could put them on either
 * side. This draws the borders back into the gaps, and no point changes group. Each sweep shares a group's
 * room to shrink with the groups that press on it, so room spreads along a chain of tight borders.
 */
export function clearBorders(grouping: Grouping): void {
  const { groups } = grouping;
  grouping.tree.fit();
  const outward = groups.map((from) =>
    grouping.bordersOf(from).map((border) => ({ from, to: border.to, gap: border.gap() })),
  );
  type Side = (typeof outward)[number];
  const inward = groups.map((): Side => []);
  for (const side of outward) for (const border of side) inward[border.to.index].push(border);
  const room = (side: Side) =>
    side.reduce((least, { from, to, gap }) => Math.min(least, gap + from.weight - to.weight), Infinity);

  const borders = outward.reduce((count, side) => count + side.length, 1);
  const sweeps = LEAST_SWEEPS + Math.min(MOST_SWEEPS, groups.length, MOST_BORDERS_SWEPT / borders);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const group of groups) {
      const spare = Math.min(room(outward[group.index]), group.weight - group.safeWeight);
      const loss = (spare - room(inward[group.index])) / 2;
      if (loss > 0 && loss < Infinity) group.weight -= loss;
    }
  }
}
