import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atScale, CLUB, INVENTED, iof3, onGround, onPaper, read, REAL } from '../course.fixture.ts';
import { gridsUsedAt } from './local-grids.ts';
import { placeCourse } from './place-course.ts';

function place(text, site, options?) {
  const file = read(text);
  const { course, notes } = placeCourse(file, file.courses[0], site, options);
  return { at: course.stops.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]), notes: notes.join(' ') };
}
const failure = (reason, words) =>
  expect.objectContaining({ reason, message: expect.stringContaining(words) });
const line = (at, [x, y], [right, up], head?) => iof3({ S1: at(x, y), F1: at(x + right, y + up) }, head);

const DEGREES = line(onGround, [9, 51], [0, 0.005]);
const PAPER = line(onPaper, [10, 20], [0, 100], atScale(5000));
/** 51° N on the central meridian of a UTM zone. */
const UTM = line(onGround, [500_000, 5_649_825], [0, 500]);
const ZONE_32 = { name: 'zone 32', definition: '+proj=utm +zone=32 +datum=WGS84' };

test('places degrees, even with the fields swapped', () => {
  expect(place(DEGREES, REAL)).toEqual({ at: [1000, 1000, 1000, 1556], notes: '' });
  expect(place(line(onGround, [51, 9], [0.005, 0]), REAL)).toEqual({
    at: [1000, 1000, 1000, 1556],
    notes: expect.stringContaining('swapped'),
  });
});

test("places millimetres through a club's turned map, if the scales agree", () => {
  expect(place(PAPER, CLUB).at).toEqual([1100, 950, 1600, 950]);
  const other = PAPER.replace('5000', '4000');
  expect(() => place(other, CLUB)).toThrow(failure('ambiguous', 'set on a map at 1:4,000'));
  expect(place(other, CLUB, { by: 'paper' }).at).toEqual([1100, 950, 1600, 950]);
  expect(() => place(PAPER, REAL)).toThrow(failure('untied', "club's map"));
});

test("places grid metres by a named grid or by the club map's own", () => {
  expect(place(UTM, REAL, { grids: [ZONE_32] }).at).toEqual([1000, 1000, 1000, 1500]);
  const onGrid = { x: 500_000, y: 5_649_825, metresPerMm: 5, north: Math.PI / 2 };
  expect(place(UTM, { ...CLUB, clubMap: { ...CLUB.clubMap, onGrid } }).at).toEqual([1000, 1000, 1000, 1500]);
  expect(() => place(UTM, REAL)).toThrow(failure('ambiguous', 'a grid that the file does not name'));
});

test('finds the one grid that fits, and names several that do', () => {
  const hatfield = {
    ...REAL,
    projection: REAL.projection!.replace('=51', '=51.758').replace('=9', '=-0.268'),
  };
  const british = line(onGround, [519_575, 208_075], [0, 500]);
  expect(place(british, hatfield, { grids: gridsUsedAt(hatfield) }).notes).toContain('British National Grid');
  expect(() => place(UTM, REAL, { grids: gridsUsedAt(REAL) })).toThrow(failure('ambiguous', 'ED50'));
});

test('says where a course lies off the map, though its millimetres would fit', () => {
  const both = (x, y) => onGround(x, y) + onPaper(x, y);
  expect(() => place(line(both, [9, 51.1], [0, 0.005]), { ...CLUB, projection: REAL.projection })).toThrow(
    failure('off-the-map', 'The course lies 10 km north of the map.'),
  );
  expect(() => place(line(onGround, [9, 51], [0, -0.01]), REAL)).toThrow(
    'finish F1 lies 113 m south of the map.',
  );
  expect(() => place(line(onGround, [100, 1], [0, 0.01]), REAL)).toThrow('thousands of kilometres');
  expect(() => place(DEGREES, INVENTED)).toThrow(failure('untied', 'no place on it'));
});

test('one pin moves a course, and turns it to the top of the map', () => {
  const pins = [{ code: 'start', x: 100, y: 200 }];
  expect(place(DEGREES, INVENTED, { pins }).at).toEqual([100, 200, 100, 756]);
  expect(place(PAPER, CLUB, { pins }).at).toEqual([100, 200, 600, 200]);
  expect(() => place(line(onPaper, [0, 0], [0, 10]), INVENTED, { pins })).toThrow('two pins');
  expect(() => place(PAPER, CLUB, { pins: [{ ...pins[0], code: '99' }] })).toThrow(
    'No control has the code "99"',
  );
  expect(() => place(PAPER, CLUB, { pins: [pins[0], pins[0]] })).toThrow('too close');
});

test('two pins keep the shape of a course, and a stretch is told', () => {
  const corner = iof3({ S1: onPaper(0, 0), 31: onPaper(0, 30), F1: onPaper(30, 30) }, atScale(10_000));
  const steps = fc.integer({ min: -400, max: 400 });
  const holds = (east, north) => {
    const length = Math.hypot(east, north);
    fc.pre(length > 10);
    const pins = [
      { code: 'S1', x: 1000, y: 1000 },
      { code: '31', x: 1000 + east, y: 1000 + north },
    ];
    const { at, notes } = place(corner, INVENTED, { pins });
    expect(at.slice(4)).toEqual([1000 + east + north, 1000 + north - east]);
    expect(notes !== '').toBe(Math.abs(length - 300) > 15);
  };
  fc.assert(fc.property(steps, steps, holds), { seed: 1 });
});

test('names a control that has no position', () => {
  expect(() => place(iof3({ S1: onPaper(0, 0), 31: '', F1: onPaper(9, 9) }), CLUB)).toThrow(
    'no position for its control 31',
  );
});
