import { expect, test } from 'vitest';
import { ratioToFinest } from './accuracy.fixture.ts';

test('300 random terrains: within 3% of a far finer search, and within 1% on average', () => {
  const errors = Array.from({ length: 300 }, (_, seed) => Math.abs(ratioToFinest(100 + seed) - 1));
  expect(Math.max(...errors)).toBeLessThan(0.03);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.01);
});
