import { describe, expect, test } from 'vitest';
import { Random } from '../../sim/random.ts';
import { PolygonRouter } from '../polygon/index.ts';
import { ratioToFinest } from './accuracy.fixture.ts';
import { randomTerrain, terrain } from './reference.fixture.ts';
import { TerrainRouter } from './router.ts';

const line = (...xy) => xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1]]]));
const box = (west, south, east, north) =>
  line(west, south, east, south, east, north, west, north, west, south);
const level = (more = {}, speedAt = (_x, _y) => 1) => new TerrainRouter({ ...terrain(61, speedAt), ...more });

describe('closed forms', () => {
  test('even ground gives one straight line at any angle, in the units given', () => {
    const router = level({ cellSize: 2.5, origin: [-100, 40] }, () => 4);
    for (let angle = 0; angle < 6.3; angle += 0.21) {
      const to = [-25 + 60 * Math.sin(angle), 115 + 60 * Math.cos(angle)];
      const routes = router.routes([-25, 115], to);
      expect(routes.map(({ points }) => points)).toEqual([[[-25, 115], to]]);
      expect(routes[0].time).toBeCloseTo(15, 4);
    }
  });

  test.each([0.8, 0.5, 0.2])("a route into ground of speed %f bends by Snell's law", (slow) => {
    const route = level({}, (_, y) => (y > 30 ? slow : 1)).route([4, 5], [55, 56]);
    const byCrossing = Array.from(
      { length: 6000 },
      (_, i) => Math.hypot(i / 100 - 4, 25.5) + Math.hypot(55 - i / 100, 25.5) / slow,
    );
    expect(Math.abs(route.time / Math.min(...byCrossing) - 1)).toBeLessThan(0.005);
  });

  test('where speed grows with y, the route is the arc that hyperbolic geometry gives', () => {
    const route = level({}, (_, y) => y + 10).route([5, 2], [55, 2]);
    expect(Math.abs(route.time / Math.acosh(1 + (50 * 50) / (2 * 12 * 12)) - 1)).toBeLessThan(0.01);
  });

  test('uphill is slower than down', () => {
    const router = new TerrainRouter(
      terrain(
        61,
        () => 2,
        (x) => x / 10,
      ),
    );
    expect(router.route([5, 9], [45, 39])).toMatchObject({
      time: expect.closeTo((50 + 8 * 4) / 2, 2),
      climb: expect.closeTo(4, 3),
    });
    expect(router.route([45, 39], [5, 9])).toMatchObject({ time: expect.closeTo(25, 2), climb: 0 });
  });

  test('a slope too steep to climb straight is climbed in zigzags', () => {
    const slope = (grade) => (grade > 0.25 ? Infinity : 1);
    const route = new TerrainRouter({
      ...terrain(
        61,
        () => 1,
        (x) => x / 2,
      ),
      slope,
    }).route([10, 30], [30, 30]);
    expect(route.time).toBeGreaterThan(39.9);
    expect(route.time).toBeLessThan(45);
  });

  test('a narrow path is joined and left at the critical angle', () => {
    const route = level({ paths: [{ points: line(-50, 20.3, 500, 20.3), speed: 2 }] }).route(
      [3, 28.3],
      [57, 28.3],
    );
    expect(route.time / (54 / 2 + 16 * Math.sqrt(0.75))).toBeCloseTo(1, 2);
    expect(route.pathLength).toBeGreaterThan(40);
  });
});

test('random terrains: within 3% of a far finer search', () => {
  for (let seed = 0; seed < 8; seed++) expect(Math.abs(ratioToFinest(seed) - 1)).toBeLessThan(0.03);
});

test('random blocks: never shorter than the exact polygon route, and within 3% of it', () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = new Random(seed);
    const rings = Array.from({ length: 16 }, (_, i) => {
      const [x, y] = [6 + 12 * (i % 4), 6 + 12 * Math.floor(i / 4)];
      return box(
        x + random.between(0.05, 4),
        y + random.between(0.05, 4),
        x + random.between(8, 11.95),
        y + random.between(8, 11.95),
      );
    });
    const [from, to] = line(2, random.between(1, 59), 58, random.between(1, 59));
    const exact = new PolygonRouter({ outline: box(0, 0, 60, 60), holes: rings }).route(from, to).length;
    const { time } = level({ barriers: rings.map((points) => ({ points, isSolid: seed % 2 === 0 })) }).route(
      from,
      to,
    );
    expect(time).toBeGreaterThan(exact - 1e-3);
    expect(time).toBeLessThan(1.03 * exact);
  }
});

