import { testAnyInput } from './any-input.fixture.ts';

testAnyInput({ seed: 1, numRuns: 30 });
