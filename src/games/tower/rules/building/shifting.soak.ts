import { expect, test } from 'vitest';
import { shiftAbout } from './shifting.fixture.ts';

test.each(Array.from({ length: 40 }, (_, i) => 100 + i))(
  'a long run of swaps and doors (seed %i)',
  (seed) => {
    expect(shiftAbout(seed, 250)).toBeGreaterThan(25);
  },
);
