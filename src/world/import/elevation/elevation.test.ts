import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { georeference } from '../../format/georeference.ts';
import { BOX, heightOn, saved } from '../place.fixture.ts';
import { importPlace } from '../place.ts';
import { heightAt } from '../terrain/grid.ts';
import { epsgDefinition, resolveCrs } from './crs.ts';
import { asciiGrid, geoTiff, hgtTile } from './dem.fixture.ts';
import { fillVoids } from './fill-voids.ts';
import { crsOfPrj } from './prj.ts';
import { fitSpline, splineAt } from './resample.ts';

/** Steep enough that half a cell's slip shows as several metres. */
const hill = (lon, lat) => 120 + 40 * Math.sin((lon - 10) * 300) + 50 * Math.cos((lat - 50) * 450);
const CELL = 0.0003;
const onGrid = (column, row) => hill(9.997 + CELL * column, 50.009 - CELL * row);
const GEOGRAPHIC = { 1024: 2, 1025: 1, 2048: 4326 };
const CORNER = { 33550: [CELL, CELL, 0], 33922: [0, 0, 0, 9.997 - CELL / 2, 50.009 + CELL / 2, 0] };
const tiff = (options) =>
  geoTiff({
    side: 50,
    height: onGrid,
    keys: GEOGRAPHIC,
    ...options,
    tags: options.place ?? { ...CORNER, ...options.tags },
  });
const HEADER = { ncols: 50, nrows: 50, xllcenter: 9.997, yllcenter: 50.009 - 49 * CELL, cellsize: CELL };
const grid = (header = HEADER, height = onGrid) => asciiGrid(header, height);

async function worstError(demFiles, options = {}) {
  const { land } = await importPlace({ demFiles, bbox: BOX, ...options });
  let worst = 0;
  for (let lon = BOX.west; lon <= BOX.east; lon += 0.0007) {
    for (let lat = BOX.south; lat <= BOX.north; lat += 0.0007) {
      worst = Math.max(worst, Math.abs(heightOn(land, lon, lat) - hill(lon, lat)));
    }
  }
  return worst;
}

/** A square of 50 cells round the box, in some projection. */
function projected(definition, cell, unitM = 1) {
  const { toLand, toDegrees } = georeference(definition);
  const [west, north] = toLand(10.0045, 50.003).map((middle, axis) => middle + (axis ? 25 : -25) * cell);
  return {
    place: { 33550: [cell, cell, 0], 33922: [0, 0, 0, west, north, 0] },
    header: { ncols: 50, nrows: 50, xllcorner: west, yllcorner: north - 50 * cell, cellsize: cell },
    height: (column, row) =>
      hill(...toDegrees(west + (column + 0.5) * cell, north - (row + 0.5) * cell)) / unitM,
  };
}
const UTM = projected('+proj=utm +zone=32 +datum=WGS84', 25);
const UTM_PRJ =
  'PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';
const holed = (blank) => (column, row) =>
  column === 20 && row > 15 && row < 25 ? blank : onGrid(column, row);

