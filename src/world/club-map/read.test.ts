import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { InputError } from '../../kit/input-error.ts';
import { pictureOf } from './draw/picture.fixture.ts';
import { drawn, mapperXml, square } from './mapper/mapper.fixture.ts';
import { ocadFile } from './ocad/ocad.fixture.ts';
import { paperBox } from './paths.ts';
import { parseClubMap, readClubMap } from './read.ts';

const MAPPER = mapperXml(
  ['Fence', 'Path', 'Gully', 'Road', 'Marsh', 'Orchard'].map((name) => drawn(name, square(1, 1, 8))),
);
const TRIANGLE = [
  [0, 0],
  [9, 0],
  [9, 9],
];
const OCAD = ocadFile(12, [
  { code: 308, type: 3, points: TRIANGLE },
  { code: 505, type: 2, points: TRIANGLE },
]);
const patched = (at, bytes) =>
  Buffer.concat([OCAD.subarray(0, at), Buffer.from(bytes), OCAD.subarray(at + bytes.length)]);
const OBJECT_INDEX = OCAD.readUInt32LE(12);
const folder = mkdtempSync(join(tmpdir(), 'club-map-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

describe('a bad file gets one sentence', () => {
  it.each([
    ['is empty', ''],
    ['is not an OpenOrienteering Mapper map', '<?xml version="1.0"?><CourseData/>'],
    ['is not an OpenOrienteering Mapper map', '%PDF-1.7'],
    ['has no symbols', '<map version="1.0.1"><node/></map>'],
    ['Mapper 0.4 or older', 'OMAP\x1e\0\0\0'],
    ['is cut off', MAPPER.slice(0, -300)],
    ['the XML is broken', MAPPER.replace('</colors>', '')],
    ['"wide", not a usable number', MAPPER.replace('line_width="400"', 'line_width="wide"')],
    ['"1,5 2" is not a position', MAPPER.replace('9000 -1000', '1,5 2')],
    ['states no scale', MAPPER.replace(' scale="10000"', '')],
    ['nothing drawn', mapperXml([])],
    ['is cut off or damaged', OCAD.subarray(0, 9000)],
    ['is from OCAD 5', patched(4, [5])],
    ['course-setting file', patched(2, [1])],
    ['is encrypted', patched(OBJECT_INDEX + 4 + 29, [1])],
    ['runs in a circle', patched(OBJECT_INDEX, OCAD.subarray(12, 16))],
    ['holds 2 maps', zipSync({ 'a.ocd': OCAD, 'b.ocd': OCAD })],
  ])('%s', async (cause, bytes) => {
    const error = await readClubMap(saved('bad', bytes)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(cause);
  });

  it('is too large', async () => {
    truncateSync(saved('huge.ocd', OCAD), 250e6);
    await expect(readClubMap(join(folder, 'huge.ocd'))).rejects.toThrow(
      'is 250 MB, and the limit for a map is 200 MB',
    );
  });

  it('or is read and drawn, whatever is changed in it', () => {
    const numbers = [...MAPPER.matchAll(/-?\d+/g)];
    const inked = [...OCAD.keys()].filter((at) => OCAD[at] || OCAD[at - 1]);
    const odd = fc.constantFrom('0', '1', '-1', '-4000', '99999999', '1e300');
    const mappers = fc
      .tuple(fc.constantFrom(...numbers), odd)
      .map(([{ 0: old, index }, fresh]) =>
        Buffer.from(MAPPER.slice(0, index) + fresh + MAPPER.slice(index + old.length)),
      );
    const ocads = fc
      .tuple(fc.constantFrom(...inked), fc.constantFrom(0, 1, 127, 255))
      .map(([at, byte]) => patched(at, [byte]));
    const survives = (bytes) => {
      try {
        pictureOf(parseClubMap(bytes, 'odd'), { west: 0, south: 0, east: 10, north: 10 });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.oneof(mappers, ocads), survives), {
      seed: 7,
      numRuns: 300,
    });
  });
});

it('finds the map in a zip', async () => {
  const path = saved('club.zip', zipSync({ 'readme.txt': Buffer.from('Hello'), 'maps/club.ocd': OCAD }));
  expect(await readClubMap(path)).toEqual(parseClubMap(OCAD, ''));
});

const DATA = process.env.TRIGPOINT_DATA ?? '../shared/data';
const hasData = existsSync(join(DATA, 'expected.json'));

describe.skipIf(!hasData)('real maps (skipped without TRIGPOINT_DATA)', () => {
  const maps = hasData ? JSON.parse(readFileSync(join(DATA, 'expected.json'), 'utf8')).maps : {};

  it.each(Object.entries(maps))('%s', async (file, expected) => {
    const map = await readClubMap(join(DATA, file));
    const counts = {};
    for (const object of map.objects) {
      const { code } = map.symbols[object.symbol];
      const [whole, variant = 0] = code.split('.').map(Number);
      const key = map.program === 'ocad' ? whole * 1000 + variant : code;
      counts[key] = (counts[key] ?? 0) + 1;
    }
    expect([map.scale, map.symbols.length, counts]).toEqual([
      expected.scale,
      expected.symbols,
      expected.objectsBySymbol,
    ]);
    const { easting: east, northing: north, grivationDeg, epsg, boundsHundredthsMm = [] } = expected;
    const grid = { east, north, angle: (grivationDeg * Math.PI) / 180, factor: 1, crs: epsg && { epsg } };
    expect(map.grid).toEqual(east ? grid : null);
    // The stated bounds take in the width of the ink.
    const sides = Object.values(paperBox(map.objects));
    expect(boundsHundredthsMm.filter((bound, i) => Math.abs(bound / 100 - sides[i]) > 1)).toEqual([]);
  });

  it('draws the forest sample as Mapper does', async () => {
    const { createCanvas, loadImage } = await import('@napi-rs/canvas');
    const image = await loadImage(join(DATA, 'maps/forest sample.png'));
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const theirs = context.getImageData(0, 0, image.width, image.height).data;
    const map = await readClubMap(join(DATA, 'maps/forest sample.omap'));
    const ours = pictureOf(map, { west: 67, south: -80, east: 126, north: -32 }).data;
    const error =
      theirs.reduce((sum, value, i) => sum + Math.abs(value - ours[i]), 0) / (0.75 * theirs.length);
    expect(error).toBeLessThan(8);
  });
});
