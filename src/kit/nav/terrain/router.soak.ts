import { expect, test } from 'vitest';
import { ratioToFinest } from './accuracy.fixture.ts';

test('300 random terrains: within 1% of a far finer search on average, nearly always 3%, and always 10%', () => {
  const errors = Array.from({ length: 300 }, (_, seed) => Math.abs(ratioToFinest(100 + seed) - 1));
  expect(Math.max(...errors)).toBeLessThan(0.1);
  expect(errors.filter((error) => error > 0.03).length).toBeLessThanOrEqual(9);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.01);
});
