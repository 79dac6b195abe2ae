import { expect, test } from 'vitest';
import { assertEverySequence, assertNeverStale } from './paths.fixture.ts';

test('every sequence of three queries on a 4 x 4 map gives what a fresh search gives', () => {
  expect(assertEverySequence()).toBe(256 ** 3);
});

test('so do random sequences with edits, on large maps', () => {
  for (let seed = 0; seed < 30; seed++) expect(() => assertNeverStale(seed, 20, 150)).not.toThrow();
});