describe('GeoTIFF', () => {
  const types = ['Uint8', 'Int16', 'Uint16', 'Int32', 'Float32', 'Float64'];
  test.each(types.flatMap((type) => [false, true].map((bigEndian) => ({ type, bigEndian }))))(
    '$type, big-endian: $bigEndian, in strips and in packed tiles',
    async (options) => {
      expect(await worstError([saved('a.tif', tiff(options))])).toBeLessThan(0.7);
      expect(await worstError([saved('a.tif', tiff({ ...options, packed: true }))])).toBeLessThan(0.7);
    },
  );

  const feet = projected(
    '+proj=lcc +lat_1=48 +lat_2=52 +lat_0=47 +lon_0=9 +x_0=30480 +datum=WGS84 +units=ft',
    80,
    0.3048,
  );
  const lambert = {
    1024: 1,
    2048: 4326,
    3072: 32767,
    3075: 8,
    3076: 9002,
    3078: [48],
    3079: [52],
    3084: [9],
    3085: [47],
    3086: [100000],
  };
  test.each(
    Object.entries({
      'pixel is point': { keys: { ...GEOGRAPHIC, 1025: 2 }, tags: { 33922: [0, 0, 0, 9.997, 50.009, 0] } },
      'a tie point off the corner': {
        tags: { 33922: [10.5, 20.5, 0, 9.997 + 10 * CELL, 50.009 - 20 * CELL, 0] },
      },
      'a matrix that turns it': {
        height: (column, row) => onGrid(row, column),
        place: {
          34264: [0, CELL, 0, 9.997 - CELL / 2, -CELL, 0, 0, 50.009 + CELL / 2, 0, 0, 0, 0, 0, 0, 0, 1],
        },
      },
      UTM: { ...UTM, keys: { 1024: 1, 3072: 32632 } },
      'UTM with no code of its own': { ...UTM, keys: { 1024: 1, 2048: 4326, 3072: 32767, 3074: 16032 } },
      'a spelled-out projection in feet': { ...feet, keys: lambert },
      'heights in feet': { height: (c, r) => onGrid(c, r) / 0.3048, keys: { ...GEOGRAPHIC, 4099: 9002 } },
      'a scale and an offset': {
        type: 'Int16',
        height: (c, r) => (onGrid(c, r) - 100) * 10,
        tags: {
          42112:
            '<GDALMetadata><Item name="SCALE" sample="0">0.1</Item><Item name="OFFSET" sample="0">100</Item></GDALMetadata>',
        },
      },
      'NaN for no data': { height: holed(NaN) },
      'the lowest float, undeclared': { height: holed(-3.4e38) },
      '-9999, undeclared': { height: holed(-9999) },
      'a declared value that floats round': { height: holed(-99.9), tags: { 42113: '-99.9' } },
    }),
  )('%s', async (_, options) => {
    expect(await worstError([saved('a.tif', tiff(options))])).toBeLessThan(0.7);
  });

  test('--crs supplies a system that the file lacks, or that is unknown', async () => {
    for (const keys of [{}, { 1024: 1, 3072: 12345 }]) {
      const file = saved('a.tif', tiff({ ...UTM, keys }));
      await expect(worstError([file])).rejects.toThrow(/coordinate system.*--crs/);
      expect(await worstError([file], { crs: 'epsg:32632' })).toBeLessThan(0.7);
    }
  });

  test('a file that is cut off anywhere is refused', async () => {
    const whole = tiff({ packed: true });
    for (const share of [0.001, 0.3, 0.9, 0.99]) {
      await expect(worstError([saved('a.tif', whole.subarray(0, whole.length * share))])).rejects.toThrow(
        /cut off/,
      );
    }
  });
});

describe('ESRI ASCII grid', () => {
  const { cellsize: _, ...rest } = HEADER;
  test.each(
    Object.entries({
      plain: grid(),
      'from Windows': `\uFEFF${grid().toUpperCase().replaceAll('\n', ' \r\n')}\r\n`,
      'decimal commas and tabs': grid().replaceAll('.', ',').replaceAll(' ', '\t'),
      'one value a line, with no last line end': grid()
        .replace(/(?<=\d) /g, '\n')
        .trim(),
      'dx and dy': grid({ ...rest, dx: CELL, dy: CELL }),
      'no data': grid({ ...HEADER, NODATA_value: -1 }, holed(-1)),
      nan: grid({ ...HEADER, NODATA_value: 'nan' }, holed('nan')),
      gzipped: gzipSync(grid()),
      'zipped on a Mac, with its .prj': zipSync({
        '__MACOSX/dem/._b.asc': Buffer.from('x'),
        'dem/readme.txt': Buffer.from('Heights'),
        'dem/b.asc': Buffer.from(grid(UTM.header, UTM.height)),
        'dem/b.prj': Buffer.from(UTM_PRJ),
      }),
    }),
  )('%s', async (_name, contents) => {
    expect(await worstError([saved('heights.dat', contents)])).toBeLessThan(0.7);
  });

  test.each([UTM_PRJ, 'Projection UTM\nZone 32\nDatum WGS84\nUnits METERS\n'])(
    'reads the .prj beside it',
    async (prj) => {
      saved('utm.prj', prj);
      expect(await worstError([saved('utm.asc', grid(UTM.header, UTM.height))])).toBeLessThan(0.7);
    },
  );

  test.each([
    [grid().slice(0, -900), /cut off: it has 24\d\d heights/],
    [`${grid()} 1 2`, /does not match its header/],
    [grid(HEADER, holed('oops')), /"oops" in place of a height, in row 17, column 21/],
    ['ncols 50\nnrows 50\n', /header has no cellsize/],
  ])('says what is wrong', async (contents, message) => {
    await expect(worstError([saved('bad.asc', contents)])).rejects.toThrow(message);
  });

  test('one in metres from nowhere imports alone, with no projection', async () => {
    const header = { ncols: 30, nrows: 20, xllcorner: 0, yllcorner: 0, cellsize: 10 };
    const { land } = await importPlace({
      demFiles: [
        saved(
          'site.asc',
          grid(header, (c, r) => 500.5 + c + 2 * r),
        ),
      ],
    });
    expect(land).toMatchObject({ projection: null, widthM: 300, heightM: 200, seaLevel: null, name: 'site' });
    expect(heightAt(land.heights, 105, 145)).toBeCloseTo(520.5, 1);
  });
});

