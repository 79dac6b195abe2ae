import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../sim/random.ts';
import { balancedGroups, groupCells, groupShapes } from './index.ts';
import { layout, LAYOUT_NAMES, listGroups, medianCuts, spreadOf } from './layouts.fixture.ts';
import { expectSound, powerOf, splits } from './soundness.fixture.ts';

const area = (ring) =>
  ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1], 0) / 2;
const isInside = (ring, [x, y]) =>
  ring.every(
    ([toX, toY], i) => (toX - ring.at(i - 1)[0]) * (y - toY) > (toY - ring.at(i - 1)[1]) * (x - toX),
  );

describe('balancedGroups', () => {
  it('gives equal counts, in the cells of its sites, no looser than median cuts', () => {
    fc.assert(
      fc.property(splits(150), ({ points, k }) => expectSound(points, k)),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each(LAYOUT_NAMES)('does so for large groups, and for many, of %s points', (name) => {
    expectSound(layout(name, 5003, 1), 4);
    expectSound(layout(name, 900, 2), 200);
  });

  it.each([
    ['uniform', 0.9],
    ['clustered', 0.7],
    ['ring', 0.95],
    ['grid', 0.95],
  ])('has less spread than median cuts on %s points, by %f', (name, most) => {
    const ratios = [5, 7, 10, 13, 19, 23, 29].map((k) => {
      const points = layout(name, 380, k);
      return (
        spreadOf(listGroups(points, balancedGroups(points, k).groupOf)) / spreadOf(medianCuts(points, k))
      );
    });
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(most);
  });

  it('is the nearest to its sites of all balanced splits', () => {
    for (let seed = 0; seed < 24; seed++) {
      const k = 2 + (seed % 3);
      const points = layout(seed % 2 ? 'uniform' : 'clustered', 7, seed);
      const { sites, groupOf } = balancedGroups(points, k);
      const unweighted = { sites, weights: sites.map(() => 0) };
      const costOf = (split) =>
        points.reduce((sum, point, i) => sum + powerOf(unweighted, split[i], point), 0);
      let least = Infinity;
      for (let code = 0; code < k ** 7; code++) {
        const split = points.map((_, i) => Math.floor(code / k ** i) % k);
        const counts = sites.map((_, group) => split.filter((own) => own === group).length);
        if (Math.max(...counts) - Math.min(...counts) <= 1) least = Math.min(least, costOf(split));
      }
      expect(costOf(groupOf)).toBeCloseTo(least, 6);
    }
  });

  it('leaves no point on a border, unless it must', () => {
    for (const name of ['uniform', 'clustered', 'ring', 'line']) {
      for (const k of [2, 9, 30, 190]) {
        const points = layout(name, 380, k);
        const groups = balancedGroups(points, k);
        const claims = points.map((point, i) => {
          const own = powerOf(groups, groups.groupOf[i], point);
          return groups.sites.filter((_, group) => powerOf(groups, group, point) <= own + 1e-7).length;
        });
        expect(Math.max(...claims), `${name}, ${k}`).toBe(1);
      }
    }
  });

  it('finds villages of nearly equal size, whichever of them are the larger', () => {
    const random = new Random(3);
    for (const k of [3, 7, 12, 25]) {
      const villages = random
        .shuffled(layout('grid', 49, 0))
        .slice(0, k)
        .map(([x, y]) =>
          Array.from({ length: 10 + random.below(2) }, () => [x + random.next() / 5, y + random.next() / 5]),
        );
      const points = villages.flat();
      expect(new Set(listGroups(points, balancedGroups(points, k).groupOf))).toEqual(new Set(villages));
    }
  });

  it('handles one group, a group a point, and one place', () => {
    const points = [
      [0, 0],
      [4, 0],
      [2, 9],
    ];
    expect(balancedGroups(points, 1)).toEqual({ sites: [[2, 3]], weights: [0], groupOf: [0, 0, 0] });
    const { sites, groupOf } = balancedGroups(points, 3);
    expect(groupOf.map((group) => sites[group])).toEqual(points);
    expectSound(
      Array.from({ length: 50 }, () => [0.1, 0.1]),
      7,
    );
  });

  it('gives the same answer each time, and leaves the points alone', () => {
    const points = Object.freeze(layout('clustered', 200, 1).map(Object.freeze));
    expect(balancedGroups(points, 9)).toEqual(balancedGroups(points, 9));
  });

  it('has cells that tile an outline, each around its own points', () => {
    const outline = [
      [-1, -1],
      [1001, -1],
      [1001, 1001],
      [-1, 1001],
    ];
    const points = layout('uniform', 300, 4);
    const groups = balancedGroups(points, 11);
    const cells = groupCells(groups, outline);
    expect(cells.reduce((sum, cell) => sum + area(cell), 0)).toBeCloseTo(1002 ** 2, 4);
    expect(points.map((point) => cells.findIndex((cell) => isInside(cell, point)))).toEqual(groups.groupOf);
    expect(groupShapes(points, groups).filter(({ kind }) => kind === 'polygon')).toHaveLength(11);
  });

  it('names a bad argument', () => {
    const points = [
      [0, 0],
      [1, 1],
    ];
    expect(() => balancedGroups(undefined, 1)).toThrow(/^points must be an array/);
    expect(() => balancedGroups([], 1)).toThrow(/^points must be an array of at least one/);
    expect(() => balancedGroups([[0, 0], { x: 1, y: 1 }], 1)).toThrow('points[1] must be [x, y].');
    expect(() => balancedGroups([null], 1)).toThrow('points[0] must be [x, y].');
    expect(() => balancedGroups([[0, NaN]], 1)).toThrow(
      'points[0][1] must be a finite number, but it is NaN.',
    );
    expect(() => balancedGroups([['1', 2]], 1)).toThrow(/^points\[0]\[0] .* the text "1"/);
    expect(() => balancedGroups([[1e200, 2]], 1)).toThrow(/^points\[0]\[0] must be within/);
    for (const k of [0, 3, 1.5, NaN, '2', undefined]) {
      expect(() => balancedGroups(points, k)).toThrow(/^k must be a whole number from 1 to 2,/);
    }
    expect(() => groupCells({ sites: points }, points)).toThrow(/^groups.weights\[0] /);
    expect(() => groupCells(balancedGroups(points, 2))).toThrow(/^outline /);
    expect(() => groupShapes([[0, 0]], balancedGroups(points, 2))).toThrow(/^groups /);
  });
});
