import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tileLand } from '../format/tiler.ts';
import { parseBox, parseLatLon } from './degrees.ts';
import { hgtTile } from './elevation/dem.fixture.ts';
import { kindOfFile } from './file-kind.ts';
import { heightAtDegrees } from './height-at.ts';
import { Sketch } from './osm/osm.fixture.ts';
import { BOX, demOf, heightOn, saved, sketched, toDegrees } from './place.fixture.ts';
import { importPlace } from './place.ts';
import { heightAt } from './terrain/grid.ts';

const dem = demOf((x) => 100 + x / 10);
const road = (sketch) => sketch.way([10, 10, 90, 10], { highway: 'path' });
const osm = saved('road.osm', sketched(road).xml());
const faraway = new Sketch((x, y) => [x / 1e5, y / 1e5]);
road(faraway);
const tile = hgtTile(11, () => 5);

test.each([
  [{ demFiles: [] }, /needs an elevation model/],
  [{ demFiles: [osm], osmFile: dem }, /elevation model, not an OpenStreetMap extract. Give it with --dem/],
  [{ demFiles: [osm] }, /Give it with --osm/],
  [{ demFiles: [`${dem}.missing`] }, /no such file/],
  [{ demFiles: [saved('notes.txt', 'Hello')] }, /is not an elevation model/],
  [
    { demFiles: [saved('N50E010.hgt', tile)] },
    /is 7\d\.\d by 1\d\d km, and the limit is 64 km a side. Choose a part with --bbox/,
  ],
  [{ demFiles: [saved('N50E011.hgt', tile.subarray(0, 100))] }, /cut off/],
  [{ demFiles: [saved('tile.hgt', tile)] }, /must keep its name/],
  [
    {
      demFiles: [
        saved(
          'N49E010.hgt',
          hgtTile(1201, () => 5),
        ),
      ],
      bbox: BOX,
    },
    /do not overlap/,
  ],
  [
    {
      demFiles: [
        saved(
          'N50E010.x.hgt',
          hgtTile(11, () => -32768),
        ),
      ],
      bbox: BOX,
    },
    /only "no data"/,
  ],
  [{ osmFile: saved('far.osm', faraway.xml()) }, /do not overlap/],
  [{ osmFile: saved('far.pbf', faraway.pbf()), bbox: BOX }, /do not overlap/],
  [{ bbox: { west: 50, south: 10, east: 50.006, north: 10.009 } }, /latitude and longitude swapped/],
  [{ bbox: { ...BOX, east: 9 } }, /west edge west of its east edge/],
  [{ bbox: { ...BOX, east: 12 } }, /limit is 64 km/],
  [{ bbox: { ...BOX, north: 5_500_000 } }, /not in degrees/],
  [{ crs: 'EPSG:999999' }, /EPSG:999999 is an unknown coordinate system/],
  [{ crs: 'UTM' }, /does not name a coordinate system/],
])('a mistake gets a message that names it (%#)', async (options, message) => {
  await expect(importPlace({ demFiles: [dem], ...options })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('files are told apart by what is in them', async () => {
  const files = [
    gzipSync(sketched(road).xml()),
    sketched(road).pbf(),
    zipSync({ 'N50E010.hgt': tile }),
    readFileSync(dem),
    'Hello',
  ];
  const kinds = await Promise.all(files.map((contents, i) => kindOfFile(saved(`upload-${i}`, contents))));
  expect(kinds).toEqual(['osm', 'osm', 'elevation', 'elevation', undefined]);
});

test('boxes and points are read as people type them', () => {
  for (const text of ['-1.5,50,2,51', ' -1.5, 50, 2, 51 ', '[−1.5 50 2 51]', '-1.5°;50°;2°;51°']) {
    expect(parseBox(text)).toEqual({ west: -1.5, south: 50, east: 2, north: 51 });
  }
  for (const text of ['', '1,2,3', '1,,2,3', '7,4,43,7,7,5,43,8'])
    expect(() => parseBox(text)).toThrow(/not four numbers/);
  expect(() => parseLatLon('143.7,7.4')).toThrow(/not a latitude and a longitude/);
});

test('a world answers heights by latitude and longitude, to its corners and no further', async () => {
  const world = tileLand((await importPlace({ demFiles: [dem], bbox: BOX })).land);
  const [lon, lat] = toDegrees(200, 300);
  expect(heightAtDegrees(world, { lat, lon })).toBeCloseTo(120, 1);
  expect(heightAtDegrees(world, { lat: BOX.south, lon: BOX.west })).toBeCloseTo(100, 0);
  expect(() => heightAtDegrees(world, { lat: lon, lon: lat })).toThrow(/is outside/);
});

const DATA = process.env.TRIGPOINT_DATA ?? '../shared/data';
const hasData = existsSync(join(DATA, 'expected.json'));
const expected = hasData
  ? JSON.parse(readFileSync(join(DATA, 'expected.json'), 'utf8'))
  : { places: {}, dem: {} };

describe.skipIf(!hasData)('real files (skipped without TRIGPOINT_DATA)', () => {
  test.each(['monaco', 'north-bayreuth'])('%s has the right heights and counts', async (name) => {
    const { demFiles, osm: extracts, suggestedBbox, samples } = expected.places[name];
    const [[osmFile, counts]] = Object.entries(extracts);
    const { land, report } = await importPlace({
      demFiles: demFiles.map((file) => join(DATA, file)),
      osmFile: join(DATA, osmFile),
      bbox: parseBox(suggestedBbox.join()),
    });
    for (const { lon, lat, elevation } of samples) {
      expect(Math.abs(Math.max(heightOn(land, lon, lat), land.seaLevel ?? 0) - elevation)).toBeLessThan(1);
    }
    const leftOut = (...reasons) => reasons.reduce((sum, reason) => sum + (report.leftOut[reason] ?? 0), 0);
    expect(land.counts.buildings + leftOut('underground buildings', 'roofs over roads')).toBe(
      counts.buildingWays + counts.buildingRelations,
    );
    expect(land.counts.roads + leftOut('roads that are planned or gone')).toBe(counts.highwayWays);
    expect(land.climate).toBe(name === 'monaco' ? 'mediterranean' : 'temperate');
  });

  test('each elevation model has the right heights', async () => {
    const models = Object.entries(expected.dem).filter(([file]) => file.startsWith('dem/'));
    expect(models.length).toBeGreaterThan(0);
    for (const [file, { samples, geoTransform }] of models) {
      const { land } = await importPlace({ demFiles: [join(DATA, file)] });
      for (const { x, y, lon = x, lat = y, elevation } of samples.filter(
        (sample) => sample.elevation !== null,
      )) {
        const height = land.projection
          ? heightOn(land, lon, lat)
          : heightAt(land.heights, x - geoTransform[0], y - geoTransform[3] + land.heightM);
        expect(Math.abs(height - elevation), file).toBeLessThan(1);
      }
    }
  });
});