describe('several files', () => {
  const tile = (south, west) =>
    hgtTile(121, (c, r) => 300 + 600 * (west + c / 120 + 70) + 1200 * (south + 1 - r / 120 + 33));
  const bbox = { west: -69.53, south: -33.02, east: -69.5, north: -32.98 };

  test('SRTM tiles join with no seam, south and west of zero', async () => {
    const demFiles = [
      saved('S33W070.hgt', tile(-33, -70)),
      saved('s34w070.hgt.gz', gzipSync(tile(-34, -70))),
    ];
    const { land, report } = await importPlace({ demFiles, bbox });
    for (const lat of [-33.01, -33.001, -33, -32.999, -32.99]) {
      expect(heightOn(land, -69.52, lat)).toBeCloseTo(588 + 1200 * (lat + 33), 1);
    }
    expect(report.notes).toEqual([]);
  });

  test('with one tile missing, the land is cut to the other and says so', async () => {
    const { land, report } = await importPlace({ demFiles: [saved('S33W070.hgt', tile(-33, -70))], bbox });
    expect(land.heightM).toBeLessThan(2800);
    expect(report.notes.join()).toMatch(/only partly covered/);
  });

  test('a fine model wins where it has data, and meets a coarse one with no step', async () => {
    const fine = saved(
      'fine.tif',
      tiff({ ...UTM, keys: { 1024: 1, 3072: 32632 }, height: (c) => (c < 25 ? 110.5 : NaN) }),
    );
    const coarse = saved(
      'coarse.asc',
      grid({ ...HEADER, cellsize: 0.001 }, () => 100.5),
    );
    const { land } = await importPlace({ demFiles: [coarse, fine], bbox: BOX });
    const profile = Array.from({ length: 80 }, (_, i) => heightAt(land.heights, 8 * i, 330));
    expect(profile[0]).toBeCloseTo(110.5, 1);
    expect(profile[79]).toBeCloseTo(100.5, 1);
    expect(Math.max(...profile.slice(1).map((height, i) => Math.abs(height - profile[i])))).toBeLessThan(1);
  });
});

const SITE = { ncols: 40, nrows: 40, xllcorner: 0, yllcorner: 0, cellsize: 10 };
const site = async (height) =>
  (await importPlace({ demFiles: [saved('site.asc', grid(SITE, height))] })).land;

test('a blank by low ground is sea, but not the edge of the file, nor a canal in a polder', async () => {
  const coast = await site((column) => (column < 10 ? -9999 : 2.5));
  expect([coast.seaLevel, heightAt(coast.heights, 399, 200)]).toEqual([0, 2.5]);
  expect(heightAt(coast.heights, 50, 200)).toBeLessThan(0);
  expect((await site(() => 2.5)).seaLevel).toBeNull();
  expect((await site((column) => (column === 20 ? -9999 : -2.5))).seaLevel).toBeNull();
});

