import { expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { clutteredSolids } from './walk.fixture.ts';
import { keepPromises, wander } from './wandering.fixture.ts';

it.each(Array.from({ length: 12 }, (_, i) => i + 2))(
  'walking holds for an hour and more on land %i',
  (seed) => {
    const solids = clutteredSolids(seed);
    expect(wander(solids, new Random(seed), 300, 600).faults).toEqual([]);
    expect(keepPromises(solids, new Random(seed), 20_000).broken).toEqual([]);
  },
);
