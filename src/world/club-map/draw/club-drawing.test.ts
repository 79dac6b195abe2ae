import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measure } from '../../map/sheet/node-kit.ts';
import { CONTOURS_ONLY } from '../../map/symbol-groups.ts';
import { drawn, INKS, mapperMap, square } from '../mapper/mapper.fixture.ts';
import { evenRhythm } from '../styles.ts';
import { ClubDrawing } from './club-drawing.ts';
import { setText } from './mark-text.ts';
import { pictureOf } from './picture.fixture.ts';
import { beatsOf, merged } from './rhythm.ts';
import { Track } from './track.ts';

const { black, brown, blue, green, white } = INKS;
const PAPER = { west: -5, south: -5, east: 25, north: 25 };
const picture = (...objects) => pictureOf(mapperMap(objects), PAPER);
const along = (length) => [
  [0, 0],
  [length, 0],
];

describe('ink', () => {
  it('lies in the order of the colours, not of the objects', () => {
    const { at } = picture(
      drawn('Contour', along(20)),
      drawn('Lake', square(-2, -2, 8)),
      drawn('Thicket', square(-4, -4, 20)),
    );
    expect([at(1, 0), at(1, 2), at(10, 2), at(20, 20)]).toEqual([brown, blue, green, white]);
  });

  it('leaves a hole open, with a bank round it too', () => {
    const { at } = picture(drawn('Lake with bank', [...square(0, 0, 20), ...square(5, 5, 10)]));
    expect([at(2, 2), at(10, 10), at(10, 0), at(10, 5)]).toEqual([blue, white, black, black]);
  });

  it('shows no seam where two areas meet', () => {
    const { at } = picture(drawn('Lake', square(0, 0, 10.05)), drawn('Lake', square(10.05, 0, 10)));
    expect(parseInt(at(10.05, 5).slice(1, 3), 16)).toBeLessThan(20);
  });

  it('gives a road its borders, and a gully its points', () => {
    const road = picture(drawn('Road', along(20)));
    expect([-1.6, -1.2, 0, 1.2, 1.6].map((y) => road.at(10, y))).toEqual([white, black, brown, black, white]);
    const gully = picture(drawn('Gully', along(20)));
    expect([1, 4, 10, 16, 19].map((x) => gully.at(x, 0.7))).toEqual([white, brown, brown, brown, white]);
  });

  it('dashes a path, and hangs tags on the right of a fence', () => {
    const path = picture(drawn('Path', along(14)));
    expect([2, 4.5, 7, 9.5, 13.8].map((x) => path.at(x, 0))).toEqual([black, white, black, white, black]);
    const fence = picture(
      drawn('Fence', [
        [0, 0],
        [0, 12],
      ]),
    );
    expect([2, 4, 6, 10].map((y) => fence.at(1.5, y))).toEqual([black, white, black, black]);
    expect(fence.at(-1.5, 2)).toBe(white);
  });

  it('turns points and patterns anticlockwise by their stored angles', () => {
    const quarter = `rotation="${Math.PI / 2}"`;
    expect(picture(drawn('Slope line', [[5, 5]], quarter)).at(6.5, 5)).toBe(black);
    const level = picture(drawn('Marsh', square(0, 0, 9)));
    expect([level.at(3, 4), level.at(4, 3), level.at(9.3, 4)]).toEqual([blue, white, white]);
    const turned = picture(drawn('Marsh', square(0, 0, 9), '', `<pattern ${quarter}/>`));
    expect([turned.at(3, 4), turned.at(4, 3)]).toEqual([white, blue]);
  });

  it("turns a pattern's rows, but not the figures in them", () => {
    const { at } = picture(drawn('Vineyard', square(1, 1, 19)));
    expect([at(5, 7), at(5, 5), at(6, 8), at(10, 11)]).toEqual([black, white, white, black]);
  });

  it('cuts a pattern at the edge, and makes a tint of it from afar', () => {
    const map = mapperMap([drawn('Orchard', square(0.2, 0.2, 19.8))]);
    const { at } = pictureOf(map, PAPER);
    expect([at(4, 4), at(5, 5), at(0.25, 4), at(-0.1, 4)]).toEqual([green, white, green, white]);
    expect(pictureOf(map, PAPER, 0.5).at(10, 10)).toBe('#cdffcd');
  });

  it('is the same in a part of the paper as in the whole', () => {
    const curve = [
      [0, 0, 1],
      [0, 30],
      [20, -10],
      [20, 20],
    ];
    const map = mapperMap([
      ...['Path', 'Fence', 'Orchard'].map((name) => drawn(name, curve)),
      drawn('Marsh', square(3, 3, 15)),
    ]);
    const [whole, part] = [PAPER, { west: 7, south: 6, east: 15, north: 14 }].map((box) =>
      pictureOf(map, box),
    );
    const green = (colour) => parseInt(colour.slice(3, 5), 16) + parseInt(colour.slice(1, 3), 16);
    for (let x = 7.05; x < 15; x += 0.3) {
      for (let y = 6.05; y < 14; y += 0.3)
        expect(Math.abs(green(part.at(x, y)) - green(whole.at(x, y)))).toBeLessThan(130);
    }
  });

  it('can be of the landforms alone', () => {
    const map = mapperMap([
      drawn('Contour', along(20)),
      drawn('Lake', square(2, 2, 8)),
      drawn('Boulder', [[15, 15]]),
    ]);
    const { at } = pictureOf(map, PAPER, 10, CONTOURS_ONLY);
    expect([at(5, 0), at(5, 5), at(15, 15)]).toEqual([brown, white, white]);
  });
});

