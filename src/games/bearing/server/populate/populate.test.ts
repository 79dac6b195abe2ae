import { expect, test } from 'vitest';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { fieldOf } from '../../rules/rules.fixture.ts';
import { firstOfGoodPair, landmarksInSight } from '../../rules/sights.ts';
import { playFirstDay } from '../bearing.fixture.ts';
import { populateBearing } from './index.ts';

const square = [0, 0, 1024, 0, 1024, 1024, 0, 1024];
const blocks = Array.from({ length: 900 }, (_, id) =>
  usualStructure('warehouse', {
    id,
    x: 20 + 34 * (id % 30),
    y: 20 + 34 * Math.floor(id / 30),
    z: 10,
    angle: 0,
  }),
);

const LANDS = {
  'a bare plain': () => testLand(),
  'a 200 m scrap': () => testLand({ widthM: 200, heightM: 200 }),
  'a mountainside': () => testLand({ height: (x, y) => 50 + 0.55 * x + 20 * Math.sin(y / 90) }),
  'an unbroken forest': () => testLand({ areas: [{ cover: 'forest', rings: [square] }] }),
  'a dense town': () => testLand({ structures: blocks }),
  'the smallest island': () => generateIsland({ seed: 5, sizeKm: 1 }),
};

test.each(Object.keys(LANDS))('on %s, a newcomer can survey and finish the job', async (name) => {
  const { survey, report } = await playFirstDay(tileLand(LANDS[name]()));
  expect(survey.radiusM).toBeGreaterThanOrEqual(500);
  expect(report.points.markers).toBe(500);
});

test('land with no landmarks gets pillars all over, and keeps its hash', () => {
  const land = tileLand(testLand({ widthM: 4096, heightM: 4096, cellM: 16 }));
  const { header, layers } = populateBearing(land);
  expect(header.hash).toBe(land.header.hash);
  for (let x = 300; x < 4000; x += 500) {
    for (let y = 300; y < 4000; y += 500) {
      const near = layers.bearing.additions.structures.filter((it) => Math.hypot(it.x - x, it.y - y) < 700);
      expect(near.length).toBeGreaterThanOrEqual(2);
    }
  }
});

test.each(Object.keys(LANDS))('on %s, the camp sees two landmarks at a good angle', (name) => {
  const world = populateBearing(tileLand(LANDS[name]()));
  const { camp } = world.layers.bearing.secret;
  expect(firstOfGoodPair(camp, landmarksInSight(fieldOf(world).solids, camp))).toBeDefined();
});

test('open sea is refused with the reason', () => {
  expect(() => populateBearing(tileLand(testLand({ height: () => -5 })))).toThrow('no dry ground');
});
