import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spliced } from './tile-splice.ts';

const packed = (value) => Buffer.from(encode(value, { sortKeys: true }));
const joins = (a, b) => {
  const whole = { x: [...a.x, ...b.x], y: [...a.y, ...b.y] };
  return spliced(packed(a), packed(b)).equals(packed(whole));
};

test('splicing gives the bytes that packing the joined lists would', () => {
  const item = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.maxSafeInteger(),
    fc.integer({ min: -4e4, max: 7e4 }),
  );
  const list = fc.array(item, { maxLength: 20, size: 'max' });
  const lists = fc.record({ x: list, y: list });
  fc.assert(
    fc.property(lists, lists, (a, b) => {
      expect(joins(a, b)).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([15, 16, 31, 32, 255, 256, 65_535, 65_536])('lists, maps and texts of length %i', (length) => {
  const list = Array.from({ length }, (_, i) => i);
  expect(
    joins(
      { x: [list, Object.fromEntries(list.entries()), 'é'.padEnd(length - 1)], y: list.slice(1) },
      { x: [1], y: [2] },
    ),
  ).toBe(true);
});
