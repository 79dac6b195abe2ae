import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAP, type ClubSymbol } from '../../club-map/club-map.ts';
import { tileLand } from '../../format/tiler.ts';
import { openTiles } from '../../format/world.ts';
import { FORBIDDEN } from '../../ground/cover-raster.ts';
import { Ground } from '../../ground/ground.ts';
import { Solids } from '../../ground/solids.ts';
import { hold, walkerAt } from '../../ground/walk.fixture.ts';
import { saved } from '../place.fixture.ts';
import {
  areaSymbol,
  boxPath,
  lineSymbol,
  mapOf,
  onLand,
  pointSymbol,
  stripedSymbol,
  written,
  type Drawn,
} from './club.fixture.ts';
import { importClubMap, landOfMap } from './club.ts';
import { contourMisses, forestOf } from './survey.fixture.ts';
import { meaningsOf } from './symbols/meanings.ts';

const SPRINT = { scale: 4000, symbolSet: 'ISSprOM 2019' };
const LAWN: Drawn = [areaSymbol('401', 'yellow'), boxPath(0, 0, 100, 100)];

async function visited(drawn: Drawn[], more = {}) {
  const result = await landOfMap(mapOf(drawn, { symbolSet: 'ISOM 2017-2', ...more }), 'test.omap');
  const solids = new Solids(new Ground(openTiles(tileLand(result.land))));
  const { ground } = solids;
  const at = (x: number, y: number) => onLand(result, x, y);
  return {
    ...result,
    cover: (x, y) => ground.coverAt(...at(x, y)),
    height: (x, y) => ground.heightAt(...at(x, y)),
    isForbidden: (x, y) => (ground.flagsAt(...at(x, y)) & FORBIDDEN) > 0,
    /** How far north one gets from 40 m in some seconds. */
    run: (x: number, jump = true) => {
      const walker = walkerAt(solids, ...at(x, 40));
      hold(walker, solids, 6, { forward: 1, run: true, jump });
      return walker.y - at(0, 0)[1];
    },
  };
}

describe('symbols', () => {
  const rolesOf = (symbols: ClubSymbol[], more = {}) =>
    meaningsOf(
      mapOf(
        symbols.map((it) => [it, [0, 0]]),
        more,
      ),
    ).map(({ role }) => role);
  const shared = [lineSymbol('516', 'black'), pointSymbol('112', 'brown'), pointSymbol('204', 'black')];

  test('with one number are read by the set that the others look like', () => {
    expect(rolesOf([...shared, areaSymbol('526', 'black'), lineSymbol('524', 'black')])).toEqual([
      'power-line',
      'knoll',
      'pit',
      'building',
      'high-fence',
    ]);
    expect(
      rolesOf([
        ...shared,
        areaSymbol('521', 'black'),
        areaSymbol('520', 'olive'),
        pointSymbol('109', 'brown'),
      ]),
    ).toEqual(['fence', 'pit', 'boulder', 'building', 'private', 'knoll']);
  });

  test('that a club has renumbered are read by name, or else by colour', () => {
    const own = [
      lineSymbol('810', 'black', { name: 'Opasserbart stängsel' }),
      lineSymbol('505', 'black', { name: 'Stone wall' }),
      lineSymbol('12', 'brown', { name: 'Höhenlinie' }),
      areaSymbol('888', 'lightGreen'),
      areaSymbol('401', 'blue'),
      areaSymbol('780', 'brown'),
      lineSymbol('305', 'blue', { name: 'Magnetic north line' }),
      lineSymbol('705', 'purple'),
    ];
    expect(rolesOf(own)).toEqual([
      'high-fence',
      'wall',
      'contour',
      'slow-forest',
      'deep-water',
      'unknown',
      'layout',
      'course',
    ]);
  });

  test('of the sprint standards are told apart by their shade', () => {
    const old = [
      areaSymbol('526.1', 'grey'),
      areaSymbol('526.2', 'lightGrey'),
      areaSymbol('410', 'green'),
      areaSymbol('421', 'darkGreen'),
    ];
    expect(rolesOf(old, { scale: 4000 })).toEqual(['building', 'canopy', 'thicket', 'impassable-thicket']);
    expect(rolesOf([areaSymbol('522', 'lightGrey'), areaSymbol('410', 'darkGreen')], SPRINT)).toEqual([
      'canopy',
      'impassable-thicket',
    ]);
  });
});

