/** Properties that hold whatever the files are like. The tests run them briefly, and the soak at length. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asciiGrid, geoTiff } from './elevation/dem.fixture.ts';
import { BOX, demOf, importSketch, saved, sketched } from './place.fixture.ts';
import { importPlace } from './place.ts';

const TAGS = [
  'building=yes',
  'building=roof',
  'building:part=yes height=20',
  'highway=primary',
  'highway=steps',
  'highway=path bridge=yes',
  'highway=service bridge=yes layer=2',
  'highway=pedestrian area=yes',
  'man_made=pier',
  'man_made=breakwater',
  'man_made=tower',
  'natural=coastline',
  'natural=water',
  'natural=water water=river',
  'natural=tree_row',
  'waterway=stream',
  'barrier=wall',
  'barrier=gate entrance=main',
  'landuse=orchard name=Grove',
  'amenity=place_of_worship',
].map((text) => Object.fromEntries(text.split(' ').map((tag) => tag.split('='))));

// So few places make lines meet, double back and collapse. The last two are one place with two nodes.
const coordinate = fc.constantFrom(-5000, -20, 0, 100, 101, 104, 300, 650, 300.0001);
const way = fc.record({
  points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 6 }),
  isRing: fc.boolean(),
  tags: fc.constantFrom(...TAGS),
  nodeTags: fc.constantFrom({}, ...TAGS),
  role: fc.constantFrom(undefined, undefined, 'outer', 'inner'),
});

const numbersIn = (value: unknown): number[] =>
  typeof value === 'number'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(numbersIn)
      : [];

const street = sketched((sketch) => sketch.way([10, 10, 90, 10, 90, 90], { highway: 'path' }));
const place = { 33550: [0.001, 0.001, 0], 33922: [0, 0, 0, 9.999, 50.01, 0] };
const WHOLE = {
  xml: Buffer.from(street.xml()),
  pbf: street.pbf(),
  tif: geoTiff({
    side: 16,
    height: (column) => column,
    packed: true,
    tags: place,
    keys: { 1024: 2, 2048: 4326 },
  }),
  asc: Buffer.from(
    asciiGrid({ ncols: 3, nrows: 3, xllcorner: 9.99, yllcorner: 49.99, cellsize: 0.01 }, () => 7),
  ),
};

export function testAnyInput(run: { seed: number; numRuns: number }): void {
  test('tangled and degenerate maps give sound lands', async () => {
    const property = fc.asyncProperty(
      fc.array(way, { minLength: 1, maxLength: 14, size: 'max' }),
      fc.constantFrom(...TAGS),
      async (ways, relationTags) => {
        const { land } = await importSketch(
          (sketch) => {
            sketch.node(50, 50, { natural: 'tree' });
            const members = ways.flatMap(({ points, isRing, tags, nodeTags, role }): [number, string][] => {
              sketch.node(...points[0], nodeTags);
              const id = sketch.way([...points, ...(isRing ? [points[0]] : [])].flat(), tags);
              return role ? [[id, role]] : [];
            });
            sketch.multipolygon(members, relationTags);
          },
          (x, y) => 20 + 15 * Math.sin(x / 70) + y / 50,
        );
        const { heights, ...rest } = land;
        expect(heights.values.every(Number.isFinite)).toBe(true);
        expect(numbersIn(rest).every(Number.isFinite), JSON.stringify(rest)).toBe(true);
        for (const { points, heights: own } of land.lines) {
          expect(points.length).toBeGreaterThanOrEqual(4);
          expect(own ? 2 * own.length : points.length).toBe(points.length);
        }
        for (const { rings } of land.areas)
          expect(Math.min(...rings.map((ring) => ring.length))).toBeGreaterThanOrEqual(6);
      },
    );
    await fc.assert(property, run);
  });

  test('a damaged file gives a message or a land', async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.entries(WHOLE)),
      fc.nat(),
      fc.option(fc.nat(255)),
      async ([format, whole], at, byte) => {
        const bytes = Buffer.from(byte === null ? whole.subarray(0, at % whole.length) : whole);
        if (byte !== null) bytes[at % whole.length] = byte;
        const file = saved('damaged', bytes);
        const files =
          format === 'xml' || format === 'pbf'
            ? { demFiles: [demOf(() => 9)], osmFile: file }
            : { demFiles: [file] };
        const outcome = await importPlace({ ...files, bbox: BOX }).then(
          ({ land }) => land.heights.values.every(Number.isFinite),
          (error: Error) => error.name === 'InputError' || error.stack,
        );
        expect(outcome).toBe(true);
      },
    );
    await fc.assert(property, run);
  });
}
