import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toSvg } from '../../debug-shapes.ts';
import { Random } from '../../sim/random.ts';
import { PolygonRouter } from './index.ts';
import { boulderField, box, oldTown, ring } from './maps.fixture.ts';
import {
  expectAgreementWhenShaken,
  expectNearestSnaps,
  expectShortestRoutes,
  PLACINGS,
} from './properties.fixture.ts';

const outline = box(0, 0, 10, 10);
const routerWith = (...holes) => new PolygonRouter({ outline, holes });

describe('route', () => {
  test('gives the start, the bends and the goal', () => {
    expect(routerWith(box(4, 1, 6, 6)).route([1, 2], [9, 2])).toEqual({
      points: ring(1, 2, 4, 1, 6, 1, 9, 2),
      length: expect.closeTo(2 + 2 * Math.sqrt(10), 12),
    });
    expect(new PolygonRouter({ outline }).route([3, 3], [3, 3])).toEqual({
      points: ring(3, 3, 3, 3),
      length: 0,
    });
  });

  test('leaves out corners that it only grazes', () => {
    expect(routerWith(box(2, 2, 4, 4), box(6, 2, 8, 4)).route([0, 2], [10, 2]).points).toEqual(
      ring(0, 2, 10, 2),
    );
  });

  test('gives null from inside an obstacle, outside the outline or across a barrier', () => {
    const router = routerWith(box(4, 0, 6, 10));
    for (const from of ring(5, 5, -1, 5, 1e300, 0, 9, 9, 5, 0)) expect(router.route(from, [1, 1])).toBeNull();
    expect(ring(5, 5, 4, 5, 9, 9).map((point) => router.contains(point))).toEqual([false, true, true]);
  });

  test('does not squeeze through a touching point, but can start there', () => {
    const router = routerWith(box(3, 3, 5, 5), box(5, 5, 7, 7));
    expect(router.route([4, 6], [6, 4]).length).toBeCloseTo(4 + 2 * Math.SQRT2, 12);
    for (const to of ring(4, 6, 6, 4)) expect(router.route([5, 5], to).length).toBe(Math.SQRT2);
  });

  test.each(['labels', 'graph'])('ends on the tip of a wall without thickness: %s', (prepare) => {
    const holes = [ring(3, 2, 2, 2), ring(5, 4, 2, 7, 3, 6)];
    const router = new PolygonRouter({ outline: box(0, 0, 8, 8), holes, prepare });
    expect(router.route([4.5, 7.5], [3, 2]).points).toEqual(ring(4.5, 7.5, 5, 4, 3, 2));
  });

  test('treats a ring that touches itself as closed there', () => {
    const router = new PolygonRouter({ outline: ring(0, 0, 5, 5, 10, 0, 10, 10, 5, 5, 0, 10) });
    expect(router.route([1, 5], [9, 5])).toBeNull();
    expect(router.route([5, 5], [9, 5]).length).toBe(4);
  });

  test('ignores holes inside holes or outside the outline, and walks on islands', () => {
    const holes = [box(2, 2, 8, 8), box(2, 2, 3, 3), box(20, 0, 22, 2)];
    const router = new PolygonRouter({ outline, holes, islands: [box(4, 4, 6, 6), box(12, 0, 14, 2)] });
    const places = ring(2.5, 2.5, 21, 1, 5, 5, 13, 1);
    expect(places.map((point) => router.contains(point))).toEqual([false, false, true, true]);
    expect(router.route([4, 4], [4, 6]).length).toBe(2);
    expect(router.route([5, 5], [1, 1])).toBeNull();
  });

  test('shares nothing with its caller', () => {
    const [hole, from] = [box(4, 1, 6, 6), [1, 2]];
    const router = routerWith(hole);
    const first = router.route(from, Float32Array.of(9, 2));
    const expected = structuredClone(first);
    for (const point of [...hole, ...first.points]) point.fill(0);
    expect(router.route(from, [9, 2])).toEqual(expected);
  });

  test.each(Object.keys(PLACINGS))('matches brute force: %s', (name) => {
    const first = 20 * Object.keys(PLACINGS).indexOf(name);
    for (let seed = first; seed < first + 20; seed++) expectShortestRoutes(seed, PLACINGS[name]);
  });

  test('stays shortest where corners all but touch', () => {
    for (let seed = 0; seed < 20; seed++) expectAgreementWhenShaken(seed);
    for (const seed of [1805, 1810, 1913, 2858]) expectAgreementWhenShaken(seed);
  });

  test.each([boulderField(9, 9, 5), oldTown(3)])('labels agree with search where hubs are sampled', (map) => {
    const [labels, search] = ['labels', 'mesh'].map((prepare) => new PolygonRouter({ ...map, prepare }));
    expect([labels.prepared, search.prepared]).toEqual(['labels', 'mesh']);
    const random = new Random(1);
    const anywhere = () => labels.snap(map.outline[2].map((side) => random.between(0, side)));
    for (let i = 0; i < 300; i++) {
      const [from, to] = [anywhere(), anywhere()];
      expect(labels.route(from, to).length).toBeCloseTo(search.route(from, to).length, 9);
    }
  });

  const folder = join(process.env.TRIGPOINT_DATA || '../shared/data', 'polygon');
  test('matches every published length', ({ skip }) => {
    skip(!existsSync(folder), `there is no ${folder}`);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
      const map = JSON.parse(readFileSync(join(folder, file), 'utf8'));
      const router = new PolygonRouter(map);
      for (const { from, to, length } of map.queries)
        expect(router.route(from, to).length, file).toBeCloseTo(length, 6);
    }
  });
});

