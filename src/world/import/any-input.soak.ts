import { testAnyInput } from './any-input.fixture.ts';

testAnyInput({ seed: 2, numRuns: 1000 });
