import { expect, test } from 'vitest';
import { hashUnit, Random } from './random.ts';

const draws = (random, count) => Array.from({ length: count }, () => random.next());

test('a stream resumes from its state, and a named stream is another', () => {
  const random = new Random(7);
  draws(random, 5);
  expect(draws(new Random(random.state), 5)).toEqual(draws(random, 5));
  expect(draws(new Random(7, 'looks'), 5)).not.toEqual(draws(new Random(7), 5));
});

test.each([
  ['a stream', draws(new Random(1), 20_000)],
  ['hashes of a grid', Array.from({ length: 20_000 }, (_, i) => hashUnit(i % 100, Math.floor(i / 100), 1))],
])('%s fill the unit range evenly', (_name, values) => {
  const tenths = Array.from(
    { length: 10 },
    (_, tenth) => values.filter((value) => Math.floor(10 * value) === tenth).length,
  );
  expect(tenths.reduce((sum, count) => sum + count)).toBe(20_000);
  expect(Math.min(...tenths)).toBeGreaterThan(1850);
});
