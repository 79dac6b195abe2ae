import { describe, expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { Field } from './field.ts';
import { CELL_M, HexGrid } from './hex-grid.ts';
import { MAP } from './map.ts';
import { paintMap, randomMap } from './maps.fixture.ts';
import { assertEverySequence, assertNeverStale } from './paths.fixture.ts';

const banded = (symbol) => Field.of(paintMap(20, 26, (_x, y) => (y > 12 && y < 14.5 ? symbol : '.')));
const distancesFrom = (field, x, y) =>
  field.x.map((_, cell) => Math.hypot(field.x[cell] - x, field.y[cell] - y));

test('a point is in the cell whose centre is nearest', () => {
  const map = paintMap(15, 15);
  const [field, grid, random] = [Field.of(map), new HexGrid(map), new Random(1)];
  for (let i = 0; i < 500; i++) {
    const [x, y] = [random.between(0, grid.widthM), random.between(0, grid.heightM)];
    const distances = distancesFrom(field, x, y);
    expect(distances[field.cellAt(x, y)]).toBeCloseTo(Math.min(...distances), 4);
  }
  expect(field.isOpen(field.cellAt(-1e5, 1e5))).toBe(false);
});

test('walkers go round a haystack and past a torch, and shots cross both', () => {
  const props = [
    { kind: 'haystack', x: 10, y: 6 },
    { kind: 'torch', x: 10, y: 14 },
  ];
  const field = Field.of(MAP.parse({ ...paintMap(20, 20), id: 'farm', props }));
  expect([6, 14].map((y) => field.canStrike(4, y, 16, y))).toEqual([false, true]);
  expect([6, 14].map((y) => field.canShoot(4, y, 16, y))).toEqual([true, true]);
  expect(field.paths.canReach(field.cellAt(4, 6), field.cellAt(16, 6))).toBe(true);
});

test("a cell's free radius is its distance from the nearest border that cannot be crossed", () => {
  const field = Field.of(randomMap(5, 36));
  const { first, to } = field.graph;
  const open = [...field.x.keys()].filter((cell) => field.isOpen(cell));
  const borders = open.flatMap((cell) =>
    [...to.subarray(first[cell], first[cell + 1])]
      .filter((next) => !field.mayStep(cell, next, 0))
      .map((next) => [(field.x[cell] + field.x[next]) / 2, (field.y[cell] + field.y[next]) / 2]),
  );
  for (const cell of open) {
    const nearest = Math.min(...borders.map(([x, y]) => Math.hypot(x - field.x[cell], y - field.y[cell])));
    expect(Math.abs(field.freeM[cell] / nearest - 1)).toBeLessThan(nearest < 2.5 ? 0.001 : 0.06);
  }
});

test('edges take longer uphill and through marsh', () => {
  const field = Field.of({ ground: ['WWWWWW', 'W..mmW', 'WWWWWW'], levels: ['000000', '002222', '000000'] });
  const seconds = (from, to) => field.seconds[field.edgeBetween(from, to)];
  expect([seconds(8, 7), seconds(7, 8), seconds(9, 10)]).toEqual([CELL_M, CELL_M * 1.24, CELL_M / 0.6]);
});

test('shots cross water, fences and cliffs, and blows do not. Neither crosses a wall or a hill', () => {
  const across = (field) => [field.canShoot(10, 9, 10, 18), field.canStrike(10, 9, 10, 18)];
  const raised = (isHigh) => Field.of(paintMap(20, 26, undefined, (_x, y) => (isHigh(y) ? 9 : 0)));
  expect(across(banded('.'))).toEqual([true, true]);
  for (const field of [banded('~'), banded('+'), raised((y) => y > 12)])
    expect(across(field)).toEqual([true, false]);
  for (const field of [banded('W'), raised((y) => y > 12 && y < 15)])
    expect(across(field)).toEqual([false, false]);
});

test("a map's faults name their row and column", () => {
  const faultsOf = (map) =>
    MAP.safeParse({ id: 'a', ...map }).error.issues.map(
      ({ path, message }) => `${path.join('.')}: ${message}`,
    );
  expect(faultsOf({ ground: ['...', '.?.', '....'], levels: ['000', '0Z0', '000'] })).toEqual([
    'ground.1: "?", in column 2, stands for nothing',
    'ground.2: it has 4 cells, and the first row of ground has 3',
    'levels.1: "Z", in column 2, stands for nothing',
  ]);
  expect(faultsOf({ ground: [], levels: ['000', '000', '000'] }).length).toBeGreaterThan(0);
});

describe('paths', () => {
  test('every sequence of three queries for one goal, on a 4 x 4 map, gives what a fresh search gives', () => {
    expect(assertEverySequence({ isOneGoal: true })).toBe(16 ** 4);
  });

  test('so do random sequences with edits, on larger maps', () => {
    for (let seed = 0; seed < 3; seed++) expect(() => assertNeverStale(seed, 5, 54)).not.toThrow();
  });

  test('a repeated route, its tail and a horde bound for one goal are served with few searches', () => {
    const { paths, x } = Field.of(paintMap(60, 60));
    const route = paths.route(100, 1500);
    expect([paths.route(100, 1500), paths.route(route[5], 1500), paths.searches]).toEqual([
      route,
      route.slice(5),
      1,
    ]);
    for (const cell of x.keys()) paths.route(cell, 1500);
    expect(paths.searches).toBeLessThan(20);
  });

  test('a goal that cannot be reached gives the nearest cell with no search', () => {
    const field = banded('~');
    const nearest = field.paths.nearestReachable(field.cellAt(3, 3), field.cellAt(12, 22));
    expect([Math.abs(field.x[nearest] - 12) < 1, Math.round(field.y[nearest]), field.paths.searches]).toEqual(
      [true, 12, 0],
    );
  });
});
