import { requireList, requireNotNegative, requireObject, requireWhole } from '../sim/arguments.ts';
import type { Random } from '../sim/random.ts';

/** What may appear: one item, all of a list, one of a list, or between m and n of a list, to any depth. */
export type Table<T> = {
  /** How likely it is beside the others of an `either` or an `of`. It is 1 if left out, and 0 is never. */
  weight?: number;
} & (
  | { item: T }
  | { all: readonly Table<T>[] }
  | { either: readonly Table<T>[] }
  | { between: readonly [least: number, most: number]; of: readonly Table<T>[] }
);

const FORMS = ['item', 'all', 'either', 'between'];

export const weightOf = ({ weight = 1 }: { weight?: number }) => weight;
const possible = <T>(tables: readonly Table<T>[]) => tables.filter((table) => weightOf(table) > 0);

/** Every branch is some number of a list. */
function branchOf<T>(table: Exclude<Table<T>, { item: T }>) {
  if ('all' in table) return { of: table.all, least: table.all.length, most: table.all.length };
  if ('either' in table) return { of: possible(table.either), least: 1, most: 1 };
  const of = possible(table.of);
  return { of, least: table.between[0], most: Math.min(of.length, table.between[1]) };
}

export function requireTable<T>(name: string, table: Table<T>, within = new Set<unknown>()): void {
  requireObject(name, table);
  if (within.has(table)) throw new RangeError(`${name} must not hold itself.`);
  if (table.weight !== undefined) requireNotNegative(`${name}.weight`, table.weight);
  if (FORMS.filter((form) => form in table).length !== 1)
    throw new TypeError(`${name} must have exactly one of item, all, either and between.`);
  if ('item' in table) return;
  const [key, list] =
    'all' in table ? ['all', table.all] : 'either' in table ? ['either', table.either] : ['of', table.of];
  requireList(`${name}.${key}`, list);
  within.add(table);
  list.forEach((part, i) => requireTable(`${name}.${key}[${i}]`, part, within));
  within.delete(table);
  if ('either' in table && possible(list).length === 0)
    throw new RangeError(`${name}.either must have a choice whose weight is above 0.`);
  if (!('between' in table)) return;
  requireList(`${name}.between`, table.between);
  requireWhole(`${name}.between[0]`, table.between[0], 0, possible(list).length);
  requireWhole(`${name}.between[1]`, table.between[1], table.between[0], list.length);
}

export function requireRandom(random: Random): void {
  if (typeof random?.next !== 'function') throw new TypeError('random must be a Random, from trigpoint/sim.');
}

/** Draws an index, each as likely as its weight. */
export function weightedIndex(random: Random, weights: readonly number[]): number {
  let draw = random.next() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(
    0,
    weights.findIndex((weight) => (draw -= weight) < 0),
  );
}

/** `resolve` for a table that has been checked. */
export function draw<T>(table: Table<T>, random: Random, items: T[] = []): T[] {
  if ('item' in table) {
    items.push(table.item);
    return items;
  }
  const { of, least, most } = branchOf(table);
  const count = least + (most > least ? random.below(most - least + 1) : 0);
  const weights = of.map(weightOf);
  if (count === of.length) weights.fill(0);
  else for (let i = 0; i < count; i++) weights[weightedIndex(random, weights)] = 0;
  for (const [i, part] of of.entries()) if (weights[i] === 0) draw(part, random, items);
  return items;
}

/** Makes every choice in a table, and gives the items in the order in which they are written. */
export function resolve<T>(table: Table<T>, random: Random): T[] {
  requireTable('table', table);
  requireRandom(random);
  return draw(table, random);
}

function worth<T>(table: Table<T>, valueOf: (item: T) => number): [least: number, most: number] {
  if ('item' in table) {
    const value = valueOf(table.item);
    requireNotNegative('valueOf(item)', value);
    return [value, value];
  }
  const { of, least, most } = branchOf(table);
  const ranges = of.map((part) => worth(part, valueOf));
  const lows = ranges.map(([low]) => low).sort((a, b) => a - b);
  const highs = ranges.map(([, high]) => high).sort((a, b) => b - a);
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  return [sum(lows.slice(0, least)), sum(highs.slice(0, most))];
}

/** The least and the most that a table's items can be worth. */
export function valueRange<T>(table: Table<T>, valueOf: (item: T) => number): [least: number, most: number] {
  requireTable('table', table);
  if (typeof valueOf !== 'function') throw new TypeError('valueOf must be a function.');
  return worth(table, valueOf);
}
