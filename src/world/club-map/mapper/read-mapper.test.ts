import { describe, expect, it } from 'vitest';
import { CORNER, DASH, GAP, HANDLE, shownObjects } from '../club-map.ts';
import { onEarth, placedIn } from '../on-earth.ts';
import { flatten } from '../paths.ts';
import { fromPaper, onGrid, toPaper } from '../placement.ts';
import { parseClubMap } from '../read.ts';
import { georeference } from '../../format/georeference.ts';
import { parseCrs } from '../../import/elevation/crs.ts';
import { drawn, mapperMap, mapperXml, square } from './mapper.fixture.ts';

const BOULDER = drawn('Boulder', [[1, 2]]);
const parse = (text) => parseClubMap(Buffer.from(text), 'test.omap');
const near = (pair, digits = 3) => pair.map((value) => expect.closeTo(value, digits));

describe('objects', () => {
  it('have y up, curves, dash points and holes', () => {
    const curve = drawn('Contour', [
      [0, 0, 1],
      [0, 4],
      [4, 4],
      [4, 0, 32],
      [9, 0],
    ]);
    const { objects } = mapperMap([curve, drawn('Lake', [...square(0, 0, 9), ...square(2, 2, 3)])]);
    expect(objects[0].paths).toEqual([
      { points: [0, 0, 0, 4, 4, 4, 4, 0, 9, 0], flags: [0, HANDLE, HANDLE, CORNER | DASH, 0] },
    ]);
    expect(Math.max(...flatten(objects[0], 0.001)[0].filter((_, i) => i % 2))).toBeCloseTo(3, 2);
    expect(objects[1].paths.map(({ points }) => points.slice(0, 4))).toEqual([
      [0, 0, 9, 0],
      [2, 2, 5, 2],
    ]);
  });

  it('read alike from the long spelling of an .xmap or an old file', () => {
    const text = mapperXml([
      drawn('Contour', [
        [0, 0, 1],
        [0, 4],
        [4, 4],
        [4, 0],
      ]),
      drawn('Lake', square(0, 0, 9)),
    ]);
    const long = text.replace(
      /(-?\d+) (-?\d+)(?: (\d+))?;/g,
      (_, x, y, flags = 0) => `\n <coord x="${x}" y="${y}" flags="${flags}"/>`,
    );
    expect(parse(`\ufeff${long.replace(/<\/?barrier[^>]*>/g, '').replaceAll('\n', '\r\n')}`)).toEqual(
      parse(text),
    );
  });

  it('keep their parts, and leave out the history of edits', () => {
    const second = `<part name="Legend"><objects>${BOULDER}</objects></part></parts><undo><step><objects>${BOULDER}</objects></step></undo>`;
    const { parts, objects } = parse(mapperXml([BOULDER]).replace('</parts>', second));
    expect(parts).toEqual(['Main', 'Legend']);
    expect(objects.map(({ part }) => part)).toEqual([0, 1]);
  });

  it('are not shown if their symbol is hidden or a helper', () => {
    const map = mapperMap([BOULDER, drawn('Secret', [[0, 0]]), drawn('Sketch', [[0, 0]])]);
    expect([map.objects.length, shownObjects(map).length]).toEqual([3, 1]);
    expect(() => mapperMap([drawn('Secret', [[0, 0]])])).toThrow('nothing that is not hidden');
  });

  it('are closed if they are areas, with no border across the mouth', () => {
    const [{ paths }] = mapperMap([
      drawn('Lake with bank', [
        [0, 0],
        [5, 0],
        [5, 5],
      ]),
    ]).objects;
    expect(paths).toEqual([{ points: [0, 0, 5, 0, 5, 5, 0, 0], flags: [0, 0, GAP, 0] }]);
  });

  it('are counted in a note if their symbol is missing', () => {
    const { objects, notes } = mapperMap([BOULDER, drawn('No such symbol', [[0, 0]])]);
    expect([objects.length, notes]).toEqual([1, [expect.stringContaining('left out: 1')]]);
  });

  it('take the size of a text box in either spelling', () => {
    const old = drawn(
      'Title',
      [
        [1, 2],
        [30, -10],
      ],
      'h_align="2"',
      '<text>A &amp; B</text>',
    );
    const recent = drawn(
      'Title',
      [[1, 2]],
      'h_align="2"',
      '<size width="30000" height="10000"/><text>A &amp; B</text>',
    );
    const [first, second] = mapperMap([old, recent]).objects;
    expect(first.text).toEqual({ words: 'A & B', align: 'right', stand: 'baseline', box: [30, 10] });
    expect(second).toEqual(first);
  });
});

