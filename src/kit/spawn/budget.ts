import {
  requireFinite,
  requireFunction,
  requireList,
  requireNotNegative,
  requireObject,
  requirePositive,
  requireShare,
  requireWhole,
} from '../sim/arguments.ts';
import { distance } from '../sim/exact-math.ts';
import type { Random } from '../sim/random.ts';
import { draw, requireRandom, requireTable, weightedIndex, weightOf, type Table } from './table.ts';

/** A table that has a place. */
export interface Group<T> {
  table: Table<T>;
  x: number;
  y: number;
  /** The room that it takes. */
  radius?: number;
  /** How likely it is to be considered. */
  weight?: number;
  /** Of groups with one name, at most one is chosen. */
  name?: string;
}

export interface Budget<T> {
  /** The value to fill. */
  total: number;
  valueOf: (item: T) => number;
  /** The share of the value for each kind of item. Kinds that are not named have the rest between them. */
  shares?: Readonly<Record<string, number>>;
  kindOf?: (item: T) => string;
  /** How far the value may miss, as a share of the total, and how far each share may miss. */
  tolerance?: number;
  /** The least gap between the edges of two groups. */
  spacing?: number;
  /** No one group may be worth more than this share of the total. */
  largest?: number;
  /** The most times that a group is considered before the nearest miss is given. */
  attempts?: number;
}

export interface Choice<T> {
  /** Its place among the groups. */
  index: number;
  items: T[];
  value: number;
}

export interface Filling<T> {
  /** In the order of the groups. */
  chosen: Choice<T>[];
  value: number;
  shares: Record<string, number>;
  /** Whether the value and every share are within the tolerance. */
  isMet: boolean;
}

/** Has the value of each named kind, and last that of all others. */
type Weighed<T> = Choice<T> & { byKind: number[] };

/** After this many attempts for each group with no gain, the search starts afresh. */
const PATIENCE = 12;

function requireArguments<T>(groups: readonly Group<T>[], budget: Budget<T>): void {
  requireList('groups', groups);
  const checked = new Set<Table<T>>();
  groups.forEach((group, i) => {
    requireObject(`groups[${i}]`, group);
    for (const key of ['x', 'y'] as const) requireFinite(`groups[${i}].${key}`, group[key]);
    for (const key of ['radius', 'weight'] as const)
      requireNotNegative(`groups[${i}].${key}`, group[key] ?? 0);
    if (!checked.has(group.table)) requireTable(`groups[${i}].table`, group.table);
    checked.add(group.table);
  });
  requireObject('budget', budget);
  requirePositive('total', budget.total);
  requireFunction('valueOf', budget.valueOf);
  requireShare('tolerance', budget.tolerance ?? 0);
  requireShare('largest', budget.largest ?? 1);
  requireNotNegative('spacing', budget.spacing ?? 0);
  requireWhole('attempts', budget.attempts ?? 1, 1, 1e9);
  if (budget.shares === undefined) return;
  requireObject('shares', budget.shares);
  requireFunction('kindOf', budget.kindOf);
  for (const [kind, share] of Object.entries(budget.shares)) requireShare(`shares.${kind}`, share);
  if (sum(Object.values(budget.shares)) > 1 + 1e-9) throw new RangeError('shares must add up to at most 1.');
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Chooses groups that stand apart until their value meets a budget. Each is resolved when it is considered, and
 * is kept, in place of any that it crowds, if that brings the whole nearer to the budget.
 */
export function fillBudget<T>(groups: readonly Group<T>[], budget: Budget<T>, random: Random): Filling<T> {
  requireArguments(groups, budget);
  requireRandom(random);
  const { total, valueOf, shares = {}, kindOf, tolerance = 0.05, spacing = 0, attempts = 20_000 } = budget;
  const mostValue = total * (budget.largest ?? Infinity);
  const kinds = Object.keys(shares);
  const targets = [...Object.values(shares), 1 - sum(Object.values(shares))].map((share) => share * total);
  const weights = groups.map(weightOf);

  const consider = (index: number): Weighed<T> => {
    const items = draw(groups[index].table, random);
    const byKind = targets.map(() => 0);
    for (const item of items) {
      const value = valueOf(item);
      requireNotNegative('valueOf(item)', value);
      const kind = kindOf ? kinds.indexOf(kindOf(item)) : -1;
      byKind[kind < 0 ? kinds.length : kind] += value;
    }
    return { index, items, value: sum(byKind), byKind };
  };
  const crowds = (a: Group<T>, b: Group<T>) =>
    a === b ||
    (a.name !== undefined && a.name === b.name) ||
    distance(a, b) < spacing + (a.radius ?? 0) + (b.radius ?? 0);
  const judge = (chosen: Weighed<T>[]) => {
    const byKind = targets.map((_, kind) => sum(chosen.map((choice) => choice.byKind[kind])));
    const value = sum(byKind);
    const isMet =
      Math.abs(value - total) <= tolerance * total &&
      kinds.every((kind, i) => Math.abs(byKind[i] - shares[kind] * value) <= tolerance * value);
    const miss = sum(byKind.map((has, kind) => (has - targets[kind]) * (has - targets[kind])));
    return { chosen, byKind, value, isMet, miss };
  };

  let present = judge([]);
  let best = present;
  for (let attempt = 0, idle = 0; attempt < attempts && !best.isMet && sum(weights) > 0; attempt++) {
    const choice = consider(weightedIndex(random, weights));
    if (choice.value > mostValue) continue;
    const kept = present.chosen.filter(
      ({ index }) => index !== choice.index && !crowds(groups[index], groups[choice.index]),
    );
    // While there is room, a newcomer must fit in. Only later may it push others out, so weights decide the most.
    if (kept.length < present.chosen.length && attempt < groups.length) continue;
    let next = judge([...kept, choice]);
    if (next.miss >= present.miss && kept.length > 0 && attempt >= groups.length)
      next = judge([...kept.toSpliced(random.below(kept.length), 1), choice]);
    if (next.isMet || next.miss < present.miss) [present, idle] = [next, 0];
    else if (++idle > PATIENCE * groups.length) [present, idle] = [judge([]), 0];
    if (present.isMet || present.miss < best.miss) best = present;
  }
  return {
    chosen: best.chosen
      .map(({ index, items, value }) => ({ index, items, value }))
      .sort((a, b) => a.index - b.index),
    value: best.value,
    shares: Object.fromEntries(kinds.map((kind, i) => [kind, best.byKind[i] / (best.value || 1)])),
    isMet: best.isMet,
  };
}
