import { describe, expect, it } from 'vitest';
import { testTiles } from '../format/land.fixture.ts';
import { distanceToLine, insideRings, ringArea } from '../format/plane.ts';
import { owns } from '../format/tile.ts';
import { Ground } from '../ground/ground.ts';
import { paperDetail } from './detail.ts';
import { isClosed, isIndex, reliefOf } from './relief.ts';

const detail = paperDetail(10_000);
const hills = (x, y) => 30 + 25 * Math.sin(x / 130) * Math.cos(y / 170) + x / 40;
const contoursOf = (tiles, column = 0, row = 0) =>
  reliefOf(tiles.tile(0, column, row), detail).contours(5, tiles.header.seaLevel);
const pairs = (points) => points.flatMap((x, i) => (i % 2 ? [] : [[x, points[i + 1]]]));

describe('contours', () => {
  it('lie at their height on the ground that the player walks', () => {
    const tiles = testTiles({ height: hills });
    const ground = new Ground(tiles);
    const errors = contoursOf(tiles).flatMap(({ heightM, points }) =>
      pairs(points)
        .filter(([x, y]) => owns(tiles.tile(0, 0, 0), x, y))
        .map(([x, y]) => Math.abs(ground.heightAt(x, y) - heightM)),
    );
    expect(errors.length).toBeGreaterThan(500);
    expect(Math.max(...errors)).toBeLessThan(0.4);
  });

  it('come every 5 m, with every fifth an index contour', () => {
    const heights = contoursOf(testTiles({ height: (x) => 1 + x / 10 })).map(({ heightM }) => heightM);
    expect(heights).toEqual([5, 10, 15, 20, 25, 30, 35, 40, 45, 50]);
    expect(heights.filter((height) => isIndex(height, detail))).toEqual([25, 50]);
  });

  it('meet across the edge of a tile', () => {
    const tiles = testTiles({ height: hills });
    const east = contoursOf(tiles, 1, 0);
    const gaps = contoursOf(tiles).flatMap(({ heightM, points }) =>
      pairs(points)
        .filter(([x]) => Math.abs(x - 512) < 5)
        .map(([x, y]) =>
          Math.min(
            ...east.filter((it) => it.heightM === heightM).map((it) => distanceToLine(it.points, x, y)),
          ),
        ),
    );
    expect(gaps.length).toBeGreaterThan(10);
    expect(Math.max(...gaps)).toBeLessThan(0.001);
  });

  it.each([
    ['a hill anticlockwise', 1],
    ['a hollow clockwise', -1],
  ])('ring %s', (_, sign) => {
    const bump = (x, y) => 22.5 + sign * 6 * Math.exp(-((x - 200) ** 2 + (y - 200) ** 2) / 3000);
    const [ring, ...others] = contoursOf(testTiles({ height: bump }));
    expect(others).toEqual([]);
    expect(isClosed(ring.points)).toBe(true);
    expect(Math.sign(ringArea(ring.points))).toBe(sign);
  });

  it('are absent from land that is level at a contour’s own height', () => {
    expect(contoursOf(testTiles({ height: () => 10 }))).toEqual([]);
  });

  it('stop at the sea, but go below zero where there is none', () => {
    const height = (x) => x / 20 - 12;
    const heights = (seaLevel) =>
      contoursOf(testTiles({ height, seaLevel })).map(({ heightM }) => heightM + 0);
    expect(heights(0)).toEqual([5, 10]);
    expect(heights(null)).toEqual([-10, -5, 0, 5, 10]);
  });
});

it('puts the sea where the ground is under water', () => {
  const tiles = testTiles({ height: (x, y) => hills(x, y) - 30 });
  const ground = new Ground(tiles);
  const sea = reliefOf(tiles.tile(0, 0, 0), detail).below(0);
  const points = Array.from({ length: 2500 }, (_, i) => [5 + (i % 50) * 10, 5 + Math.floor(i / 50) * 10]);
  const clear = points.filter(([x, y]) => Math.abs(ground.heightAt(x, y)) > 0.1);
  const wet = clear.filter(([x, y]) => ground.heightAt(x, y) < 0);
  expect(wet.length).toBeGreaterThan(300);
  expect(clear.filter(([x, y]) => insideRings(sea, x, y))).toEqual(wet);
});