describe('barriers and paths', () => {
  const across = (more, speedAt?) => level(more, speedAt).route([10, 30], [50, 30]);

  test('a fence is jumped or gone round, whichever is quicker', () => {
    const fence = (delay) => across({ barriers: [{ points: line(30, 15, 30, 30, 30, 45), delay }] }).time;
    expect(fence(3)).toBeCloseTo(43, 3);
    expect(fence(30)).toBeCloseTo(50, 1);
  });

  test('an alley far narrower than a cell is found, unless the clearance is too wide for it', () => {
    const barriers = [{ points: box(20, -9, 40, 30.3) }, { points: box(20, 30.5, 40, 99) }];
    expect(across({ barriers, clearance: 0.05 }).time).toBeLessThan(40.1);
    expect(across({ barriers, clearance: 0.15 })).toBeNull();
  });

  test('blocked squares that touch at their corners let nothing through', () => {
    expect(across({}, (x, y) => (x === y ? 0 : 1))).toBeNull();
  });

  test('a path leads over blocked ground and through gates, but only a bridge passes a wall', () => {
    const path = { points: line(25, 40, 35, 40), speed: 1 };
    const wall = { points: line(30.2, -1, 30.2, 61) };
    const way = 10 + 2 * Math.hypot(15, 10);
    const river = (x) => (Math.abs(x - 30) < 5 ? 0 : 1);
    expect(across({}, river)).toBeNull();
    expect(across({ paths: [path] }, river).time).toBeCloseTo(way, 0);
    expect(across({ paths: [path], barriers: [wall] })).toBeNull();
    expect(across({ paths: [path], barriers: [{ ...wall, hasGates: true }] }).time).toBeLessThan(way);
    expect(across({ paths: [{ ...path, isBridge: true }], barriers: [wall] }).time).toBeCloseTo(way, 1);
  });

  test('a fenced path is not left, but a route may end beside it', () => {
    const yard = { points: box(20, 10, 40, 50), hasGates: true };
    const paths = [line(15, 30, 19, 30), line(19, 30, 30, 45, 41, 30), line(41, 30, 45, 30)].map(
      (points, i) => ({ points, speed: 1, isFenced: i === 1 }),
    );
    const router = level({ barriers: [yard], paths });
    expect(router.route([10, 30], [50, 30]).time).toBeCloseTo(18 + 2 * Math.hypot(11, 15), 0);
    expect(router.route([10, 30], [30, 45.5]).time).toBeCloseTo(9.5 + Math.hypot(11, 15), 0);
  });

  test('ends that are the same, blocked or off the grid', () => {
    const router = level({}, (x) => (x < 5 ? 0 : 1));
    expect(router.route([9.5, 9], [9.5, 9])).toMatchObject({ time: 0, length: 0 });
    expect([router.route([2, 9], [9, 9]), router.route([9, 9], [61, 9])]).toEqual([null, null]);
  });
});

describe('alternatives', () => {
  test('a lake has two sides, and the longer counts only within the slack', () => {
    const router = level({ barriers: [{ points: box(25, 20, 35, 44) }] });
    const times = (options?) => router.routes([5, 30], [55, 30], options).map(({ time }) => time);
    expect(times()).toEqual([10, 14].map((off) => expect.closeTo(10 + 2 * Math.hypot(20, off), 1)));
    expect(times({ slack: 0.05 })).toHaveLength(1);
  });

  test('each has the time of its own line, and a repeated question has the same answer', () => {
    let alternatives = 0;
    for (let seed = 0; seed < 15; seed++) {
      const router = new TerrainRouter(randomTerrain(seed, 41));
      const routes = router.routes([1, 20], [39, 20]);
      alternatives += routes.length - 1;
      for (const { points, time, times } of routes) {
        expect(router.timeAlong(points)).toBeCloseTo(time, 6);
        expect(times.at(-1)).toBeCloseTo(time, 6);
        expect(time).toBeLessThanOrEqual(1.25 * routes[0].time);
      }
      router.route([7, 7], [20, 20]);
      expect(router.routes([1, 20], [39, 20])).toEqual(routes);
    }
    expect(alternatives).toBeGreaterThan(5);
  });
});

test.each([
  [{ columns: 1 }, /^columns/],
  [{ cellSize: 0 }, /^cellSize/],
  [{ speeds: [1] }, /^speeds must hold 3721/],
  [{ heights: Array(3721).fill(NaN) }, /^heights\[0\]/],
  [{ slope: () => 0 }, /^slope/],
  [{ barriers: [{ points: [[0, 0], [1]] }] }, /^barriers\[0\].points\[1\]/],
  [{ barriers: [{ points: [], delay: -1 }] }, /^barriers\[0\].delay/],
  [{ paths: [{ points: [] }] }, /^paths\[0\].speed/],
])('a bad option is named: %#', (options, message) => {
  expect(() => level(options)).toThrow(message);
});

test('a bad question is named', () => {
  expect(() => level().route([NaN, 1], [1, 1])).toThrow(/^from/);
  expect(() => level().routes([1, 1], [2, 2], { count: 0 })).toThrow(/^count/);
});
