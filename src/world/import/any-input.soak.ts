import fc from 'fast-check';
import { test } from 'vitest';
import * as properties from './any-input.fixture.ts';

test.each(Object.entries(properties))('%s', { timeout: 600_000 }, (_, property) =>
  fc.assert(property as fc.IAsyncProperty<unknown>, { seed: 2, numRuns: 1000 }),
);
