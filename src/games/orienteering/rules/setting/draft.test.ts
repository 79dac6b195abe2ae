import fc from 'fast-check';
import { expect, test } from 'vitest';
import { controlsOf, courseSchema } from '../../../../world/course/course.ts';
import { cutOffStops } from './appraise.ts';
import { inFormat, inserted, legNear, moved, removed, stopNear } from './draft.ts';

const blank = { name: 'Draft', format: 'line', stops: [] };
const through = (...places) =>
  places.reduce((course, [x, y]) => inserted(course, course.stops.length, { x, y }), blank);
const codes = ({ stops }) => stops.map(({ code }) => code).join(' ');

test('the first click is the start and the last the finish, and controls keep their codes', () => {
  const course = through([0, 0], [100, 0], [100, 100], [0, 100]);
  expect(codes(course)).toBe('S1 31 32 F1');
  const leg = legNear(course, { x: 103, y: 50 }, 5);
  expect(codes(inserted(course, leg, { x: 120, y: 50 }))).toBe('S1 31 33 32 F1');
  expect(codes(removed(course, stopNear(course, { x: 98, y: 1 }, 5)))).toBe('S1 32 F1');
  expect(codes(removed(course, 0))).toBe('S1 32 F1');
  expect(moved({ ...course, lengthM: 300 }, 1, { x: 50, y: 0 })).not.toHaveProperty('lengthM');
});

test('a control put on another is a second visit, and the two then move as one', () => {
  const loop = moved(through([0, 0], [100, 0], [200, 50], [150, 90], [0, 100]), 3, { x: 100, y: 0 });
  expect(codes(loop)).toBe('S1 31 32 31 F1');
  expect(moved(loop, 1, { x: 90, y: 5 }).stops[3]).toMatchObject({ x: 90, y: 5 });
});

test('any edits leave a course that can be stored, in which a code means one place', () => {
  const edit = fc.tuple(fc.nat(4), fc.nat(30), fc.nat(5), fc.nat(5));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
      let course = blank;
      for (const [kind, at, column, row] of edits) {
        const [{ length }, place] = [course.stops, { x: 50 * column, y: 50 * row }];
        if (kind < 2 || length === 0) course = inserted(course, at % (length + 1), place);
        else if (kind === 2) course = moved(course, at % length, place);
        else course = kind === 3 ? removed(course, at % length) : inFormat(course, at % 2 ? 'score' : 'line');
      }
      if (course.stops.length >= 2) courseSchema.parse(course);
      for (const control of controlsOf(course)) {
        const { x, y } = course.stops.find(({ code }) => code === control.code);
        expect(control).toMatchObject({ x, y });
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['+--+', 'line', [2]],
  ['-+++', 'line', [0]],
  ['+++-', 'line', [4]],
  ['+--+', 'score', [2, 3]],
])('legs %s of a %s course blame the stops %j', (legs, format, stops) => {
  expect(
    cutOffStops(
      { format },
      legs.split('').map((leg) => (leg === '+' ? [{}] : [])),
    ),
  ).toEqual(stops);
});
