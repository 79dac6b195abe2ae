import { testAnyMap } from './any-map.fixture.ts';

testAnyMap(12);