test('areas stack as they print, whatever order they were drawn in', async () => {
  const { cover } = await visited([
    [areaSymbol('301', 'blue'), boxPath(0, 0, 30, 30)],
    [areaSymbol('410', 'green'), boxPath(20, 0, 60, 30)],
    [stripedSymbol('407', 'green'), boxPath(50, 10, 130, 20)],
    LAWN,
  ]);
  expect([25, 55, 80, 120].map((x) => cover(x, 15))).toEqual(['water', 'dark-green', 'scrub', 'light-green']);
  expect([cover(80, 50), cover(120, 50)]).toEqual(['meadow', 'forest']);
});

test('small landforms have their size and place', async () => {
  const { height, land } = await visited([
    LAWN,
    [pointSymbol('109', 'brown'), [20.5, 20.5]],
    [pointSymbol('112', 'brown'), [50.5, 20.5]],
    [pointSymbol('205', 'black'), [80, 20]],
    [lineSymbol('107', 'brown'), [20, 50, 20, 90]],
    [lineSymbol('104', 'brown', { hasTags: true }), [50, 70, 90, 70]],
  ]);
  expect(height(20.5, 20.5) - height(23.5, 20.5)).toBeCloseTo(1.3, 0);
  expect(height(50.5, 20.5) - height(52.5, 20.5)).toBeCloseTo(-1.4, 0);
  expect(height(20, 70) - height(23, 70)).toBeCloseTo(-1.5, 0);
  expect(height(70, 71.5) - height(70, 68.5)).toBeCloseTo(1.3, 0);
  expect(land.spots.filter(({ kind }) => kind === 'boulder')).toMatchObject([{ x: 110, y: 50, size: 2.6 }]);
});

describe('on a sprint map', () => {
  const across = (symbol: ClubSymbol): Drawn => [
    symbol,
    symbol.kind === 'area' ? boxPath(0, 50, 100, 54) : [0, 50, 100, 50],
  ];

  test.each([
    ['wall', lineSymbol('515', 'black'), lineSymbol('513', 'black')],
    ['fence', lineSymbol('518', 'black'), lineSymbol('516', 'black')],
    ['hedge', lineSymbol('411', 'darkGreen'), lineSymbol('410', 'green')],
    ['block of wall', areaSymbol('515', 'black'), areaSymbol('513', 'grey')],
  ])('an impassable %s stops a runner who can jump a passable one', async (_, high, low) => {
    expect((await visited([LAWN, across(high)], SPRINT)).run(50)).toBeLessThan(50);
    expect((await visited([LAWN, across(low)], SPRINT)).run(50)).toBeGreaterThan(55);
  });

  test('a fence is open at a crossing point and at a gap', async () => {
    const paths = [{ points: [0, 12.5, 14, 12.5, 16, 12.5, 25, 12.5], flags: [0, GAP, 0, 0] }];
    const { run } = await visited(
      [LAWN, [lineSymbol('518', 'black'), [], { paths }], [pointSymbol('519', 'black'), [20, 50]]],
      SPRINT,
    );
    expect([20, 40, 60].map((x) => run(x, false) > 55)).toEqual([true, false, true]);
  });

  test('a passage leads through its building', async () => {
    const { run } = await visited(
      [
        LAWN,
        [areaSymbol('521', 'grey'), boxPath(10, 45, 90, 55)],
        [areaSymbol('522', 'lightGrey'), boxPath(48, 45, 52, 55)],
      ],
      SPRINT,
    );
    expect(run(50, false)).toBeGreaterThan(57);
    expect(run(40, false)).toBeLessThan(55);
  });

  test('forbidden ground can be told, but for a path through a garden', async () => {
    const { isForbidden, cover } = await visited(
      [
        LAWN,
        [areaSymbol('520', 'olive'), boxPath(0, 0, 40, 40)],
        [stripedSymbol('709', 'purple'), boxPath(60, 0, 100, 40)],
        [lineSymbol('506', 'black'), [0, 30, 100, 30]],
      ],
      SPRINT,
    );
    expect([20, 50, 80].map((x) => isForbidden(x, 10))).toEqual([true, false, true]);
    expect([20, 50, 80].map((x) => isForbidden(x, 30))).toEqual([false, false, true]);
    expect(cover(80, 10)).toBe('meadow');
  });

  test('a path over water is a bridge', async () => {
    const { run, land } = await visited(
      [LAWN, across(areaSymbol('301', 'blue')), [lineSymbol('505', 'black'), [50, 0, 50, 100]]],
      SPRINT,
    );
    expect(land.lines.filter(({ span }) => span === 'bridge')).toHaveLength(1);
    expect(run(50, false)).toBeGreaterThan(65);
  });
});

