/** Kinds of point set, and the plain way to split them that balanced groups must beat. */
import { Random } from '../sim/random.ts';

type Point = [x: number, y: number];
type Layout = (count: number, random: Random) => Point[];

const bell = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
const each = (count: number, make: (index: number) => Point) =>
  Array.from({ length: count }, (_, i) => make(i));

const LAYOUTS = {
  uniform: (count, random) => each(count, () => [1000 * random.next(), 1000 * random.next()]),
  clustered: (count, random) => {
    const towns = Array.from({ length: 7 }, () => [
      1000 * random.next(),
      1000 * random.next(),
      random.between(8, 60),
    ]);
    return each(count, () => {
      const [x, y, radius] = towns[Math.floor(towns.length * random.next() ** 1.5)];
      return [x + radius * bell(random), y + radius * bell(random)];
    });
  },
  ring: (count, random) =>
    each(count, () => {
      const [angle, radius] = [random.between(0, 2 * Math.PI), random.between(450, 500)];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  line: (count, random) =>
    each(count, () => {
      const along = 1000 * random.next();
      return [along, along / 2];
    }),
  grid: (count) => {
    const side = Math.ceil(Math.sqrt(count));
    return each(count, (i) => [i % side, Math.floor(i / side)]);
  },
  repeated: (count, random) => each(count, () => [random.below(4), random.below(3)]),
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

export const layout = (name: LayoutName, count: number, seed: number): Point[] =>
  LAYOUTS[name](count, new Random(seed, name));

/** The sum of each point's squared distance from the mean of its group. */
export function spreadOf(groups: Point[][]): number {
  let sum = 0;
  for (const group of groups) {
    for (const axis of [0, 1]) {
      const offsets = group.map((point) => point[axis] - group[0][axis]);
      const mean = offsets.reduce((total, offset) => total + offset) / group.length;
      for (const offset of offsets) sum += (offset - mean) ** 2;
    }
  }
  return sum;
}

export function listGroups(points: Point[], groupOf: number[]): Point[][] {
  const groups: Point[][] = [];
  for (const [i, point] of points.entries()) (groups[groupOf[i]] ??= []).push(point);
  return groups;
}

export function medianCuts(points: Point[], k: number): Point[][] {
  if (k === 1) return [points];
  const extent = (axis: number) =>
    points.reduce((high, point) => Math.max(high, point[axis]), -Infinity) -
    points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const axis = extent(0) >= extent(1) ? 0 : 1;
  const sorted = points.toSorted((a, b) => a[axis] - b[axis] || a[1 - axis] - b[1 - axis]);
  const middle = Math.round((points.length * (k >> 1)) / k);
  return [...medianCuts(sorted.slice(0, middle), k >> 1), ...medianCuts(sorted.slice(middle), k - (k >> 1))];
}
