/** A map's knolls, pits, boulders and trees, at the sizes that the standards give them. */
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Points, Spot, SpotKind } from '../../../format/features.ts';
import { distanceToRings, insideRings } from '../../../format/plane.ts';
import { ringsOf, type Item } from '../items.ts';
import type { Role } from '../symbols/standards.ts';

/** Kind, size and height, in metres. */
const SPOTS: Partial<Record<Role, [SpotKind, number, number?]>> = {
  knoll: ['knoll', 6, 1.3],
  hummock: ['knoll', 3, 0.4],
  depression: ['depression', 6.5, 1.2],
  pit: ['depression', 4, 1.4],
  waterhole: ['depression', 3.5, 0.8],
  boulder: ['boulder', 1.4],
  'large-boulder': ['boulder', 2.6],
  'giant-boulder': ['boulder', 4.5],
  stone: ['boulder', 0.4],
  tree: ['tree', 14],
  bush: ['bush', 2.6],
  spring: ['spring', 2],
};
/** East, north and height of each of a cluster's boulders. */
const CLUSTER = [
  [0, 1.1, 1.3],
  [-1.1, -0.6, 1],
  [1, -0.7, 1.1],
];
const LONG_KNOLL = { apartM: 3, sizeM: 6, heightM: 1.2 };
/** Areas that are strewn with something, and how far apart. */
const STREWN: Partial<Record<Role, [Omit<Spot, 'x' | 'y'>, number]>> = {
  'boulder-field': [{ kind: 'boulder', size: 0.9 }, 7],
  'broken-ground': [{ kind: 'knoll', size: 3, height: 0.4 }, 7],
};
const MOST_STREWN = 2000;
/** A boulder's radius, as a share of its height. */
const GIRTH = 0.6;

export function findSpots(items: Item[]): Spot[] {
  return items.flatMap((item): Spot[] => {
    const { role, symbol, paths, angle } = item;
    if (symbol.kind === 'area') return role === 'crag' ? rocksFilling(item) : strewn(item);
    if (symbol.kind !== 'point') return [];
    const [x, y] = paths[0];
    if (role === 'boulders')
      return CLUSTER.map(([east, north, size]) => ({ kind: 'boulder', x: x + east, y: y + north, size }));
    if (role === 'long-knoll') {
      const [east, north] = longAxis(item, angle).map((value) => (value * LONG_KNOLL.apartM) / 2);
      return [1, -1].map((way) => ({
        kind: 'knoll',
        x: x + way * east,
        y: y + way * north,
        size: LONG_KNOLL.sizeM,
        height: LONG_KNOLL.heightM,
      }));
    }
    const [kind, size, height] = SPOTS[role] ?? [];
    return kind
      ? [{ kind, x, y, size: size!, height, isPit: role === 'pit' || role === 'waterhole' || undefined }]
      : [];
  });
}

function longAxis({ symbol }: Item, angle: number): [x: number, y: number] {
  const points: Points =
    symbol.figure?.elements.flatMap((it) =>
      it.kind === 'dot' ? [] : it.paths.flatMap((path) => path.points),
    ) ?? [];
  const reach = (axis: number) => Math.max(0, ...points.filter((_, i) => i % 2 === axis).map(Math.abs));
  const bearing = angle + (reach(0) > reach(1) ? Math.PI / 2 : 0);
  return [Math.sin(bearing), Math.cos(bearing)];
}

/** Points about `apartM` apart inside an area. */
function scatter(item: Item, apartM: number, jitter: number): { x: number; y: number }[] {
  const { west, south, east, north } = item.box;
  const rings = ringsOf(item);
  const stepM = Math.max(apartM, Math.sqrt(((east - west) * (north - south)) / MOST_STREWN));
  const found = [];
  for (let row = Math.floor(south / stepM); row * stepM < north; row++) {
    for (let column = Math.floor(west / stepM); column * stepM < east; column++) {
      const [x, y] = [column, row].map((cell, axis) => (cell + jitter * hashUnit(column, row, axis)) * stepM);
      if (insideRings(rings, x, y)) found.push({ x, y });
    }
  }
  return found;
}

function strewn(item: Item): Spot[] {
  const [spot, apartM] = STREWN[item.role] ?? [];
  return spot ? scatter(item, apartM!, 0.7).map((at) => ({ ...spot, ...at })) : [];
}

/** A rock that is drawn to its shape is built of the largest boulders that fit in it. */
function rocksFilling(item: Item): Spot[] {
  const rings = ringsOf(item);
  const fits = scatter(item, 0.6, 0).map(({ x, y }) => ({
    x,
    y,
    radius: Math.min(5, distanceToRings(rings, x, y)),
  }));
  const rocks: typeof fits = [];
  for (const fit of fits.filter(({ radius }) => radius > 0.5).sort((a, b) => b.radius - a.radius)) {
    if (rocks.every(({ x, y, radius }) => Math.hypot(fit.x - x, fit.y - y) > 0.9 * radius + 0.2 * fit.radius))
      rocks.push(fit);
  }
  return rocks.map(({ x, y, radius }) => ({ kind: 'boulder', x, y, size: radius / GIRTH }));
}
