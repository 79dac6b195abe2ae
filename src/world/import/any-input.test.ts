import fc from 'fast-check';
import { test } from 'vitest';
import { damageGivesAMessageOrALand, tangledMapsGiveSoundLands } from './any-input.fixture.ts';

test('tangled and degenerate maps give sound lands', () =>
  fc.assert(tangledMapsGiveSoundLands, { seed: 1, numRuns: 25 }));

test('a damaged file gives a message or a land', () =>
  fc.assert(damageGivesAMessageOrALand, { seed: 1, numRuns: 60 }));
