import { expect, test } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { distanceToLine } from '../format/plane.ts';
import { FORBIDDEN } from '../ground/cover-raster.ts';
import { usualStructure } from '../ground/structures/footprint.ts';
import { clutteredSolids, line, square, testSolids } from '../ground/walk.fixture.ts';
import { standingPlaceNear } from '../ground/walk.ts';
import { RUN_SPEED } from '../ground/walker.ts';
import { RouteFinder } from './route-finder.ts';
import { runRoute } from './running.fixture.ts';
import { tilesForLeg } from './windows.ts';

const [WEST, EAST] = [
  { x: 400, y: 500 },
  { x: 600, y: 500 },
];

/** Every route is run, and must take the time that it says. */
function routesOver(land, options = {}, from = WEST, to = EAST) {
  const solids = testSolids(land);
  const routes = new RouteFinder(solids.ground.tiles).routes(from, to, options);
  for (const route of routes)
    expect(Math.abs(runRoute(solids, route).seconds / route.seconds - 1)).toBeLessThan(0.04);
  return routes;
}

test('a meadow is run straight, and a hill takes longer up than down', () => {
  expect(routesOver({}).map(({ seconds }) => (seconds * RUN_SPEED) / 200)).toEqual([expect.closeTo(1, 1)]);
  const hill = { height: (x) => 10 + x / 5 };
  const [[up], [down]] = [routesOver(hill), routesOver(hill, {}, EAST, WEST)];
  expect(up.seconds / down.seconds).toBeCloseTo(1.3, 1);
  expect(up.climbM).toBeCloseTo(40, -0.5);
});

test('a thicket is gone round on either side, unless a path leads through it', () => {
  const areas = [{ cover: 'dark-green', rings: square(470, 465, 530, 540) }];
  const sides = routesOver({ areas }).map(({ points }) => Math.sign(points[3] - 500));
  expect(sides).toEqual([-1, 1]);
  const [through] = routesOver({ areas, lines: [line('path', [460, 503, 500, 511, 540, 503])] });
  expect(through.wayM).toBeGreaterThan(55);
});

test('a low wall is jumped, and a high one is passed at its gate', () => {
  const wall = (height) => [
    line('wall', [500, 0, 500, 540], { height }),
    line('wall', [500.1, 541.6, 500, 1024], { height }),
  ];
  expect(routesOver({ lines: wall(undefined) })[0].lengthM).toBeLessThan(201);
  expect(distanceToLine(routesOver({ lines: wall(2.5) })[0].points, 500, 540.8)).toBeLessThan(0.5);
});

test('a river is swum only if the bridge is too far', () => {
  const river = (y) => ({
    areas: [{ cover: 'water', rings: square(480, -50, 520, 1100) }],
    lines: [line('track', [474, y, 526, y], { span: 'bridge', width: 4, heights: [10, 10] })],
  });
  expect(routesOver(river(530), { count: 1 })[0]).toMatchObject({ swimM: 0, wayM: expect.closeTo(52, -1) });
  expect(routesOver(river(900))[0].swimM).toBeGreaterThan(25);
});

test('forbidden ground is crossed only by a gap or a path, and not at all if it is wholly closed', () => {
  const garden = (south, north, forbidden) => ({
    cover: 'town',
    rings: square(470, south, 530, north),
    forbidden,
  });
  const gap = { areas: [garden(-50, 530, 'off-ways'), garden(532, 1100, 'off-ways')] };
  const { ground } = testSolids(gap);
  const [{ points }] = routesOver(gap);
  expect(distanceToLine(points, 500, 531)).toBeLessThan(1);
  expect(ground.flagsAt(500, 520) & FORBIDDEN).toBe(FORBIDDEN);
  const lines = [line('path', [460, 500, 475, 500, 500, 440, 525, 500, 540, 500])];
  expect(routesOver({ areas: [garden(-50, 1100, 'off-ways')], lines })[0].wayM).toBeGreaterThan(135);
  expect(routesOver({ areas: [garden(-50, 1100, 'wholly')], lines })).toEqual([]);
});

test("a long way round is found, and a planner's closure is kept to", () => {
  const closures = [
    {
      kind: 'line',
      points: [
        { x: 500, y: -10 },
        { x: 500, y: 900 },
      ],
    },
  ];
  expect(routesOver({}, { closures })[0].lengthM).toBeCloseTo(2 * Math.hypot(100, 400), -1);
});

test('a fence along the leg is not brushed, and a low bridge across it is gone round', () => {
  routesOver(
    { lines: [line('fence', [380, 499.8, 620, 500.3])] },
    {},
    { x: 400, y: 501 },
    { x: 600, y: 499 },
  );
  const deck = line('road', [500, 470, 500, 540], { span: 'bridge', width: 6, heights: [11.9, 11.9] });
  expect(routesOver({ lines: [deck] }, { count: 1 })[0].lengthM).toBeGreaterThan(207);
});

test('a flag just inside a wall is reached from outside, and one off the land is not', () => {
  const house = usualStructure('barn', { id: 1, x: 600, y: 500, z: 10, angle: 0 });
  expect(routesOver({ structures: [house] }, {}, WEST, { x: 600.3 - house.width / 2, y: 500 })).toHaveLength(
    1,
  );
  expect(routesOver({}, {}, WEST, { x: 1030, y: 500 })).toEqual([]);
});

test('the tiles listed for a leg are enough', () => {
  const { tiles } = testSolids({ widthM: 6000, heightM: 600 }).ground;
  const listed = tilesForLeg(tiles.header, WEST, EAST);
  const tile = (level, column, row) =>
    listed.some((key) => key.column === column && key.row === row) && tiles.tile(level, column, row);
  const closures = [
    {
      kind: 'line',
      points: [
        { x: 500, y: -10 },
        { x: 500, y: 900 },
      ],
    },
  ];
  expect(listed.length).toBeLessThan(12);
  expect(new RouteFinder({ header: tiles.header, tile }).routes(WEST, EAST, { closures })).toEqual([]);
});

test('on cluttered ground the real legs get through every route, most within 3% of its time', () => {
  const solids = clutteredSolids(3);
  const finder = new RouteFinder(solids.ground.tiles);
  const random = new Random(1);
  const place = () => standingPlaceNear(solids, random.between(20, 430), random.between(60, 500));
  const errors = Array.from({ length: 12 }, () => {
    const [route] = finder.routes(place(), place(), { count: 1 });
    return Math.abs(runRoute(solids, route).seconds / route.seconds - 1);
  }).sort((a, b) => a - b);
  expect(errors[8]).toBeLessThan(0.03);
  expect(errors[11]).toBeLessThan(0.3);
});
