import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { insideRings, lineLength, ringArea } from '../../format/plane.ts';
import { BOX, demOf, importSketch, saved, sketched, toDegrees } from '../place.fixture.ts';
import { importPlace } from '../place.ts';
import { reversed, stitch } from './chains.ts';
import { rectangle } from './osm.fixture.ts';
import { metresIn } from './tags.ts';

function village(sketch) {
  sketch.node(300, 350, { place: 'village', name: 'Öd & <Leer>' });
  sketch.way([50, 300, 600, 300], { highway: 'residential' });
  sketch.way(rectangle(200, 310, 212, 320), { building: 'house' });
  const members = [
    [sketch.way(rectangle(50, 400, 250, 600)), 'outer'],
    [sketch.way(rectangle(100, 450, 150, 500)), 'inner'],
  ];
  sketch.multipolygon(members, { landuse: 'forest' });
}
const read = (contents, bbox = BOX) =>
  importPlace({ demFiles: [demOf(() => 100)], osmFile: saved('extract', contents), bbox: bbox ?? undefined });

describe('files', () => {
  const sketch = sketched(village);
  const edited = sketched(village, -1);
  const deleted =
    '<way id="-99" action="delete"><nd ref="-2"/><nd ref="-3"/><tag k="highway" v="path"/></way>';
  test.each(
    Object.entries({
      PBF: sketch.pbf(),
      'PBF with negative ids': edited.pbf(),
      gzipped: gzipSync(sketch.xml()),
      zipped: zipSync({ 'map.osm': Buffer.from(sketch.xml()) }),
      'from an editor': `\uFEFF${edited.xml({ extra: deleted }).replaceAll('"', "'").replaceAll('\n', '\r\n')}`,
      'with its ways first': sketch.xml({ waysFirst: true }),
      'with a way listed again, bare': sketch
        .xml()
        .replace('</osm>', `<way id="${sketch.ways[0].id}"/></osm>`),
    }),
  )('%s gives the same land as plain XML', async (_, contents) => {
    const { land } = await read(sketch.xml());
    expect(land).toMatchObject({ name: 'Öd & <Leer>', counts: { buildings: 1, roads: 1 } });
    const { land: other } = await read(contents);
    expect({ ...other, heights: 0 }).toEqual({ ...land, heights: 0 });
  });

  test("Overpass's inline geometry is read", async () => {
    const points = (list, ref) =>
      list
        .flatMap((x, i) =>
          i % 2
            ? []
            : toDegrees(x, list[i + 1]).reduce(
                (lon, lat) => `<nd ${ref ? `ref="${i + 1}"` : ''} lat="${lat}" lon="${lon}"/>`,
              ),
        )
        .join('');
    const member = (ref, list) => `<member type="way" ref="${ref}" role="outer">${points(list)}</member>`;
    const { land } =
      await read(`<osm><way id="1">${points([50, 50, 90, 50], true)}<tag k="highway" v="path"/></way>
      <relation id="2">${member(3, [100, 100, 200, 100, 200, 200])}${member(4, [100, 100, 100, 200, 200, 200])}
      <tag k="type" v="multipolygon"/><tag k="natural" v="wood"/></relation></osm>`);
    expect(lineLength(land.lines[0].points)).toBeCloseTo(40, 1);
    expect(Math.abs(ringArea(land.areas[0].rings[0]))).toBeCloseTo(10_000, -1);
  });

  const flipped = Buffer.from(zipSync({ 'map.osm': Buffer.from(sketch.xml()) }, { level: 0 }));
  flipped.write('mouse', flipped.indexOf('house'));
  test.each([
    [sketch.xml().slice(0, -300), /cut off/],
    [sketch.pbf().subarray(0, -20), /cut off/],
    [gzipSync(sketch.xml()).subarray(0, -20), /cut off/],
    [flipped, /checksum/],
    [sketch.xml({ extra: '<remark> runtime error: Query timed out </remark>' }), /Overpass gave up/],
    [Buffer.from(sketch.xml(), 'latin1'), /not UTF-8/],
    ['<osm version="0.6"></osm>', /holds no OpenStreetMap nodes/],
    ['<osm><node id="1" lat="95" lon="10"/></osm>', /node 1 has no proper latitude/],
    ['<osmChange version="0.6"></osmChange>', /list of changes/],
    ['<gpx version="1.1"></gpx>', /is not an OpenStreetMap extract/],
    ['BZh91AY&SY', /bzip2. Unpack it first/],
    ['', /is empty/],
  ])('a bad file gets a message (%#)', async (contents, message) => {
    await expect(read(contents)).rejects.toThrow(message);
  });

  test('with no box, long ways that leave the mapped area do not widen it', async () => {
    const sprawl = sketched((it) => {
      village(it);
      it.way(
        Array.from({ length: 200 }, (_, i) => (i % 2 ? 300 - 40 * i : 100)),
        { boundary: 'administrative' },
      );
      it.way([600, 300, 620, 300, 640, 300, 90_000, 300], { highway: 'primary' });
    });
    const { land } = await read(sprawl.xml(), null);
    expect(land.widthM).toBeLessThan(700);
    expect(land.heightM).toBeLessThan(400);
    expect(land.counts).toEqual({ buildings: 1, roads: 2 });
  });
});

