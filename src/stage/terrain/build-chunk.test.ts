import { describe, expect, it } from 'vitest';
import { LINE_KINDS, SPOT_KINDS } from '../../world/format/features.ts';
import { testTiles } from '../../world/format/land.fixture.ts';
import { Ground } from '../../world/ground/ground.ts';
import { nearestSample } from '../../world/ground/lattice.ts';
import { BARRIER_SIZES } from '../../world/ground/obstacles.ts';
import { usualStructure } from '../../world/ground/structures/footprint.ts';
import { treesIn } from '../../world/ground/trees.ts';
import { PLANT_FLOATS } from '../models/plants/planting.ts';
import { QUALITIES } from '../view/quality.ts';
import { buildTerrain, buildThings, terrainTiles } from './build-chunk.ts';
import { heightOn, keyAt, trianglesOf } from './chunk.fixture.ts';
import { chunkBox, FINEST_LEVEL, surroundingKeys } from './chunk.ts';
import { PAVED } from './ground-paint.ts';
import { SUN } from './sun.ts';

const fineness = { ...QUALITIES.default.terrain, texels: 128 };
const terrainAt = (tiles, level, x = 60, y = 60) =>
  buildTerrain(tiles, keyAt(tiles.header, level, x, y), fineness);
const thingsAt = (tiles, level, x = 60, y = 60) => {
  const key = keyAt(tiles.header, level, x, y);
  return trianglesOf(buildThings(tiles, key).mesh, chunkBox(tiles.header, key));
};
const small = (options) => testTiles({ widthM: 512, heightM: 512, ...options });
const line = (kind, rest = {}) => ({ id: 1, kind, width: 4, points: [20, 60, 110, 60], ...rest });

describe('what is on the map', () => {
  const look = (tiles) => {
    const { paint, plants, mesh } = terrainAt(tiles, FINEST_LEVEL);
    return [paint.colours, plants, mesh.positions, thingsAt(tiles, FINEST_LEVEL).length].join();
  };
  const empty = look(small({}));
  const bare = terrainAt(small({}), FINEST_LEVEL);

  const earthworks = LINE_KINDS.filter((kind) => kind.startsWith('earth-'));

  it.each(earthworks)('shapes the ground: an %s', (kind) => {
    const { mesh } = terrainAt(small({ cellM: 2, lines: [line(kind, { height: 2 })] }), FINEST_LEVEL, 40, 60);
    const level = terrainAt(small({ cellM: 2 }), FINEST_LEVEL, 40, 60).mesh;
    expect(mesh.positions).not.toEqual(level.positions);
  });

  it.each(LINE_KINDS.filter((kind) => !earthworks.includes(kind)))('shows in the view: a %s', (kind) => {
    const tiles = small({ lines: [line(kind)] });
    const { paint, plants } = terrainAt(tiles, FINEST_LEVEL);
    const at = 4 * nearestSample(paint, 64, 60);
    const painted = [0, 1, 2].some(
      (part) => Math.abs(paint.colours[at + part] - bare.paint.colours[at + part]) > 12,
    );
    const planted = plants.length > bare.plants.length + 50 * PLANT_FLOATS;
    expect(painted || planted || thingsAt(tiles, FINEST_LEVEL).length > 0).toBe(true);
  });

  it.each(SPOT_KINDS)('shows in the view: a %s', (kind) => {
    expect(look(small({ spots: [{ kind, x: 60, y: 60, size: 6 }] })) === empty).toBe(false);
  });

  it('stays out of the view if it is in a tunnel', () => {
    expect(look(small({ lines: [line('railway', { span: 'tunnel' })] })) === empty).toBe(true);
  });

  it('has a road as wide as the map says', () => {
    const { paint } = terrainAt(small({ lines: [line('road', { width: 6 })] }), FINEST_LEVEL);
    const paved = [55.5, 58, 62, 64.5].map((y) => paint.marks[4 * nearestSample(paint, 64, y) + PAVED] > 127);
    expect(paved).toEqual([false, true, true, false]);
  });

  it('has walls, decks and boulders as high as their colliders', () => {
    const tiles = small({
      lines: [line('wall'), line('road', { span: 'bridge', points: [20, 90, 100, 90], heights: [14, 18] })],
      spots: [{ kind: 'boulder', x: 60, y: 30, size: 3 }],
    });
    const [things, ground] = [thingsAt(tiles, FINEST_LEVEL), new Ground(tiles)];
    const rise = (y) => heightOn(things, 60, y) - ground.heightAt(60, y);
    expect(Math.abs(rise(60) - BARRIER_SIZES.wall.heightM)).toBeLessThan(0.1);
    expect(Math.abs(heightOn(things, 60, 90) - 16)).toBeLessThan(0.1);
    expect(Math.abs(rise(30) - 0.95 * 3)).toBeLessThan(0.4);
  });
});

