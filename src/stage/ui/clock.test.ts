import { expect, test } from 'vitest';
import { clockOf } from './clock.ts';

test('a time is cut to whole seconds, and has hours only if it needs them', () => {
  expect([0, 59.99, 247, 3599, 3847].map(clockOf)).toEqual(['0:00', '0:59', '4:07', '59:59', '1:04:07']);
});
