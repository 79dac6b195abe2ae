import { expect, test } from 'vitest';
import { Random } from '../../sim/random.ts';
import { growObstacles, PolygonRouter } from './index.ts';
import { box, ring } from './maps.fixture.ts';
import { expectClearance } from './properties.fixture.ts';

const outline = box(0, 0, 20, 10);

test('a door lets through only the agents that fit, and both rooms stay walkable', () => {
  const holes = [box(9, -1, 11, 4), box(9, 6, 11, 11)];
  const [slim, stout] = [0.99, 1.01].map(
    (radius) => new PolygonRouter(growObstacles({ outline, holes }, radius)),
  );
  expect(slim.route([2, 5], [18, 5]).length).toBe(16);
  expect(stout.route([2, 5], [18, 5])).toBeNull();
  for (const x of [2, 18]) expect(stout.route([x, 2], [x, 8]).length).toBe(6);
});

test('islands shrink, even inside a hole', () => {
  const polygon = { outline, holes: [box(4, 1, 16, 9)], islands: [box(7, 3, 13, 7), box(30, 0, 34, 4)] };
  const router = new PolygonRouter(growObstacles(polygon, 1));
  for (const point of ring(2, 5, 8.1, 5, 32, 2)) expect(router.contains(point)).toBe(true);
  for (const point of ring(5.5, 5, 7.9, 5, 30.9, 2)) expect(router.contains(point)).toBe(false);
});

test('a radius of 0 merges overlapping holes, whatever their winding', () => {
  const { holes } = growObstacles({ outline, holes: [box(2, 2, 6, 4), box(4, 2, 8, 4).reverse()] }, 0);
  const corners = (hole) =>
    new Set(hole.map((point) => String(point.map((at) => Math.round(1e4 * at) / 1e4))));
  expect(holes.map((hole) => corners(hole))).toEqual([new Set(['2,2', '2,4', '8,2', '8,4'])]);
});

test('a wall without thickness becomes a capsule with the sides asked for', () => {
  const { holes } = growObstacles({ outline, holes: [ring(5, 5, 15, 5)] }, 1, { sides: 8 });
  expect(holes.map((hole) => hole.length)).toEqual([8]);
});

test('free ground is all that lies a radius clear of every wall', () => {
  for (let seed = 0; seed < 30; seed++) expectClearance(seed);
});

test('holes whose sides all but coincide merge into rings that do not cross', () => {
  const random = new Random(1);
  for (let i = 0; i < 200; i++) {
    const corner = () => [0, 1].map(() => 2 + random.below(4) + random.between(-5e-7, 5e-7));
    const holes = Array.from({ length: 6 }, () => [corner(), corner(), corner()]);
    const router = new PolygonRouter(growObstacles({ outline, holes }, 0));
    expect(router.route([1, 1], [1, 9]).length).toBeCloseTo(8);
  }
});

test('bad arguments are named', () => {
  expect(() => growObstacles({ outline }, -1)).toThrow('radius must be');
  expect(() => growObstacles({ outline }, 1, { sides: 2 })).toThrow('sides must be');
  for (const radius of [6, 1e300])
    expect(() => growObstacles({ outline }, radius)).toThrow('No ground is left');
});

test.each([
  ['an island in two nested holes', [box(1, 1, 19, 9), box(2, 2, 18, 8)], [box(4, 4, 6, 6)], [5, 5], true],
  ['an island in a hole outside the outline', [box(25, 0, 45, 20)], [box(30, 5, 36, 11)], [33, 8], true],
  ['a hole in an island on free ground', [box(4, 4, 6, 6)], [box(2, 2, 8, 8)], [5, 5], false],
])('the innermost ring decides for %s, grown or not', (_name, holes, islands, point, isFree) => {
  const polygon = { outline, holes, islands };
  for (const rings of [polygon, growObstacles(polygon, 0.5)])
    expect(new PolygonRouter(rings).contains(point)).toBe(isFree);
});

test('a radius of 0 keeps a pocket between touching holes, however the map is turned', () => {
  const holes = [
    ring(2, 9, 3, 10, 4, 10, 4, 9),
    ring(5, 8, 6, 8, 6, 10, 4, 10, 4, 9),
    ring(6, 8, 8, 8, 7, 10, 6, 9),
  ];
  for (let degrees = 0; degrees < 360; degrees += 3) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const turned = ([x, y]) => [x * cos - y * sin, x * sin + y * cos];
    const grown = growObstacles(
      { outline: box(0, 0, 10, 10).map(turned), holes: holes.map((hole) => hole.map(turned)) },
      0,
    );
    expect(new PolygonRouter(grown).contains(turned([6.3, 9.7])), `${degrees} degrees`).toBe(true);
  }
});
