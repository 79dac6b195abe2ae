import { expect, it } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { distanceToRings, insideRings } from '../../format/plane.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import { outlinesOf } from './outlines.ts';

it.each([1, 2, 3])('outlines hold where a field is positive, holes and all (seed %i)', (seed) => {
  const noise = makeNoise(seed, 'test', 250);
  const field = new Grid(1600, 16, (x, y) =>
    Math.min(noise(x, y) + 0.2, (750 - Math.hypot(x - 800, y - 800)) / 100),
  );
  const rings = outlinesOf(field, 0);
  const random = new Random(seed);
  const points = Array.from({ length: 600 }, () => [random.between(0, 1600), random.between(0, 1600)]);
  const wrong = points.filter(([x, y]) => insideRings(rings, x, y) !== field.at(x, y) > 0);
  expect(rings.length).toBeGreaterThan(3);
  expect(wrong.filter(([x, y]) => distanceToRings(rings, x, y) > 6)).toEqual([]);
});

it('leaves out patches that are too small', () => {
  const field = new Grid(400, 8, (x, y) =>
    Math.max(60 - Math.hypot(x - 100, y - 100), 10 - Math.hypot(x - 300, y - 300)),
  );
  expect([outlinesOf(field, 0).length, outlinesOf(field, 500).length]).toEqual([2, 1]);
});
