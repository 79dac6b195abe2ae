import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { testTiles } from '../../world/format/land.fixture.ts';
import { Ground } from '../../world/ground/ground.ts';
import { eachSampleIn } from '../../world/ground/lattice.ts';
import { usualStructure } from '../../world/ground/structures/footprint.ts';
import { QUALITIES } from '../view/quality.ts';
import { buildTerrain, siteOf } from './build-chunk.ts';
import { heightOn, keyAt, planArea, trianglesOf } from './chunk.fixture.ts';
import { chunkBox, FINEST_LEVEL } from './chunk.ts';
import { meshTerrain } from './terrain-mesh.ts';

const height = (x, y) => (x - 300) / 12 + 14 * Math.sin(x / 70) * Math.cos(y / 55);
const cairn = usualStructure('cairn', { id: 1, x: 1230, y: 1205, z: height(1230, 1205) + 3, angle: 0 });
const tiles = testTiles({
  widthM: 2000,
  heightM: 2000,
  height,
  lines: [{ id: 1, kind: 'road', width: 5, points: [500, 560, 700, 600], heights: [20, 30] }],
  structures: [cairn],
});
const { header } = tiles;

function drawn(level, x, y, quality = QUALITIES.low) {
  const key = keyAt(header, level, x, y);
  return trianglesOf(buildTerrain(tiles, key, quality.terrain).mesh, chunkBox(header, key));
}

describe('the terrain mesh', () => {
  it('lies under the feet that walk on the ground, even at the lowest quality', () => {
    const ground = new Ground(tiles);
    const triangles = drawn(FINEST_LEVEL, 520, 520);
    for (let x = 512; x <= 640; x += 6) {
      for (let y = 512; y <= 640; y += 6) {
        expect(Math.abs(heightOn(triangles, x, y) - ground.heightAt(x, y))).toBeLessThan(0.051);
      }
    }
  });

  it.each([0.1, 1, 6])('covers its chunk once, within %d m of every sample', (tolerance) => {
    const site = siteOf(tiles, keyAt(header, 0, 100, 100));
    const triangles = trianglesOf(meshTerrain(site, tolerance), site.box);
    const areas = triangles.map(planArea);
    expect(Math.min(...areas)).toBeGreaterThan(-1e-3);
    expect(areas.reduce((a, b) => a + b) / 2).toBeCloseTo(512 * 512, 0);
    const random = new Random(1);
    eachSampleIn(site, site.box, (sample, x, y) => {
      if (!random.chance(0.1)) return;
      expect(Math.abs(heightOn(triangles, x, y) - site.surface[sample])).toBeLessThan(tolerance + 1e-3);
    });
  });

  it('has no cracks inside: every inner edge belongs to two faces', () => {
    const site = siteOf(tiles, keyAt(header, 0, 100, 100));
    const edges = new Set();
    const faces = trianglesOf(meshTerrain(site, 0.5), site.box);
    const edge = (from, to) => [...from, ...to].join();
    for (const [a, b, c] of faces) edges.add(edge(a, b)).add(edge(b, c)).add(edge(c, a));
    const onRim = ([x, y]) => x % 512 === 0 || y % 512 === 0;
    const open = faces.flatMap((face) =>
      face.filter((a, i) => !onRim(a) && !edges.has(edge(face[(i + 1) % 3], a))),
    );
    expect(open).toEqual([]);
  });

  it('keeps the sea level right up to the shore', () => {
    const { positions, depths, indices } = meshTerrain(siteOf(tiles, keyAt(header, 0, 100, 100)), 1);
    const wet = Array.from({ length: indices.length / 3 }, (_, i) => [
      ...indices.subarray(3 * i, 3 * i + 3),
    ]).filter((face) => face.some((corner) => depths[corner] > 1e-4 && positions[3 * corner + 1] === 0));
    expect(wet.length).toBeGreaterThan(20);
    expect(Math.max(...wet.flat().map((corner) => positions[3 * corner + 1]))).toBe(0);
  });

  it.each([
    [-2, -2, 1024],
    [-2, 0, 1024],
    [1, -1, 1024],
    [-2, 1, 1024],
    [0, 1, 2048],
    [2, -1, 0],
  ])('hangs a skirt over the gap between levels %d and %d at x = %d', (westLevel, eastLevel, x) => {
    const sides = [drawn(westLevel, x - 1, 600), drawn(eastLevel, x + 1, 600)];
    for (let y = 513; y < 640; y += 7) {
      const heights = sides.map((side) => heightOn(side, x, y));
      const higher = sides[heights[0] > heights[1] ? 0 : 1];
      // Turned on its side, a skirt is a floor, which must reach as far as the lower chunk.
      const skirts = higher.filter((face) => face.every((corner) => corner[0] === x));
      const laid = skirts.map((face) => face.map(([, along, z]) => [along, z, 0]));
      expect(
        heightOn([...laid, ...laid.map((face) => face.toReversed())], y, Math.min(...heights) - 0.01),
      ).toBe(0);
    }
  });

  it.each([-2, -1, 0])('comes in at level %d with the shape of its parent', (level) => {
    const key = keyAt(header, level, 900, 700);
    const fineness = { ...QUALITIES.low.terrain, tolerance: 1e-5 };
    const { mesh, rises } = buildTerrain(tiles, key, fineness);
    const parent = drawn(level + 1, 900, 700, { terrain: fineness });
    const { west, south } = chunkBox(header, key);
    const top = new Set(
      trianglesOf(mesh, { west, south })
        .filter((face) => planArea(face) > 1e-6)
        .flat()
        .map(String),
    );
    const moved = [...rises]
      .map((rise, i) => ({
        rise,
        at: [west + mesh.positions[3 * i], south - mesh.positions[3 * i + 2], mesh.positions[3 * i + 1]],
      }))
      .filter(({ rise, at }) => Math.abs(rise) > 0.03 && top.has(String(at)))
      .slice(0, 60);
    expect(moved.length).toBe(60);
    for (const {
      rise,
      at: [x, y, z],
    } of moved)
      expect(z + rise).toBeCloseTo(heightOn(parent, x, y), 1.7);
  });

  it('keeps a sharp summit that a wide tolerance would allow little else of', () => {
    const peak = testTiles({ height: (x, y) => Math.max(10, 90 - Math.hypot(x - 336, y - 592)) });
    const site = siteOf(peak, { level: 1, column: 0, row: 0 });
    const triangles = trianglesOf(meshTerrain(site, 6), site.box);
    expect(heightOn(triangles, 336, 592)).toBeCloseTo(90, 1);
    expect(triangles.length).toBeLessThan(800);
  });

  it.each([-1, 0, 1, 2])('meets a structure at level %d, so that it neither floats nor sinks', (level) => {
    const site = siteOf(tiles, keyAt(header, level, cairn.x, cairn.y));
    const triangles = trianglesOf(meshTerrain(site, 0.1), site.box);
    expect(Math.abs(heightOn(triangles, cairn.x, cairn.y) - cairn.z)).toBeLessThan(0.6);
  });
});
