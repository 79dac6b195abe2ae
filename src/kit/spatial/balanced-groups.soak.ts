import fc from 'fast-check';
import { it } from 'vitest';
import { expectSound, splits } from './soundness.fixture.ts';

it.each([
  [60, 8000],
  [2500, 200],
])('splits up to %i points soundly, %i times', (mostPoints, numRuns) => {
  fc.assert(
    fc.property(splits(mostPoints), ({ points, k }) => expectSound(points, k)),
    { seed: 2, numRuns },
  );
});
