import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin, wrapAngle } from './exact-math.ts';

const upTo = (most) => fc.double({ min: -most, max: most, noNaN: true });
const SEEDED = { seed: 1, numRuns: 2000 };

test('sin and cos agree with the engine', () => {
  const agrees = (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 11);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 11);
  };
  fc.assert(fc.property(upTo(1000), agrees), SEEDED);
});

test('atan2 gives the same direction as the engine', () => {
  const side = fc.integer({ min: -1e6, max: 1e6 });
  const agrees = (y, x) => {
    expect(wrapAngle(atan2(y, x) - Math.atan2(y, x))).toBeCloseTo(0, 12);
  };
  fc.assert(fc.property(side, side, agrees), SEEDED);
});