describe('symbols', () => {
  it('are combined from their parts, even if one is the symbol itself', () => {
    const symbol = mapperMap([BOULDER]).symbols.find(({ code }) => code === '301.2');
    expect([symbol.kind, symbol.areas.length, symbol.lines.length]).toEqual(['area', 1, 1]);
  });

  it('have colours with their spot inks, and a note for one that the table lacks', () => {
    const { colours, notes } = parse(mapperXml([BOULDER]).replace('inner_color="3"', 'inner_color="42"'));
    expect(colours[1]).toMatchObject({ cmyk: [0, 0.5, 1, 0.2], rgb: '#cc6600' });
    expect(colours.map(({ spots }) => spots)).toEqual([{ BLACK: 1 }, {}, {}, { BLACK: 0.5 }]);
    expect(notes).toEqual([expect.stringContaining('(42)')]);
  });
});

describe('the georeference', () => {
  const placed = (spec) =>
    mapperMap(
      [BOULDER],
      `<georeferencing scale="10000" grid_scale_factor="0.9996" declination="7" grivation="30"><ref_point x="10" y="-20"/>
      <projected_crs>${spec && `<spec language="PROJ.4">${spec}</spec>`}<ref_point x="500000" y="5538630.7"/></projected_crs></georeferencing>`,
    );

  it('is absent from a map that has none', () => {
    const map = mapperMap([BOULDER]);
    expect([map.grid, onEarth(map), fromPaper(onGrid(map))(3, 4)]).toEqual([null, undefined, [30, 40]]);
  });

  it('turns the paper about its reference point by the grid angle, not the declination', () => {
    const grid = onGrid(placed(''));
    expect(fromPaper(grid)(10, 20)).toEqual(near([500_000, 5_538_630.7]));
    expect(fromPaper(grid)(10, 120)).toEqual(near([500_499.8, 5_538_630.7 + 999.6 * Math.cos(Math.PI / 6)]));
    expect(toPaper(grid)(...fromPaper(grid)(-7, 33))).toEqual(near([-7, 33]));
  });

  it.each(['+init=epsg:32632', '+proj=utm +datum=WGS84 +zone=32'])('reaches the Earth through %s', (spec) => {
    const earth = onEarth(placed(spec));
    expect(earth.toDegrees(10, 20)).toEqual(near([9, 50], 6));
    expect(earth.toPaper(...earth.toDegrees(80, -5))).toEqual(near([80, -5]));
  });

  it('needs a system to be named for bare offsets or an unknown code', () => {
    expect(onEarth(placed(''))).toBeUndefined();
    expect(onEarth(placed(''), parseCrs('EPSG:32632')).toDegrees(10, 20)).toEqual(near([9, 50], 6));
    expect(() => onEarth(placed('+init=epsg:999999'))).toThrow('EPSG:999999, is not a known grid');
  });

  it('places the paper on a land with another north', () => {
    const map = placed('+init=epsg:32632');
    const projection = '+proj=tmerc +lat_0=50 +lon_0=9.5 +datum=WGS84';
    const earth = onEarth(map);
    const placement = placedIn(projection, map, earth);
    expect(fromPaper(placement)(100, -80)).toEqual(
      near(georeference(projection).toLand(...earth.toDegrees(100, -80)), 1),
    );
    expect((placement.north * 180) / Math.PI).toBeCloseTo(30.38, 2);
  });
});
