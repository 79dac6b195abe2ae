import { describe, expect, it } from 'vitest';
import { CORNER, HANDLE, shownObjects } from '../club-map.ts';
import { parseClubMap } from '../read.ts';
import { NO_COLOUR } from '../styles.ts';
import { ocadFile } from './ocad.fixture.ts';

const STONE = { code: 204, type: 1, points: [[-3.5, 2]], degrees: 90 };
const OBJECTS = [
  STONE,
  {
    code: 101,
    type: 2,
    points: [
      [0, 0],
      [0, 4, 1],
      [4, 4, 2],
      [4, 0, 0, 1],
      [9, 0],
    ],
  },
  {
    code: 308,
    type: 3,
    points: [
      [0, 0],
      [9, 0],
      [9, 9],
      [5, 1, 0, 2],
      [8, 1],
      [8, 4],
    ],
  },
  {
    code: 980,
    type: 4,
    points: [
      [1, 2],
      [0, 0],
      [5, 0],
      [5, 5],
      [0, 5],
    ],
    text: 'Bodø\r\n1:4000',
  },
  {
    code: 980,
    type: 5,
    points: [
      [0, 0],
      [30, 0],
      [30, 10],
      [0, 10],
    ],
    text: 'In a box',
  },
  { ...STONE, status: 0 },
];
const read = (...parts) => parseClubMap(ocadFile(...parts), 'test.ocd');

describe.each([8, 9, 10, 11, 12, 2018])('OCAD %d', (version) => {
  const map = read(version, OBJECTS);
  const symbol = (code) => map.symbols.find((each) => each.code === code);

  it('has its scale, grid and colours', () => {
    const crs = version > 8 ? { epsg: 32633 } : null;
    expect(map).toMatchObject({
      version,
      scale: 4000,
      grid: { east: 500_000, north: 6_600_000, angle: Math.PI / 60, crs },
    });
    expect(map.colours).toMatchObject([
      { name: 'Svart', rgb: '#000000' },
      { name: 'Blå', cmyk: [1, 0, 0, 0] },
    ]);
  });

  it('has its objects, but not the deleted one', () => {
    const [stone, contour, marsh, title, boxed, ...others] = map.objects;
    expect(stone).toMatchObject({ paths: [{ points: [-3.5, 2] }], rotation: -Math.PI / 2 });
    expect(contour.paths[0].flags).toEqual([0, HANDLE, HANDLE, CORNER, 0]);
    expect(marsh.paths.map(({ points }) => points)).toEqual([
      [0, 0, 9, 0, 9, 9, 0, 0],
      [5, 1, 8, 1, 8, 4, 5, 1],
    ]);
    expect(title).toMatchObject({
      paths: [{ points: [1, 2] }],
      text: { words: 'Bodø\n1:4000', align: 'center' },
    });
    expect(boxed).toMatchObject({ paths: [{ points: [15, 5] }], text: { box: [30, 10], stand: 'top' } });
    expect(others).toEqual([]);
  });

  it('has the same symbols, however that version measures them', () => {
    expect(symbol('101').name).toBe('Høydekurve');
    expect(symbol('204').figure.elements[0].paths[0].points[0]).toBeCloseTo(0.5);
    expect(symbol('505').lines[0].strokes[0]).toMatchObject({
      colour: 0,
      width: 0.25,
      dashes: { length: 2, gap: 0.5 },
    });
    expect(symbol('980').text).toMatchObject({ family: 'Arial', isBold: true, size: expect.closeTo(25.4) });
    expect(symbol('308').areas[0].patterns).toMatchObject([
      { angle: -Math.PI / 4, spacing: 1, hatch: { colour: 1, width: 0.2 } },
      { spacing: 3, offset: 0, dots: { step: 2, shift: 0, figure: { elements: [{ radius: 0.2 }] } } },
      { spacing: 3, offset: 1.5, dots: { shift: 1 } },
    ]);
    expect(symbol('308').lines).toEqual(version > 8 ? symbol('101').lines : []);
  });

  it('draws nothing in a colour that the table lacks, and says so', () => {
    expect(symbol('308').areas[0].colour).toBe(NO_COLOUR);
    expect(map.notes).toEqual([expect.stringContaining('(55)')]);
  });
});

it.each([9, 12])('keeps hidden objects and loose graphics of OCAD %d', (version) => {
  const graphic = {
    code: -2,
    type: 2,
    points: [
      [0, 0],
      [5, 5],
    ],
  };
  const map = read(version, [{ ...STONE, status: 2 }, graphic, graphic]);
  const [first, second, ...others] = shownObjects(map);
  expect([map.objects.length, second.symbol, others]).toEqual([3, first.symbol, []]);
  expect(map.symbols[first.symbol].lines[0].strokes).toMatchObject([{ colour: 1, width: 0.3 }]);
});

it('puts a layout over the map and an image under it, each in its own colour', () => {
  const points = [
    [0, 0],
    [5, 0],
    [5, 5],
  ];
  const { colours, symbols, objects } = read(12, [
    { code: -3, type: 3, points },
    { code: -4, type: 3, points },
    { code: -4, type: 4, points, text: 'Title' },
  ]);
  const [image, layout, title] = objects.map(({ symbol }) => symbols[symbol]);
  expect([image.areas[0].colour, layout.areas[0].colour, title.text.colour]).toEqual([3, 0, 0]);
  expect([colours[0].cmyk, objects[2].text.words]).toEqual([[2 / 255, 0, 0, 0], 'Title']);
});

it('follows the chain of index blocks', () => {
  expect(read(12, Array(700).fill(STONE)).objects).toHaveLength(700);
});

it.each([
  [-2056, { epsg: 32756 }],
  [63005, { epsg: 25832 }],
  [14002, { epsg: 2056 }],
  [1000, null],
  [99001, null],
])('takes the coordinate system %d for %o', (system, crs) => {
  const { grid, notes } = read(12, [STONE], { x: 300_000, y: 6e6, degrees: 0, system });
  expect(grid.crs).toEqual(crs);
  expect(notes.some((note) => note.includes('--crs'))).toBe(system === 99001);
});
