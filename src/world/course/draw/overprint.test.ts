import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMessages } from '../../../loader/message-files.ts';
import { catalogue } from '../../../loader/messages.ts';
import { boxesTouch, boxOf, distanceToLine, lineLength } from '../../format/plane.ts';
import { courseThrough } from '../course.fixture.ts';
import { descriptionSchema, sayDescription } from '../description.ts';
import { descriptionRows } from './description-sheet.ts';
import { layOutCourse } from './overprint.ts';
import { pictogramsOf } from './pictograms.ts';

const say = catalogue(loadMessages());
/** A metre of land is a millimetre of page. */
const layOut = (points, more?) =>
  layOutCourse(courseThrough(points, more), {
    toPage: [1, 0, 0, -1, 0, 0],
    unit: 1,
    measure: (text, { size }) => 0.55 * size * text.length,
  });
const inkOf = (lines) => lines.reduce((sum, line) => sum + lineLength(line), 0);

test("symbols have the standard's sizes, and the triangle points down the first leg", () => {
  const { symbols, legs } = layOut([
    [0, 0],
    [50, 0],
    [50, 50],
  ]);
  expect(symbols.map(inkOf)).toEqual(
    [3 * 6, 5 * Math.PI, (6 + 4) * Math.PI].map((length) => expect.closeTo(length, 1)),
  );
  expect(boxOf(symbols[0][0]).east).toBeCloseTo(6 / Math.sqrt(3));
  expect(distanceToLine(legs[1].pieces[0], 50, 0)).toBeGreaterThan(2.5);
});

test('circles are cut where they overlap', () => {
  const { symbols } = layOut([
    [0, 0],
    [50, 0],
    [53, 0],
    [50, 50],
  ]);
  expect(Math.min(...symbols[1].map((arc) => distanceToLine(arc, 53, 0)))).toBeCloseTo(2.675, 1);
  expect(inkOf(symbols[1])).toBeGreaterThan(10);
});

test('a leg is broken by another circle, and by an earlier leg', () => {
  expect(
    layOut([
      [0, 0],
      [60, 0],
      [30, 1],
      [30, 50],
    ]).legs[1].pieces,
  ).toHaveLength(2);
  expect(
    layOut([
      [0, 0],
      [60, 0],
      [30, 30],
      [30, -30],
    ]).legs.map(({ pieces }) => pieces.length),
  ).toEqual([0, 1, 1, 2]);
});

test('a control visited twice has one circle, and a score course has no legs', () => {
  const points = [
    [0, 0],
    [40, 0],
    [70, 30],
    [40, 0],
    [40, -50],
  ];
  expect(layOut(points).numerals.map(({ text }) => text)).toEqual(['1/3', '2']);
  expect(layOut(points).symbols[3]).toEqual([]);
  expect(layOut(points, { format: 'score' }).legs.flatMap(({ pieces }) => pieces)).toEqual([]);
});

test('numbers touch no line and no other number', () => {
  const cells = fc.uniqueArray(fc.nat(63), { minLength: 4, maxLength: 13 });
  const holds = (chosen) => {
    const { numerals, symbols, legs } = layOut(
      chosen.map((cell) => [22 * (cell % 8) + (cell % 5), 22 * (cell >> 3) + (cell % 3)]),
    );
    const lines = [...symbols.flat(), ...legs.flatMap(({ pieces }) => pieces)];
    for (const { box } of numerals) {
      expect(numerals.filter((other) => boxesTouch(box, other.box))).toHaveLength(1);
      const samples = [0, 0.25, 0.5, 0.75, 1].flatMap((u, _, shares) =>
        shares.map((v) => [box.west + u * (box.east - box.west), box.south + v * (box.north - box.south)]),
      );
      expect(
        Math.min(...samples.flatMap(([x, y]) => lines.map((line) => distanceToLine(line, x, y)))),
      ).toBeGreaterThan(0.2);
    }
  };
  fc.assert(fc.property(cells, holds), { seed: 1, numRuns: 60 });
});

describe('descriptions', () => {
  test('every symbol has words, and a pictogram of its own that fits its cell', () => {
    for (const column of ['which', 'feature', 'appearance', 'combination', 'flag', 'service'] as const) {
      const { options } = descriptionSchema.shape[column].unwrap();
      const figures = options.map(
        (value) => pictogramsOf({ [column]: value }).find(Boolean) as { points: number[] }[],
      );
      expect(new Set(figures.map((figure) => JSON.stringify(figure))).size).toBe(options.length);
      expect(Math.max(...figures.flat().flatMap(({ points }) => points.map(Math.abs)))).toBeLessThan(9.5);
      expect(
        new Set(options.map((value) => sayDescription({ feature: 'pit', [column]: value }, say))).size,
      ).toBe(options.length);
    }
  });

  test('read as an orienteer would say them', () => {
    const course = courseThrough(
      [
        [0, 0],
        [500, 0],
        [1000, 0],
        [1200, 0],
        [1240, 0],
      ],
      { climbM: 35 },
    );
    course.stops[1].description = {
      which: 'N',
      feature: 'boulder',
      size: '1.5',
      flag: 'side',
      direction: 'SE',
    };
    course.stops[2].description = { feature: 'knoll', second: 'knoll', flag: 'between' };
    course.stops[3].description = { feature: 'path', second: 'stream', combination: 'crossing' };
    expect(descriptionRows(course, say).map(({ words }) => words)).toEqual([
      'Blue, 1.2 km, 35 m',
      'Start',
      'Control 1, code 31: Northern boulder, 1.5 m, south-east side',
      'Control 2, code 32: Between knolls',
      'Control 3, code 33: Path and stream crossing',
      'Navigate 40 m to the finish',
    ]);
  });
});
