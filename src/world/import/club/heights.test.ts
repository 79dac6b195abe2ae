import { describe, expect, test } from 'vitest';
import { georeference } from '../../format/georeference.ts';
import { closedLine } from '../../ground/lattice.ts';
import { asciiGrid } from '../elevation/dem.fixture.ts';
import { saved } from '../place.fixture.ts';
import { heightAt } from '../terrain/grid.ts';
import {
  areaSymbol,
  boxPath,
  lineSymbol,
  mapOf,
  onLand,
  pointSymbol,
  written,
  type Drawn,
} from './club.fixture.ts';
import { landOfMap } from './club.ts';
import { statedInterval } from './heights/interval.ts';
import { disc } from './shapes.ts';
import { CONTOUR, contourMisses, heightErrors, hills, SLOPE_LINE, surveyed } from './survey.fixture.ts';

/** Five straight contours, from west to east. */
const SLOPE = [0, 30, 60, 90, 120].map((y): Drawn => [CONTOUR, [0, y, 100, y + 1, 200, y]]);
const ring = (radius: number): Drawn => [CONTOUR, closedLine(disc(100, 60, radius))];

async function imported(drawn: Drawn[], options = {}, more = {}) {
  const result = await landOfMap(mapOf(drawn, more), 'test.omap', options);
  const at = (x: number, y: number) => heightAt(result.land.heights, ...onLand(result, x, y));
  return { ...result, at, northward: at(100, 121) - at(100, 1) };
}

describe('heights from contours', () => {
  test.each([1, 2, 3])('come back from gapped contours of known hills (%i)', async (seed) => {
    const [truth, survey] = [hills(600, seed), { west: 0, south: 0, sideM: 600, gaps: 0.15 }];
    const result = await imported(surveyed(truth, survey));
    const { meanM, mostOfM } = heightErrors(truth, result, survey);
    expect(meanM).toBeLessThan(0.4);
    expect(mostOfM).toBeLessThan(3);
    expect(contourMisses(result.land.heights, result.relief!).worst).toBeLessThan(0.1);
  });

  test('say when up cannot be told, and flip', async () => {
    const [plain, flipped] = [await imported(SLOPE), await imported(SLOPE, { flipHeights: true })];
    expect(plain.report.notes.join()).toMatch(/cannot be told.*--flip-heights/);
    expect(Math.abs(plain.northward)).toBeCloseTo(20, 0);
    expect(flipped.northward).toBeCloseTo(-plain.northward, 0);
  });

  const value = { ...written('', 0, 0)[0], code: '102.1' };
  const signs: Record<string, (up: number) => Drawn[]> = {
    'a slope line': (up) => [[SLOPE_LINE, [100, 61], { rotation: up > 0 ? Math.PI : 0 }]],
    'a lake': (up) => [
      [areaSymbol('301', 'blue'), up > 0 ? boxPath(0, -90, 200, -20) : boxPath(0, 140, 200, 210)],
    ],
    "cliffs' tags": (up) =>
      [15, 45, 75].map((y) => [
        lineSymbol('202', 'black', { hasTags: true }),
        [100 - 40 * up, y, 100 + 40 * up, y],
      ]),
    figures: (up) => [written('100', 50, 30, value), written(`${100 + 10 * up}`, 50, 90, value)],
  };
  test.each(Object.keys(signs))('take their direction from %s', async (sign) => {
    for (const up of [1, -1]) {
      const { northward, report } = await imported([...SLOPE, ...signs[sign](up)]);
      expect(northward).toBeCloseTo(20 * up, 0);
      expect(report.contours!.isSure).toBe(true);
    }
  });

  test('put a stream in a valley, and not on a spur', async () => {
    const bends = [0, 30, 60, 90, 120].map((y): Drawn => [CONTOUR, [0, y - 60, 100, y + 1, 200, y - 60]]);
    const { northward } = await imported([...bends, [lineSymbol('305', 'blue'), [101, -30, 99, 150]]]);
    expect(northward).toBeCloseTo(20, 0);
  });

  test('make rings a hill with a domed top, or with a slope line a hollow', async () => {
    const rings = [60, 40, 20].map(ring);
    const hill = await imported(rings);
    expect(hill.at(100, 60) - hill.at(160, 60)).toBeGreaterThan(11);
    expect(hill.at(100, 60) - hill.at(160, 60)).toBeLessThan(15);
    const hollow = await imported([...rings, [SLOPE_LINE, [100, 40]]]);
    expect(hollow.at(100, 60) - hollow.at(160, 60)).toBeLessThan(-10);
  });

  test('put a form line halfway between its contours, and use the heights that are written', async () => {
    const form: Drawn = [lineSymbol('103', 'brown'), [40, 38, 160, 38]];
    const { at } = await imported([
      ...SLOPE,
      form,
      written('200', 20, 30, value),
      written('204', 20, 90, value),
    ]);
    expect([at(100, 31), at(100, 38), at(100, 61)].map((height) => height.toFixed(1))).toEqual([
      '200.0',
      '201.0',
      '202.0',
    ]);
  });

  test('let a river fall where contours stop at its banks, and keep a lake level', async () => {
    const banks = [0, 30, 60, 90, 120].flatMap((y): Drawn[] => [
      [CONTOUR, [0, y, 92, y]],
      [CONTOUR, [108, y, 200, y]],
    ]);
    const water = areaSymbol('301', 'blue');
    const { at } = await imported([
      ...banks,
      [water, boxPath(92, -10, 108, 130)],
      [water, boxPath(0, -120, 200, -40)],
    ]);
    expect(at(100, 120) - at(100, 0)).toBeCloseTo(20, 0);
    expect(at(20, -110)).toBe(at(180, -50));
  });

  test('take a short stroke of contour for a slope line', async () => {
    for (const up of [1, -1]) {
      const { northward } = await imported([...SLOPE, [CONTOUR, [100, 61, 100, 61 - 6 * up]]]);
      expect(northward).toBeCloseTo(20 * up, 0);
    }
  });

  test('are level on a map with none', async () => {
    const { land, report } = await imported([[pointSymbol('204', 'black'), [0, 0]]]);
    expect(new Set(land.heights.values).size).toBe(1);
    expect(report.notes.join()).toContain('no contours');
  });
});

