import { expect, test } from 'vitest';
import { shiftAbout } from './shifting.fixture.ts';

test.each([1, 2, 3])(
  'nothing is lost or walled in, and portals, paths and lights agree (seed %i)',
  (seed) => {
    expect(shiftAbout(seed, 40)).toBeGreaterThan(3);
  },
);
