import { expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { STRUCTURE_KINDS } from '../../format/features.ts';
import { blueprintOf } from './blueprint.ts';
import { anyStructure, CLIMATES, onOutline, routeFault, shapeFault } from './structures.fixture.ts';

test.each(STRUCTURE_KINDS)('every %s is sound and can be walked, on a rectangle or an outline', (kind) => {
  const random = new Random(100, kind);
  const structures = [
    ...Array.from({ length: 25 }, () => anyStructure(kind, random)),
    ...Array.from({ length: 25 }, () =>
      onOutline(kind, random, 2 * 60 ** random.next(), 2 * 85 ** (random.next() ** 2)),
    ),
  ];
  const faults = structures.flatMap((structure, i) => [
    routeFault(structure, CLIMATES[i % 2]),
    ...blueprintOf(structure, CLIMATES[i % 2]).shapes.map(shapeFault),
  ]);
  expect(faults.filter(Boolean)).toEqual([]);
});