test('a legend, a logo, a frame, north lines and a stray object make no difference to the land', async () => {
  const forest = forestOf(300);
  const [lake, stream] = [areaSymbol('301', 'blue'), lineSymbol('304', 'blue')];
  const legend = ['204', '205', '207', '524', '526', '525'].flatMap((code, row): Drawn[] => [
    [pointSymbol(code, 'black'), [700, 100 + 40 * row]],
    written('A sample', 760, 100 + 40 * row),
  ]);
  const extras: Drawn[] = [
    ...legend,
    [lake, boxPath(-400, 100, -300, 200)],
    [lineSymbol('503', 'black'), boxPath(-500, -500, 1100, 900)],
    ...[0, 200, 400].map((x): Drawn => [stream, [x, -60, x, 500]]),
    [lake, boxPath(90_000, 0, 90_100, 100)],
  ];
  const [plain, dressed] = await Promise.all(
    [forest, [...forest, ...extras]].map((drawn) => landOfMap(mapOf(drawn), 'test.omap')),
  );
  expect(dressed.report.leftOut['legends, logos and frames drawn with map symbols']).toBe(12);
  expect(tileLand(dressed.land).header.hash).toBe(tileLand(plain.land).header.hash);
});

test('bad input gets a sentence', async () => {
  await expect(visited([written('Title', 0, 0)])).rejects.toThrow(/has no terrain/);
  await expect(visited([[LAWN[0], boxPath(0, 0, 30_000, 900)]])).rejects.toThrow(
    /30\.1 by 1\.0 km, and the limit/,
  );
  await expect(importClubMap(saved('town.osm', '<osm version="0.6"/>'))).rejects.toThrow(
    /not an orienteering map\. Give it with --osm/,
  );
  await expect(importClubMap('any.omap', { contourInterval: NaN })).rejects.toThrow(
    /contour interval must be/,
  );
});

const MAPS = join(process.env.TRIGPOINT_DATA ?? '../shared/data', 'maps');
test.skipIf(!existsSync(MAPS)).each([
  { file: 'forest sample.omap', objects: 539, buildings: 50, intervalM: 5 },
  { file: 'alstad-demo-map.ocd', objects: 3963, buildings: 681, intervalM: 2 },
])(
  '$file is rebuilt within half an interval (skipped without TRIGPOINT_DATA)',
  async ({ file, objects, buildings, intervalM }) => {
    const { land, report, relief } = await importClubMap(join(MAPS, file));
    expect([report.used, report.leftOut].flatMap(Object.values).reduce((a, b) => a + b)).toBe(objects);
    expect(report).toMatchObject({ used: { buildings }, contours: { intervalM, isSure: true } });
    expect(contourMisses(land.heights, relief!).worst).toBeLessThan(0.5);
  },
);
