import type { DebugShape, Point } from '../debug-shapes.ts';
import { requireFinite } from '../sim/arguments.ts';
import type { BalancedGroups } from './balanced-groups.ts';
import { readPoints } from './points.ts';

type Ring = [x: number, y: number][];

/** The golden angle, in degrees, keeps any few hues in a row far apart. */
const HUE_STEP = 137.5;
const MARGIN = 0.03;

/** Each group's cell within a convex outline, wound as the outline is. It is empty if it lies outside. */
export function groupCells(
  groups: Pick<BalancedGroups, 'sites' | 'weights'>,
  outline: readonly ArrayLike<number>[],
): Ring[] {
  const { sites, weights } = { ...groups };
  const [xs, ys] = readPoints('groups.sites', sites);
  for (const i of sites.keys()) requireFinite(`groups.weights[${i}]`, weights?.[i]);
  const [outlineXs, outlineYs] = readPoints('outline', outline);

  return sites.map(([x, y], own) => {
    let ring: Ring = Array.from(outlineXs, (cornerX, i) => [cornerX - x, outlineYs[i] - y]);
    for (let other = 0; other < sites.length; other++) {
      const east = xs[other] - x;
      const north = ys[other] - y;
      ring = clipped(ring, east, north, (east * east + north * north + (weights[own] - weights[other])) / 2);
    }
    return ring.map(([east, north]) => [x + east, y + north]);
  });
}

/** The part of a convex ring in which `x * east + y * north` is at most `limit`. */
function clipped(ring: Ring, east: number, north: number, limit: number): Ring {
  const over = (corner: Point) => corner[0] * east + corner[1] * north - limit;
  if (ring.every((corner) => over(corner) <= 0)) return ring;
  return ring.flatMap((to, i) => {
    const from = ring.at(i - 1)!;
    const kept = over(to) <= 0 ? [to] : [];
    if (Math.sign(over(from)) * Math.sign(over(to)) >= 0) return kept;
    const share = over(from) / (over(from) - over(to));
    return [[from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])], ...kept];
  });
}

/** The cells, the points in their groups' colours, and the sites. */
export function groupShapes(points: readonly ArrayLike<number>[], groups: BalancedGroups): DebugShape[] {
  const [xs, ys] = readPoints('points', points);
  if (groups?.groupOf?.length !== points.length) {
    throw new RangeError('groups must be what balancedGroups gave for these points.');
  }
  const [[west, east], [south, north]] = [xs, ys].map((values) => [
    values.reduce((least, value) => Math.min(least, value)),
    values.reduce((most, value) => Math.max(most, value)),
  ]);
  const margin = MARGIN * Math.max(east - west, north - south);
  const cells = groupCells(groups, [
    [west - margin, south - margin],
    [east + margin, south - margin],
    [east + margin, north + margin],
    [west - margin, north + margin],
  ]);
  const members = cells.map((): Point[] => []);
  for (const [i, group] of groups.groupOf.entries()) members[group].push([xs[i], ys[i]]);
  const colour = (group: number, lightness: number) => `hsl(${(group * HUE_STEP) % 360}, 55%, ${lightness}%)`;
  return [
    ...cells.map((cell, i): DebugShape => ({
      kind: 'polygon',
      role: 'ground',
      colour: colour(i, 90),
      rings: [cell],
    })),
    {
      kind: 'lines',
      role: 'edge',
      lines: cells.filter((cell) => cell.length > 0).map((cell) => [...cell, cell[0]]),
    },
    ...members.map((dots, i): DebugShape => ({
      kind: 'points',
      role: 'detail',
      colour: colour(i, 38),
      points: dots,
    })),
    { kind: 'points', role: 'route', points: groups.sites.map(([x, y]) => [x, y]) },
  ];
}
