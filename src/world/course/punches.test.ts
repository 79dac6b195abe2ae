import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Course } from './course.ts';
import { checkPunches } from './punches.ts';

const courseOf = (codes: string, more = {}, format = 'line') =>
  ({
    name: 'A',
    format,
    stops: codes.split('').map((code) => ({ kind: 'control', code, x: 0, y: 0, ...more[code] })),
  }) as Course;
const card = (course, codes: string) =>
  checkPunches(
    course,
    codes.split('').map((code, seconds) => ({ code, seconds })),
  );
const marks = (course, codes) =>
  card(course, codes)
    .splits.map(({ code, status }) => ({ ok: '', missing: '-', extra: '+' })[status] + code)
    .join(' ');

test('one control missed on a butterfly costs only itself', () => {
  expect(marks(courseOf('abcadea'), 'bcadea')).toBe('-a b c a d e a');
  expect(marks(courseOf('abc'), 'axc')).toBe('a -b +x c');
});

test('a card is complete exactly when the course can be read from it in order', () => {
  const codes = fc.stringMatching(/^[abc]{0,7}$/);
  const holds = (wanted, punched) =>
    card(courseOf(wanted), punched).isComplete === new RegExp(wanted.split('').join('.*')).test(punched);
  fc.assert(fc.property(codes, codes, holds), { seed: 1, numRuns: 500 });
});

test('allows free order and alternatives only where the course does', () => {
  const free = { isAnyOrder: true };
  const course = courseOf('abcd', { b: free, c: free, d: { alternatives: [{ code: 'e' }] } });
  expect(marks(course, 'acbe')).toBe('a c b e');
  expect(card(course, 'cabd').isComplete).toBe(false);
});

test('a score control counts once', () => {
  expect(card(courseOf('abc', { a: { points: 10 }, c: { points: 30 } }, 'score'), 'caxc').points).toBe(40);
});