describe('smoothness', () => {
  test('a plateau has no ripples', async () => {
    const { heights } = await site((column) => 10 + 1.5 * Math.max(0, column - 20));
    for (let x = 0; x <= 200; x += 4) expect(heightAt(heights, x, 200)).toBeCloseTo(10, 2);
  });

  test('a gentle slope in whole metres has no terraces', async () => {
    const { land } = await importPlace({
      demFiles: [
        saved(
          'a.asc',
          grid(HEADER, (_, row) => Math.round(100 - row / 4)),
        ),
      ],
      bbox: BOX,
    });
    const slope = 0.25 / (CELL * 111_230);
    for (let y = 0; y < 650; y += 8) {
      const ratio = (heightAt(land.heights, 300, y + 8) - heightAt(land.heights, 300, y)) / 8 / slope;
      expect(Math.abs(ratio - 1)).toBeLessThan(0.35);
    }
  });

  const heights = fc.array(fc.integer({ min: -500, max: 500 }), { minLength: 400, maxLength: 400 });

  test('the spline passes through the heights that it was fitted to', () => {
    const property = fc.property(heights, (given) => {
      const field = { columns: 20, rows: 20, values: Float32Array.from(given) };
      fitSpline(field);
      for (let i = 7; i < 13; i++)
        expect(splineAt(field, i, 19 - i)).toBeCloseTo(given[(19 - i) * 20 + i], 2);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('filling keeps known heights and stays between them', () => {
    const property = fc.property(heights, fc.integer({ min: 2, max: 399 }), (given, every) => {
      const values = Float32Array.from(given, (height, i) => (i % every === 0 ? height : NaN));
      const known = given.filter((_, i) => i % every === 0);
      fillVoids({ columns: 25, rows: 16, values });
      expect([...values].filter((_, i) => i % every === 0)).toEqual(known);
      expect([Math.min(...values), Math.max(...values)]).toEqual([Math.min(...known), Math.max(...known)]);
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  test('a wide void in a slope is filled with that slope', () => {
    const isVoid = (i) => Math.hypot((i % 100) - 50, i / 100 - 50) < 35;
    const values = Float32Array.from({ length: 10_000 }, (_, i) => (isVoid(i) ? NaN : i % 100));
    fillVoids({ columns: 100, rows: 100, values });
    expect(Math.max(...values.map((height, i) => Math.abs(height - (i % 100))))).toBeLessThan(1.5);
  });
});

describe('national grids', () => {
  // The right values are from GDAL's gdaltransform.
  test.each([
    [27700, -3, 54.5, 335335, 512091],
    [7405, -3, 54.5, 335335, 512091],
    [28992, 5, 52, 128410, 445807],
    [2056, 8, 46.5, 2643093, 1150008],
    [31468, 11.6, 50, 4471428, 5540481],
    [31370, 4.5, 50.7, 159272, 154389],
    [2393, 26, 62, 3447774, 6877467],
    [27572, 2, 46, 573931, 2111142],
    [26713, -105, 40, 500049, 4427550],
    [2193, 172, -43, 1518491, 5238700],
  ])('EPSG:%i', (code, lon, lat, x, y) => {
    const [east, north] = georeference(epsgDefinition(code)).toLand(lon, lat);
    expect(Math.hypot(east - x, north - y)).toBeLessThan(12);
  });

  test("ESRI's name for an old datum gives its shift", () => {
    const prj =
      'GEOGCS["GCS_KKJ",DATUM["D_KKJ",SPHEROID["International_1924",6378388.0,297.0]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
    const { definition, isAdrift } = resolveCrs(crsOfPrj(prj).crs);
    expect(isAdrift).toBe(false);
    expect(georeference(definition).toLand(26, 62)[0]).toBeCloseTo(
      georeference(epsgDefinition(4123)).toLand(26, 62)[0],
      6,
    );
  });
});
