/** Finds the legends, frames and north lines that are drawn with the symbols of the land. All is in millimetres. */
import type { Box } from '../../format/features.ts';
import { boxesTouch, lineLength } from '../../format/plane.ts';
import { holds } from '../degrees.ts';
import { spreadOf } from '../extent.ts';
import { ringsOf, type Item } from './items.ts';
import { sizeOf, polygonsOf } from './shapes.ts';

const FRAME = { leastMm: 80, span: 0.8, widestMm: 12 };
const NORTH_LINES = { least: 3, leastMm: 25 };
const LEGEND = { rows: 5, samplesMm: 30, alignedMm: 0.6, rowGapMm: 20 };
/** Of the land's own size. */
const STRAY_SIZES = 3;

const widthOf = ({ west, east }: Box) => east - west;
const heightOf = ({ south, north }: Box) => north - south;

export function findFurniture(items: Item[], texts: Item[]): Set<Item> {
  const strays = new Set(findStrays(items));
  const near = items.filter((item) => !strays.has(item));
  const all = spreadOf(near.map(({ box }) => box));
  return new Set([
    ...strays,
    ...near.filter((item) => isFrame(item, all)),
    ...findNorthLines(near),
    ...findLegends(near, texts),
  ]);
}

/** What a slip of the mouse or a bad import left far from the rest. */
function findStrays(items: Item[]): Item[] {
  if (items.length < 20) return [];
  const bound = (side: keyof Box, share: number) =>
    Float64Array.from(items, ({ box }) => box[side]).sort()[Math.floor(share * items.length)];
  const bulk = {
    west: bound('west', 0.05),
    south: bound('south', 0.05),
    east: bound('east', 0.94),
    north: bound('north', 0.94),
  };
  const reach = STRAY_SIZES * Math.max(widthOf(bulk), heightOf(bulk), 100);
  return items.filter(
    ({ box }) =>
      Math.max(bulk.west - box.west, bulk.south - box.south, box.east - bulk.east, box.north - bulk.north) >
      reach,
  );
}

/** A line or a thin band that runs square to the paper round two or more sides of everything. */
function isFrame(item: Item, all: Box): boolean {
  const { box, paths, symbol } = item;
  const spans = widthOf(box) >= FRAME.span * widthOf(all) && heightOf(box) >= FRAME.span * heightOf(all);
  if (!spans || Math.max(widthOf(box), heightOf(box)) < FRAME.leastMm) return false;
  let [whole, square] = [0, 0];
  for (const points of paths) {
    for (let i = 2; i < points.length; i += 2) {
      const [across, up] = [Math.abs(points[i] - points[i - 2]), Math.abs(points[i + 1] - points[i - 1])];
      whole += Math.hypot(across, up);
      if (Math.min(across, up) < 0.01 * Math.max(across, up)) square += Math.max(across, up);
    }
  }
  if (square < 0.85 * whole) return false;
  if (symbol.kind === 'line') return true;
  const size = polygonsOf(ringsOf(item)).reduce((sum, polygon) => sum + sizeOf(polygon), 0);
  return (2 * size) / whole < FRAME.widestMm && size < 0.4 * widthOf(box) * heightOf(box);
}

/** Upright lines of one plain symbol, evenly spaced. */
function findNorthLines(items: Item[]): Item[] {
  const upright = items.filter(
    ({ symbol, box, look, role }) =>
      symbol.kind === 'line' &&
      !role.includes('contour') &&
      !look.isDashed &&
      look.pavedWidth === 0 &&
      widthOf(box) < 0.03 &&
      heightOf(box) > NORTH_LINES.leastMm,
  );
  return [...groupedBy(upright, ({ object }) => object.symbol)].flatMap((lines) => {
    const across = [...new Set(lines.map(({ box }) => Math.round(10 * box.west) / 10))].sort((a, b) => a - b);
    const gaps = across.slice(1).map((x, i) => x - across[i]);
    const isEven = gaps.every((gap) => gap > 15 && Math.abs(gap - gaps[0]) < 0.5);
    return across.length >= NORTH_LINES.least && isEven ? lines : [];
  });
}

/** Beside a column of captions, small samples that are mostly of different symbols. */
function findLegends(items: Item[], texts: Item[]): Item[] {
  const captions = texts.filter(({ object }) => /\p{L}{3}/u.test(object.text?.words ?? ''));
  const leftOf = ({ box, object }: Item) => box.west - (object.text?.box?.[0] ?? 0) / 2;
  const small = items.filter(
    ({ box, paths }) => heightOf(box) < 15 && lineLength(paths[0]) < 4 * LEGEND.samplesMm,
  );
  return [...groupedBy(captions, (text) => Math.round(leftOf(text) / LEGEND.alignedMm))].flatMap((column) => {
    const rows = column.flatMap(rowsOf);
    if (rows.length < LEGEND.rows) return [];
    const east = leftOf(column[0]);
    const beside = {
      west: east - LEGEND.samplesMm,
      east: east + 1,
      south: Math.min(...rows) - 4,
      north: Math.max(...rows) + 6,
    };
    const samples = small.filter(
      ({ box }) =>
        boxesTouch(box, beside) && holds(beside, box.west, box.south) && holds(beside, box.east, box.north),
    );
    const kinds = new Set(samples.map(({ object }) => object.symbol)).size;
    const isLegend =
      heightOf(beside) < LEGEND.rowGapMm * rows.length &&
      kinds >= Math.max(LEGEND.rows - 1, 0.4 * samples.length);
    return isLegend ? samples : [];
  });
}

/** How high each line of a text stands. */
function rowsOf({ box, object, symbol }: Item): number[] {
  const top = box.south + (object.text?.box?.[1] ?? 0) / 2;
  return object
    .text!.words.trimEnd()
    .split('\n')
    .map((_, row) => top - row * (symbol.text?.leading ?? 0));
}

function groupedBy(items: Item[], keyOf: (item: Item) => number): Iterable<Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups.values();
}