describe('snap', () => {
  test('moves a blocked point to the nearest wall, and leaves a free one', () => {
    const router = routerWith(box(4, 0, 6, 10));
    expect(ring(4.5, 3, 1, 2, 20, 30, -5, 7).map((point) => router.snap(point))).toEqual(
      ring(4, 3, 1, 2, 10, 10, 0, 7),
    );
  });

  test('can keep to the ground that another point reaches', () => {
    const router = routerWith(box(4, 0, 6, 10));
    expect(router.snap([1, 3], [9, 9])).toEqual([6, 3]);
    expect(router.snap([1, 3], [5, 5])).toBeNull();
    expect(routerWith(outline).snap([1, 3])).toBeNull();
  });

  test('finds the nearest place from which routing works', () => {
    for (let seed = 0; seed < 20; seed++) expectNearestSnaps(seed);
  });
});

test.each([
  [
    { outline, holes: [box(1, 1, 4, 4), box(3, 3, 6, 6)] },
    /holes\[1\] crosses holes\[0\] at \((4, 3|3, 4)\)/,
  ],
  [{ outline, holes: [ring(9, 4, 11, 4, 9, 6)] }, /holes\[0\] crosses outline at \(10, [45]\)/],
  [{ outline: ring(0, 0, 4, 4, 4, 0, 0, 4) }, /outline crosses itself at \(2, 2\)/],
  [{ outline, holes: [box(1, 1, 3, 2), box(2, 1, 4, 2)] }, /holes\[1\] crosses holes\[0\] at \([23], [12]\)/],
  [{ outline, holes: [ring(9, 5, 10, 4, 11, 5, 10, 6)] }, /holes\[0\] crosses outline at \(10, [46]\)/],
  [{ outline, holes: [ring(1, 1, 2, NaN, 3, 1)] }, 'holes[0][1][1] must be a finite number, but it is NaN'],
  [{ outline: ring(0, 0, Infinity, 0, 0, 1) }, 'outline[1][0] must be a finite number'],
  [{ outline: ring(0, 0, 1e200, 0, 0, 1) }, 'outline[1] must lie within'],
  [{ outline: [{ x: 0, y: 0 }] }, 'outline[0] must be a point'],
  [{ outline: ring(0, 0, 1, 1, 2, 2) }, 'outline must have at least 3 corners'],
  [{ outline, holes: [[]] }, 'holes[0] must have at least 2 corners'],
  [{ outline, holes: 3 }, 'holes must be an array'],
  [{ outline, prepare: 'all' }, 'prepare must be one of'],
  [undefined, 'outline must be an array'],
])('a bad polygon is refused: %#', (polygon, message) => {
  expect(() => new PolygonRouter(polygon)).toThrow(message);
});

test('a router made in stages pauses, and then routes as one made at once', () => {
  const polygon = { outline: box(0, 0, 20, 10), holes: [box(8, 2, 12, 9)] };
  const stages = PolygonRouter.inStages(polygon);
  let [stage, pauses] = [stages.next(), 0];
  for (; !stage.done; pauses++) stage = stages.next();
  expect(pauses).toBeGreaterThan(2);
  expect(stage.value.route([1, 5], [19, 5])).toEqual(new PolygonRouter(polygon).route([1, 5], [19, 5]));
});

test('a bad point is refused', () => {
  expect(() => routerWith().route([NaN, 0], [1, 1])).toThrow('from[0] must be a finite number');
  expect(() => routerWith().route([1, 1])).toThrow('to must be a point');
  expect(() => routerWith().snap([1, '1'])).toThrow('point[1] must be a finite number');
});

test('debug shapes show the walls, the chosen detail and a route', () => {
  const router = routerWith(box(4, 1, 6, 6));
  const route = router.route([1, 2], [9, 2]);
  const linesOf = (role, options) => router.debugShapes(options).find((shape) => shape.role === role).lines;
  expect(linesOf('edge')).toHaveLength(8);
  expect(['triangles', 'sight', 'none'].map((detail) => linesOf('detail', { detail }).length)).toEqual([
    8, 4, 0,
  ]);
  expect(linesOf('route', { route })).toEqual([route.points]);
  expect(toSvg(router.debugShapes({ route }))).toContain('<path');
});
