import { describe, expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { STRUCTURE_KINDS } from '../../format/features.ts';
import { distanceToRings, ringArea } from '../../format/plane.ts';
import { bodyColliders, entryInto } from '../collider.ts';
import { blueprintOf } from './blueprint.ts';
import { STRUCTURE_TYPES } from './catalogue.ts';
import { boundingRadius, footprint } from './footprint.ts';
import { isBody } from './shapes.ts';
import {
  anyStructure,
  CLIMATES,
  cornersOfShape,
  onOutline,
  routeFault,
  shapeFault,
  star,
} from './structures.fixture.ts';

const DETAILS = ['far', 'near', 'inside'] as const;
const CLIMBED = [
  'building',
  'townhouse',
  'church',
  'bell-tower',
  'windmill',
  'lighthouse',
  'mast',
  'silo',
  'water-tower',
  'chimney',
  'watchtower',
  'lookout',
  'control-tower',
  'castle',
  'wind-turbine',
  'solar-tower',
  'tower-house',
  'hotel',
  'clock-tower',
  'fire-station',
  'minaret',
  'harbour-light',
  'nuraghe',
  'headframe',
] as const;
const SQUARE = [[-1, -1, 1, -1, 1, 1, -1, 1]];

describe.each(STRUCTURE_KINDS)('%s', (kind) => {
  const random = new Random(1, kind);
  const structures = [0.7, 1.5, undefined].map((scale) => anyStructure(kind, random, scale));

  test('is sound, as tall as it says, and meets a slope, at every detail', () => {
    for (const [i, structure] of structures.entries()) {
      for (const detail of DETAILS) {
        const { shapes } = blueprintOf(structure, CLIMATES[i % 2], detail);
        expect(shapes.map(shapeFault).filter(Boolean)).toEqual([]);
        const corners = shapes.flatMap(cornersOfShape);
        const turning = shapes.flatMap((shape) =>
          shape.spin
            ? cornersOfShape(shape).map(
                (at) =>
                  shape.spin!.pivot[2] +
                  Math.hypot(...at.map((value, axis) => value - shape.spin!.pivot[axis])),
              )
            : [],
        );
        const top = Math.max(...corners.map(([, , z]) => z), ...turning);
        expect(Math.abs(top - structure.height)).toBeLessThan(1 + 0.12 * structure.height);
        expect(Math.min(...corners.map(([, , z]) => z))).toBeLessThanOrEqual(-1);
        const bodies = shapes.filter(isBody).flatMap(cornersOfShape);
        // Collisions are only looked for this far from a footprint.
        expect(Math.max(0, ...bodies.map(([x, y]) => Math.hypot(x, y)))).toBeLessThan(
          boundingRadius(structure) + 6,
        );
      }
    }
  });

  test('has a route that a walker can follow', () => {
    expect(structures.map((structure, i) => routeFault(structure, CLIMATES[i % 2])).filter(Boolean)).toEqual(
      [],
    );
  });
});

test.each(STRUCTURE_KINDS.filter((kind) => STRUCTURE_TYPES[kind].building))(
  'a %s is entered from outside, and is seen out of',
  (kind) => {
    const structure = anyStructure(kind, new Random(2, kind), 1);
    const { shapes, openings, route } = blueprintOf(structure, 'mediterranean');
    expect(
      distanceToRings(footprint({ ...structure, x: 0, y: 0 }), route[1][0], route[1][1]),
    ).toBeGreaterThan(0.5);
    expect(new Set(openings.map((opening) => opening.kind))).toEqual(new Set(['door', 'window']));
    const walls = shapes
      .filter(isBody)
      .flatMap((body) => bodyColliders([0, 0, 0], body))
      .filter(({ opaque }) => opaque);
    const blocked = (from, to) => walls.some((wall) => entryInto(wall, from, to) <= 1);
    for (const { x, y, z, height, outward } of openings.filter(({ z }) => z < 3)) {
      const across = (by, up) => [x + by * Math.sin(outward), y + by * Math.cos(outward), up];
      expect(blocked(across(0.02, z + height / 2), across(-0.29, z + height / 2))).toBe(false);
      expect(blocked(across(0.02, z + height + 0.1), across(-0.29, z + height + 0.1))).toBe(true);
    }
  },
);

test.each(CLIMBED)('a %s can be climbed to most of its height', (kind) => {
  const structure = anyStructure(kind, new Random(3, kind), 1);
  expect(blueprintOf(structure, 'mediterranean').route.at(-1)![2]).toBeGreaterThan(0.45 * structure.height);
});

test('only sails, blades and wheels turn', () => {
  const turning = STRUCTURE_KINDS.filter((kind) =>
    blueprintOf(anyStructure(kind, new Random(4)), 'temperate', 'far').shapes.some(({ spin }) => spin),
  );
  expect(turning).toEqual(['windmill', 'wind-turbine', 'watermill', 'wind-pump']);
});

test('houses vary with their id and climate, but not with the detail', () => {
  const random = new Random(5);
  const houses = Array.from({ length: 30 }, () => anyStructure('house', random, 1));
  const look = (house, climate, detail) => {
    const { shapes } = blueprintOf(house, climate, detail);
    return ['plaster', 'tiles', 'shingles']
      .map(
        (pattern) =>
          shapes.find(
            ({ type, finish }) =>
              type !== 'lathe' && finish.pattern === pattern && (pattern !== 'plaster' || type === 'panel'),
          )?.finish.colour,
      )
      .join();
  };
  const southern = houses.map((house) => look(house, 'mediterranean', 'far'));
  expect(new Set(southern).size).toBeGreaterThan(15);
  expect(houses.map((house) => look(house, 'mediterranean', 'near'))).toEqual(southern);
  expect(houses.filter((house) => southern.includes(look(house, 'temperate', 'far')))).toEqual([]);
});

describe('a real outline', () => {
  test('of any kind, shape and size is sound and can be walked', () => {
    const random = new Random(6);
    for (const kind of [...STRUCTURE_KINDS, ...Array(30).fill('building')]) {
      const structure = onOutline(
        kind,
        random,
        random.pick([1, 4, 8, 15, 40, 120]),
        random.pick([2, 4, 7, 12, 30]),
      );
      const climate = random.pick(CLIMATES);
      const shapes = DETAILS.flatMap((detail) => blueprintOf(structure, climate, detail).shapes);
      expect([routeFault(structure, climate), ...shapes.map(shapeFault)].filter(Boolean)).toEqual([]);
    }
  });

  test('has its door within half a bay of the one given', () => {
    const structure = onOutline('building', new Random(7), 20, 9, SQUARE);
    const door = blueprintOf(structure, 'temperate').openings.find(({ kind }) => kind === 'door')!;
    expect(
      Math.hypot(structure.x + door.x - structure.door![0], structure.y + door.y - structure.door![1]),
    ).toBeLessThan(1.6);
  });

  test('that is a tower block has stairs to its roof', () => {
    const structure = onOutline('building', new Random(8), 30, 170, SQUARE);
    expect(blueprintOf(structure, 'mediterranean').route.at(-1)![2]).toBeGreaterThan(168);
    expect(routeFault(structure, 'mediterranean')).toBeUndefined();
  });

  test('with too many windows to cut them all still has an upstairs', () => {
    const structure = onOutline('building', new Random(8), 150, 12, [[-1, -0.1, 1, -0.1, 1, 0.1, -1, 0.1]]);
    expect(blueprintOf(structure, 'mediterranean').route.at(-1)![2]).toBeGreaterThan(2.6);
  });

  test('costs a bounded number of shapes, however large and intricate', () => {
    const random = new Random(9);
    const structure = onOutline('building', random, 2000, 170, [star(5000, () => random.between(0.9, 1))]);
    const [far, near, inside] = DETAILS.map(
      (detail) => blueprintOf(structure, 'mediterranean', detail).shapes.length,
    );
    expect(Math.max(far, near)).toBeLessThan(300);
    expect(inside).toBeLessThan(4000);
  });

  test('is built alike whichever way its ring runs, and with its first point repeated', () => {
    const structure = onOutline('house', new Random(10), 12, 8, SQUARE);
    const [ring] = structure.outline!;
    const clockwise = [0, 6, 4, 2, 0].flatMap((i) => [ring[i], ring[i + 1]]);
    const floorArea = (outline) =>
      blueprintOf({ ...structure, outline }, 'temperate').shapes.reduce(
        (sum, shape) => sum + (shape.type === 'slab' ? ringArea(shape.rings[0]) : 0),
        0,
      );
    expect(floorArea([clockwise])).toBeCloseTo(floorArea([ring]));
  });

  test.each([
    ['crosses itself', [[-1, -1, 1, 1, 1, -0.5, -1, 0.8]]],
    ['is a line', [[-1, 0, 1, 0, 0, 0]]],
    ['is a sliver', [[-1, 0, 1, 0, 1, 0.01, -1, 0.01]]],
  ])('that %s still gives something to see', (_, plan) => {
    for (const detail of DETAILS) {
      const { shapes } = blueprintOf(onOutline('house', new Random(11), 14, 8, plan), 'temperate', detail);
      expect(shapes.length).toBeGreaterThan(3);
      expect(shapes.flatMap(cornersOfShape).flat().every(Number.isFinite)).toBe(true);
    }
  });
});
