import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../sim/random.ts';
import { fillBudget, resolve, spawnShapes, valueRange } from './index.ts';

const same = (item) => item;
const sum = (values) => values.reduce((total, value) => total + value, 0);

const { table: tables } = fc.letrec((tie) => {
  const list = fc.array(tie('table'), { minLength: 1, maxLength: 3 });
  const between = fc.tuple(list, fc.nat(), fc.nat()).map(([of, a, b]) => ({
    between: [a % (of.length + 1), b % (of.length + 1)].sort((x, y) => x - y),
    of,
  }));
  const item = fc.record({ item: fc.integer({ min: 1, max: 40 }), weight: fc.constantFrom(0.5, 1, 3) });
  return {
    table: fc.oneof({ maxDepth: 2 }, item, fc.record({ all: list }), fc.record({ either: list }), between),
  };
});

/** Every list that a table can give, by trying every subset. */
function outcomes(table): number[][] {
  if ('item' in table) return [[table.item]];
  const list = table.all ?? table.either ?? table.of;
  const [least, most] = table.between ?? (table.all ? [list.length, list.length] : [1, 1]);
  return Array.from({ length: 1 << list.length }, (_, bits) => list.filter((_part, i) => bits & (1 << i)))
    .filter(({ length }) => length >= least && length <= most)
    .flatMap((parts) =>
      parts.reduce(
        (heads, part) => heads.flatMap((head) => outcomes(part).map((tail) => [...head, ...tail])),
        [[]],
      ),
    );
}

describe('tables', () => {
  it('give only what they can, and know their least and most value', () => {
    const holds = fc.property(tables, fc.nat(), (table, seed) => {
      const possible = outcomes(table);
      expect(possible.map(String)).toContain(String(resolve(table, new Random(seed))));
      const values = possible.map(sum);
      expect(valueRange(table, same)).toEqual([Math.min(...values), Math.max(...values)]);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  it('choose by weight, never at weight 0, and take each count alike', () => {
    const random = new Random(1);
    const draws = (table) => Array.from({ length: 4000 }, () => resolve(table, random));
    const of = [{ item: 0, weight: 0 }, { item: 1, weight: 3 }, { item: 2 }];
    const picks = draws({ either: of }).flat();
    expect(picks).not.toContain(0);
    expect(picks.filter((item) => item === 1).length / 4000).toBeCloseTo(0.75, 1);
    const some = draws({ between: [0, 3], of });
    expect(some.flat()).not.toContain(0);
    for (const count of [0, 1, 2])
      expect(some.filter(({ length }) => length === count).length / 4000).toBeCloseTo(1 / 3, 1);
  });

  it('name the part that is wrong', () => {
    const loop = { all: [] as unknown[] };
    loop.all.push(loop);
    for (const [table, message] of [
      [undefined, /^table must be an object/],
      [{ all: [{ item: 1, either: [] }] }, /^table\.all\[0\] must have exactly one/],
      [{ either: [{ item: 1, weight: 0 }] }, /^table\.either must have a choice/],
      [{ either: [{ item: 1, weight: -1 }] }, /^table\.either\[0\]\.weight/],
      [{ between: [1, 3], of: [{ item: 1 }] }, /^table\.between\[1\]/],
      [{ between: [1, 1] }, /^table\.of must be an array/],
      [loop, /must not hold itself/],
    ])
      expect(() => resolve(table, new Random(1))).toThrow(message);
    expect(() => resolve({ item: 1 }, Math.random as never)).toThrow(/^random/);
  });
});

describe('fillBudget', () => {
  const kindOf = (item) => (item % 2 ? 'odd' : 'even');
  const place = fc.integer({ min: 0, max: 300 });
  const name = fc.constantFrom('a', 'b', undefined, undefined);
  const groupLists = fc.array(fc.record({ table: tables, x: place, y: place, radius: fc.nat(20), name }), {
    maxLength: 25,
  });

  it('keeps groups apart and tells the truth about its value, met or not', () => {
    const holds = fc.property(
      groupLists,
      fc.integer({ min: 20, max: 400 }),
      fc.nat(),
      (groups, total, seed) => {
        const budget = {
          total,
          valueOf: same,
          kindOf,
          shares: { odd: 0.6 },
          spacing: 25,
          largest: 0.5,
          attempts: 300,
        };
        const filling = fillBudget(groups, budget, new Random(seed));
        expect(fillBudget(groups, budget, new Random(seed))).toEqual(filling);
        const placed = filling.chosen.map(({ index }) => groups[index]);
        const crowded = placed.flatMap((a, i) =>
          placed
            .slice(0, i)
            .filter(
              (b) =>
                (a.name && a.name === b.name) ||
                Math.hypot(a.x - b.x, a.y - b.y) < 24.999 + a.radius + b.radius,
            ),
        );
        expect(crowded).toEqual([]);
        expect(filling.chosen.filter(({ value }) => value > total / 2)).toEqual([]);
        const items = filling.chosen.flatMap((choice) => choice.items) as number[];
        const [value, odd] = [sum(items), sum(items.filter((item) => item % 2))];
        expect(filling.value).toBe(value);
        expect(filling.shares.odd).toBeCloseTo(odd / (value || 1));
        expect(filling.isMet).toBe(
          Math.abs(value - total) <= 0.05 * total && Math.abs(odd - 0.6 * value) <= 0.05 * value,
        );
      },
    );
    fc.assert(holds, { seed: 2, numRuns: 60 });
  });

  const row = (weights = [1]) =>
    Array.from({ length: 60 }, (_, i) => ({
      table: { between: [1, 3] as const, of: [{ item: 11 }, { item: 25 }, { item: 18 }] },
      x: 10 * i,
      y: 0,
      weight: weights[i % weights.length],
    }));

  it('meets a tight budget that can be met', () => {
    const budget = { total: 400, valueOf: same, kindOf, shares: { odd: 0.6 }, spacing: 35, tolerance: 0.02 };
    for (let seed = 0; seed < 30; seed++)
      expect(fillBudget(row(), budget, new Random(seed)).isMet).toBe(true);
  });

  it('favours heavy groups, and never takes one of weight 0', () => {
    const groups = row([0, 1, 4]);
    const counts = [0, 0, 0];
    for (let seed = 0; seed < 200; seed++)
      for (const { index } of fillBudget(groups, { total: 150, valueOf: same }, new Random(seed)).chosen)
        counts[index % 3]++;
    expect(counts[0]).toBe(0);
    expect(counts[2] / counts[1]).toBeGreaterThan(3);
    expect(counts[2] / counts[1]).toBeLessThan(5);
  });

  it('draws each choice, and names a bad argument', () => {
    const fill = (groups, more = {}) =>
      fillBudget(groups, { total: 100, valueOf: same, ...more }, new Random(1));
    const filling = fill(row());
    expect(spawnShapes(row(), filling).filter(({ kind }) => kind === 'circle')).toHaveLength(
      filling.chosen.length,
    );
    expect(fill([])).toEqual({ chosen: [], value: 0, shares: {}, isMet: false });
    expect(() => fill([{ table: { item: 1 }, x: 0 }])).toThrow(/^groups\[0\]\.y/);
    expect(() => fill(row(), { total: 0 })).toThrow(/^total/);
    expect(() => fill(row(), { shares: { odd: 0.5 } })).toThrow(/^kindOf/);
    expect(() => fill(row(), { kindOf, shares: { odd: 0.7, even: 0.7 } })).toThrow(/^shares/);
    expect(() => fill(row(), { valueOf: () => NaN })).toThrow(/^valueOf/);
  });
});
