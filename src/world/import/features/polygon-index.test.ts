import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insideRings } from '../../format/plane.ts';
import { PolygonIndex } from './polygon-index.ts';

test('a long outline is indexed to the same answers as walking it', () => {
  const coordinates = (count) =>
    fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: count, maxLength: count });
  const property = fc.property(coordinates(600), coordinates(100), (ring, probes) => {
    const index = new PolygonIndex([{ rings: [ring] }]);
    for (let i = 0; i < probes.length; i += 2) {
      const [x, y] = [probes[i] + Math.SQRT1_2, probes[i + 1]];
      expect(index.at(x, y).length === 1).toBe(insideRings([ring], x, y));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});
