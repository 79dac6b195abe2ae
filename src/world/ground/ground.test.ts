import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testTiles } from '../format/land.fixture.ts';
import { insideRings } from '../format/plane.ts';
import { FLOOR_RISE_M, shapeGround } from './fine-detail.ts';
import { Ground } from './ground.ts';
import { eachRunInside } from './lattice.ts';
import { usualStructure } from './structures/footprint.ts';
import { treesIn } from './trees.ts';

const square = (x, y, half) => [
  x - half,
  y - half,
  x + half,
  y - half,
  x + half,
  y + half,
  x - half,
  y + half,
];

// Everything straddles the corner at 512, 512, where four tiles meet.
const tiles = testTiles({
  height: (x, y) => 20 + 0.2 * x + 6 * Math.sin(y / 50),
  areas: [
    { cover: 'pines', rings: [square(512, 512, 200)] },
    { cover: 'dark-green', rings: [square(512, 400, 40)] },
    { cover: 'orchard', rings: [square(512, 620, 60)], angle: 0.5 },
    { cover: 'water', rings: [square(400, 512, 30)] },
  ],
  lines: [
    { id: 1, kind: 'road', width: 5, points: [530, 300, 530, 512, 500, 700], heights: [124, 124, 124] },
    { id: 2, kind: 'stream', width: 2, points: [700, 500, 440, 520] },
  ],
  spots: [{ kind: 'knoll', x: 600, y: 510, size: 10 }],
  structures: [usualStructure('barn', { id: 1, x: 510, y: 480, z: 121, angle: 1 })],
});
const ground = new Ground(tiles);

test('neighbouring tiles shape the same ground where they overlap', () => {
  for (let along = 304; along < 720; along += 16) {
    for (const [west, south, other] of [
      [504, along, tiles.tile(0, 1, along < 504 ? 0 : 1)],
      [along, 504, tiles.tile(0, along < 504 ? 0 : 1, 1)],
    ]) {
      const lattice = { west, south, stepM: 2, samples: 9 };
      const own = shapeGround(tiles.header, ground.tileAt(west + 4, south + 4), lattice).heights;
      const theirs = shapeGround(tiles.header, other, lattice).heights;
      own.forEach((height, i) => expect(theirs[i]).toBeCloseTo(height, 3));
    }
  }
});

test('a road is level across a slope and runs at full speed through dark green', () => {
  for (const x of [528, 530, 532]) expect(ground.heightAt(x, 400)).toBeCloseTo(124, 2);
  expect(ground.paceAt(530, 400)).toBe(1);
  expect(ground.paceAt(500, 400)).toBeLessThan(0.2);
});

test('the ground is levelled under a structure', () => {
  for (const x of [507, 510, 513]) expect(ground.heightAt(x, 480)).toBeCloseTo(121 - FLOOR_RISE_M, 2);
});

test('a lake is deep enough to swim in, and the land beside it is dry', () => {
  expect(ground.waterAt(400, 512) - ground.heightAt(400, 512)).toBeGreaterThan(3);
  expect(ground.waterAt(440, 560)).toBeLessThan(ground.heightAt(440, 560));
});

test('trees grow in the forest, and not on the road or in the lake', () => {
  const trees = [400, 530].flatMap((x) => {
    const patch = ground.patchAt(x, 500);
    return treesIn(tiles.header, patch.tile, patch, patch.box);
  });
  expect(trees.length).toBeGreaterThan(200);
  expect(trees.filter(({ x }) => Math.abs(x - 530) < 3)).toEqual([]);
  expect(trees.filter(({ x, y }) => insideRings([square(400, 512, 28)], x, y))).toEqual([]);
});

test('filling rings on a lattice agrees with testing each point', () => {
  const coordinate = fc.integer({ min: -30, max: 130 }).map((n) => n / 10 + 0.0137);
  const ring = fc.array(
    fc.tuple(
      coordinate,
      coordinate.map((n) => n * 1.0071),
    ),
    { minLength: 3 },
  );
  fc.assert(
    fc.property(
      fc.array(
        ring.map((points) => points.flat()),
        { maxLength: 3 },
      ),
      (rings) => {
        const filled = Array.from({ length: 100 }, () => false);
        eachRunInside({ west: 0, south: 0, stepM: 1, samples: 10 }, rings, (from, to) =>
          filled.fill(true, from, to),
        );
        expect(filled).toEqual(filled.map((_, i) => insideRings(rings, i % 10, Math.floor(i / 10))));
      },
    ),
    { seed: 1 },
  );
});
