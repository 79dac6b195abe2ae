import { test } from 'vitest';
import {
  expectAgreementWhenShaken,
  expectClearance,
  expectNearestSnaps,
  expectShortestRoutes,
  PLACINGS,
} from './properties.fixture.ts';

const SEEDS = Number(process.env.SEEDS ?? 3000);
const HOUR = 3_600_000;
const seeds = (count) => Array.from({ length: count }, (_, i) => 1000 + i);

test.each(Object.keys(PLACINGS))(
  'routes match brute force on many maps: %s',
  (name) => {
    for (const seed of seeds(SEEDS)) expectShortestRoutes(seed, PLACINGS[name], seed % 100 === 0 ? 24 : 8);
  },
  HOUR,
);

test(
  'snapping finds the nearest ground on many maps',
  () => {
    for (const seed of seeds(SEEDS)) expectNearestSnaps(seed);
  },
  HOUR,
);

test(
  'grown obstacles keep their clearance on many maps',
  () => {
    for (const seed of seeds(SEEDS)) expectClearance(seed);
  },
  HOUR,
);

test(
  'labels and search agree on many maps whose rings all but touch',
  () => {
    for (const seed of seeds(SEEDS)) expectAgreementWhenShaken(seed);
  },
  HOUR,
);
