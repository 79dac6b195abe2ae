import { expect, test } from 'vitest';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { line, testSolids } from '../../../../world/ground/walk.fixture.ts';
import { fieldOf } from '../../rules/rules.fixture.ts';
import { firstOfGoodPair, landmarksInSight } from '../../rules/sights.ts';
import { playFirstDay } from '../bearing.fixture.ts';
import { chooseCampSite } from './camp-site.ts';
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
  const world = populateBearing(tileLand(LANDS[name]()));
  const { camp } = world.layers.bearing.secret;
  expect(firstOfGoodPair(camp, landmarksInSight(fieldOf(world).solids, camp))).toBeDefined();
  const { survey, report } = await playFirstDay(world);
  expect(survey.radiusM).toBeGreaterThanOrEqual(500);
  expect(report.points.markers).toBe(300);
});

test("populating keeps the land's hash, and gives the same layer each time", () => {
  const land = tileLand(LANDS['a 200 m scrap']());
  const once = populateBearing(land);
  expect(once.header.hash).toBe(land.header.hash);
  expect(stateHash(populateBearing(once).layers)).toBe(stateHash(once.layers));
});

test('the camp is not pitched in a field that has no gate', () => {
  const corners = [150, 300, 450, 600, 750].flatMap((x) => [150, 300, 450, 600, 750].map((y) => [x, y]));
  const rings = corners.map(([x, y]) => [x, y, x + 130, y, x + 130, y + 130, x, y + 130, x, y]);
  const lines = rings.map((points, id) => line('fence', points, { id }));
  const areas = [
    { cover: 'forest', rings: [square] },
    ...rings.map((ring) => ({ cover: 'meadow', rings: [ring] })),
  ];
  const { x, y } = chooseCampSite(testSolids({ lines, areas }));
  expect(
    corners.filter(([west, south]) => x > west && x < west + 130 && y > south && y < south + 130),
  ).toEqual([]);
});

test('open sea is refused with the reason', () => {
  expect(() => populateBearing(tileLand(testLand({ height: () => -5 })))).toThrow('no dry ground');
});