test.each<[string, number | undefined]>([
  ['Målestokk: 1 : 4000\nEkvidistanse: 2 m', 2],
  ['Äquidistanz 2,5m', 2.5],
  ['Équidistance : 5 m', 5],
  ['2.5 metre contours', 2.5],
  ['Contour interval 20 ft', 6.096],
  ['1:10 000, 5 m', 5],
  ['0 100 200 m', undefined],
])('the interval in %j is %s', (words, metres) => {
  expect(statedInterval(mapOf([written(words, 0, 0)]))).toBe(metres);
});

describe('heights from an elevation model', () => {
  const grid = { east: 500_000, north: 5_540_000, angle: 0.3, factor: 1, crs: { epsg: 32632 } };
  const header = { ncols: 120, nrows: 120, xllcorner: 499_700, yllcorner: 5_539_700, cellsize: 5 };
  // It rises by 1 in 10 to the east of the grid.
  const model = (name: string, moved = {}) =>
    saved(
      name,
      asciiGrid({ ...header, ...moved }, (column) => 100.25 + column / 2),
    );
  const expected = 130 + (200 * Math.cos(0.3) + 120 * Math.sin(0.3)) / 10;

  test.each([
    ['both name a system', grid, 'EPSG:32632'],
    ['only --crs names it', { ...grid, crs: null }, 'EPSG:32632'],
    ['the model names none', grid, undefined],
    ['neither names one', { ...grid, crs: null }, undefined],
  ])('lie under a turned map where %s', async (_, own, crs) => {
    const { at, report } = await imported(SLOPE, { demFiles: [model('east.asc')], crs }, { grid: own });
    expect(at(200, 120)).toBeCloseTo(expected, 1);
    expect(report.contours).toBeUndefined();
  });

  test('and the land keeps its place on Earth', async () => {
    const result = await imported(SLOPE, {}, { grid });
    const [longitude] = georeference(result.land.projection!).toDegrees(...onLand(result, 0, 0));
    expect(longitude).toBeCloseTo(9, 5);
  });

  test('are refused if they cannot be matched', async () => {
    const far = { demFiles: [model('far.asc', { xllcorner: 600_000 })], crs: 'EPSG:32632' };
    await expect(imported(SLOPE, far, { grid })).rejects.toThrow(/do not overlap/);
    await expect(imported(SLOPE, far)).rejects.toThrow(/has no georeference/);
  });
});