describe('multipolygons', () => {
  const covers = ({ areas }, x, y) =>
    areas.filter(({ rings }) => insideRings(rings, x, y)).map(({ cover }) => cover);

  test('members in any order and direction make rings, with islands in holes', async () => {
    const { land } = await importSketch((sketch) => {
      const ways = [
        [100, 100, 500, 100],
        [100, 500, 500, 500, 500, 100],
        [100, 100, 100, 500],
        rectangle(280, 280, 320, 320),
      ];
      const hole = [sketch.way(rectangle(200, 200, 400, 400)), ''];
      sketch.multipolygon([hole, ...ways.map((way) => [sketch.way(way), 'outer'])], { natural: 'wood' });
    });
    expect([50, 150, 250, 300].map((x) => covers(land, x, 300))).toEqual([[], ['forest'], [], ['forest']]);
  });

  test('one with members missing is used as far as it goes', async () => {
    const { land, report } = await importSketch((sketch) => {
      const stray = [sketch.way(rectangle(550, 550, 600, 600)), 'inner'];
      sketch.multipolygon(
        [[sketch.way([100, 100, 400, 100, 400, 400, 100, 400]), 'outer'], [7, 'outer'], stray],
        { landuse: 'meadow' },
      );
    });
    expect([covers(land, 250, 250), covers(land, 575, 575)]).toEqual([['meadow'], []]);
    expect(report.used['multipolygons with members missing, as far as they go']).toBe(1);
  });

  test('tags on the outer way describe the whole, which keeps its hole', async () => {
    const { land } = await importSketch((sketch) => {
      const outer = sketch.way(rectangle(100, 100, 160, 160), { building: 'yes' });
      sketch.multipolygon([
        [outer, 'outer'],
        [sketch.way(rectangle(120, 120, 140, 140)), 'inner'],
      ]);
    });
    expect(land.structures.map(({ outline }) => outline.length)).toEqual([2]);
  });

  test('a way with nodes missing is kept in pieces, and counts once', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way([100, 100, 200, 100, 300, 200, 400, 100, 500, 100], { highway: 'track' });
      sketch.nodes.delete('300 200');
    });
    expect(land.lines.map(({ points }) => Math.round(lineLength(points)))).toEqual([100, 100]);
    expect(land.counts.roads).toBe(1);
  });

  test('stitching restores a ring from any cut, shuffle and turn of it', () => {
    const pieces = fc.array(fc.tuple(fc.integer({ min: 2, max: 4 }), fc.boolean(), fc.nat()), {
      minLength: 2,
      maxLength: 12,
    });
    const property = fc.property(pieces, (cuts) => {
      const total = cuts.reduce((sum, [steps]) => sum + steps, 0);
      let start = 0;
      const chains = cuts.map(([steps, isTurned, order]) => {
        const nodes = Array.from({ length: steps + 1 }, (_, i) => (start + i) % total);
        const chain = { nodes, points: nodes.flatMap((node) => [node, -node - 1]) };
        start += steps;
        return { order, ...(isTurned ? reversed(chain) : chain) };
      });
      const [ring, ...rest] = stitch(
        chains.toSorted((a, b) => a.order - b.order),
        true,
      );
      expect([rest.length, ring.nodes.length, new Set(ring.nodes).size]).toEqual([0, total + 1, total]);
      expect(ring.points).toEqual(ring.nodes.flatMap((node) => [node, -node - 1]));
    });
    fc.assert(property, { seed: 3 });
  });
});

test.each([
  ['12', 12],
  ['12 m', 12],
  ['12,5', 12.5],
  ['12.5m', 12.5],
  ["40'", 12.192],
  ['40 ft', 12.192],
  [`6'6"`, 1.9812],
  ['~9', 9],
  ['8;10', 8],
  ['8-10 m', 8],
  ['tall', undefined],
  ['-3', undefined],
  ['3 floors', undefined],
])('the length %s', (text, metres) => {
  expect(metresIn(text)?.toFixed(4)).toBe(metres?.toFixed(4));
});