describe('boats', () => {
  const besidePier = (height) => {
    const tiles = small({ seaLevel: 0, height, lines: [line('pier')] });
    return thingsAt(tiles, FINEST_LEVEL)
      .flat()
      .filter(([, y]) => Math.abs(y - 60) > 2.5);
  };

  it('float clear of a pier, and only where there is water enough', () => {
    const corners = besidePier(() => -3);
    expect(corners.length).toBeGreaterThan(500);
    expect(Math.min(...corners.map(([, , z]) => z))).toBeCloseTo(0);
    expect(besidePier(() => -0.1)).toEqual([]);
  });
});

describe('plants', () => {
  it("grow against a town house's side walls, and neither in it nor before its door", () => {
    const structures = [30, 60, 90].map((x, id) =>
      usualStructure('house', { id, x, y: 60, z: 10, angle: 0 }),
    );
    const areas = [{ cover: 'town', rings: [[0, 0, 128, 0, 128, 128, 0, 128]] }];
    const { plants } = terrainAt(small({ areas, structures }), FINEST_LEVEL);
    const outFromWalls = structures.flatMap(({ x, y, width, depth }) =>
      Array.from({ length: plants.length / PLANT_FLOATS }, (_, i) => i * PLANT_FLOATS)
        .filter((at) => Math.abs(-plants[at + 2] - y) < depth / 2 + 2)
        .map((at) => Math.abs(plants[at] - x) - width / 2)
        .filter((metres) => metres < 2),
    );
    expect(outFromWalls.length).toBeGreaterThan(5);
    expect(Math.min(...outFromWalls)).toBeGreaterThan(0.3);
  });

  const woods = [{ cover: 'pines', rings: [[10, 10, 300, 30, 90, 200]] }];

  it.each([-2, -1, 0])('stand at level %d just where trees are collided with', (level) => {
    const tiles = small({ areas: woods, lines: [line('road')] });
    const patch = new Ground(tiles).patchAt(60, 60);
    const solid = treesIn(tiles.header, patch.tile, patch, patch.box);
    const { plants } = terrainAt(tiles, level);
    const drawn = [];
    for (let i = 0; i < plants.length; i += PLANT_FLOATS) {
      if (plants[i + 3] > 5 && plants[i] < 128 && -plants[i + 2] < 128)
        drawn.push([plants[i], -plants[i + 2]]);
    }
    expect(solid.length).toBeGreaterThan(100);
    expect(drawn).toEqual(solid.map(({ x, y }) => [Math.fround(x), Math.fround(y)]));
  });
});

describe('light', () => {
  it('is taken from the ground behind a hill in another tile, and not from the ground before it', () => {
    const tiles = testTiles({
      widthM: 2048,
      heightM: 2048,
      height: (x, y) => Math.max(10, 260 - 3 * Math.hypot(x - 950, y - 950)),
    });
    const sunlight = (away) => {
      const [x, y] = [950 - away * SUN.east, 950 - away * SUN.north];
      const { relief, paint } = terrainAt(tiles, FINEST_LEVEL, x, y);
      return relief[4 * nearestSample({ ...paint, stepM: 2, samples: 65 }, x, y) + 2];
    };
    expect([sunlight(160), sunlight(-160)]).toEqual([0, 255]);
  });
});

describe('past the edge of the land', () => {
  it.each([0, null])('chunks are built from tiles that exist, with a sea level of %s', (seaLevel) => {
    const tiles = testTiles({ widthM: 700, heightM: 1300, seaLevel, height: (x) => x / 5 - 30 });
    const keys = [
      ...surroundingKeys(tiles.header),
      keyAt(tiles.header, -2, -10, 1400),
      keyAt(tiles.header, 0, 720, 20),
    ];
    for (const key of keys) {
      expect(terrainTiles(tiles.header, key).every((it) => tiles.tile(it.level, it.column, it.row))).toBe(
        true,
      );
      expect(buildTerrain(tiles, key, fineness).mesh.positions.every(Number.isFinite)).toBe(true);
    }
  });

  it('the ground carries on from the height of the edge', () => {
    const tiles = testTiles({ seaLevel: null, height: (_x, y) => 300 + y / 10 });
    const key = keyAt(tiles.header, FINEST_LEVEL, 1030, 500);
    const triangles = trianglesOf(buildTerrain(tiles, key, fineness).mesh, chunkBox(tiles.header, key));
    expect(Math.abs(heightOn(triangles, 1040, 500) - 350)).toBeLessThan(0.5);
  });
});
