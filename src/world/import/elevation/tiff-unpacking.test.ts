import { expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { packLzw } from './dem.fixture.ts';
import { unpackLzw } from './tiff-unpacking.ts';

test.each([1, 3, 256])('LZW gives back what was packed, of %i values, up to its limit', (values) => {
  const random = new Random(values);
  const bytes = Buffer.from(Array.from({ length: 60_000 }, () => random.below(values)));
  expect(bytes.equals(unpackLzw(packLzw(bytes), 1e6))).toBe(true);
  expect(bytes.subarray(0, 999).equals(unpackLzw(packLzw(bytes), 999))).toBe(true);
});

test('a code that names nothing yet is refused', () => {
  const packed = packLzw(Buffer.from('a hill and a hollow')).fill(255, 4, 8);
  expect(() => unpackLzw(packed, 100)).toThrow('makes no sense');
});