describe('a rhythm', () => {
  const line = (...points) =>
    new Track({ points: points.flatMap(([x]) => [x, 0]), flags: points.map(([, flags = 0]) => flags) });

  it('fills any line with equal dashes, and keeps its gaps', () => {
    const lengths = [fc.integer({ min: 10, max: 500 }), fc.integer({ min: 1, max: 4 })];
    const fits = (length, dash) => {
      const { dashes, gaps } = beatsOf(line([0], [length]), evenRhythm(dash, 0.5), [0, length]);
      expect([dashes[0][0], dashes.at(-1)[1]]).toEqual([0, length]);
      for (const [from, to] of gaps) expect(to - from).toBeCloseTo(0.5);
      for (const [from, to] of dashes) expect(to - from).toBeCloseTo(dashes[0][1]);
      expect(Math.abs(dashes[0][1] / dash - 1)).toBeLessThan(0.3);
    };
    fc.assert(fc.property(...lengths, fits), { seed: 1, numRuns: 30 });
  });

  it('puts the middle of a dash on a dash point, and leaves a short line whole', () => {
    const { pieces } = beatsOf(line([0], [7, 4], [14]), evenRhythm(4, 1), [0, 14]);
    expect(merged(pieces)).toEqual([
      [0, 4],
      [5, 9],
      [10, 14],
    ]);
    expect(beatsOf(line([0], [7]), evenRhythm(4, 1), [0, 7]).pieces).toEqual([[0, 7]]);
  });

  it('splits dashes into groups, and leaves out flagged stretches', () => {
    const rhythm = evenRhythm(5, 2, { pieces: 2, innerGap: 1, endInnerGap: 1 });
    const { pieces } = beatsOf(line([0], [12]), rhythm, [0, 12]);
    expect(merged(pieces, [[4, 8]])).toEqual([
      [0, 2],
      [3, 4],
      [8, 9],
      [10, 12],
    ]);
  });
});

it('wraps and aligns text in its box', () => {
  const map = mapperMap([
    drawn(
      'Title',
      [
        [0, 0],
        [10, 20],
      ],
      'h_align="2" v_align="1"',
      '<text>one two three\nfour</text>',
    ),
  ]);
  const [object] = map.objects;
  const { runs } = setText(object, object.text, map.symbols[object.symbol].text, (text) => text.length);
  expect(runs.map(({ words, pose }) => [words, pose[0]])).toEqual([
    ['one two', -2],
    ['three', 0],
    ['four', 1],
  ]);
  expect(runs.map(({ pose }) => pose[1])).toEqual([6.38, 1.78, -2.82].map((y) => expect.closeTo(y)));
});

it('names what is on top at a point', () => {
  const map = mapperMap([
    drawn('Thicket', square(0, 0, 20)),
    drawn('Lake', square(0, 0, 5)),
    drawn('Contour', [
      [0, 10],
      [20, 10],
    ]),
    drawn('Boulder', [[15, 10.3]]),
    drawn('Secret', [[15, 15]]),
    drawn('Title', [[0, 30]], '', '<text>Forest</text>'),
  ]);
  const drawing = new ClubDrawing(map, measure);
  const nameAt = (x, y, only?) => map.symbols[drawing.objectAt(x, y, 0.3, only)?.symbol]?.name;
  const points = [
    [2, 2],
    [5, 10.4],
    [15, 10.2],
    [15, 15],
    [3, 31],
    [24, 5],
  ];
  expect(points.map(([x, y]) => nameAt(x, y))).toEqual([
    'Lake',
    'Contour',
    'Boulder',
    'Thicket',
    'Title',
    undefined,
  ]);
  expect([nameAt(2, 2, CONTOURS_ONLY), nameAt(15, 10.2, CONTOURS_ONLY)]).toEqual([undefined, 'Contour']);
});
