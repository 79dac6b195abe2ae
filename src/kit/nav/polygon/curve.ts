import type { Bounds, Point } from './rings.ts';

/** More than the most points that a polygon may have. */
export const INDEX_RANGE = 1 << 20;

/** The points' indexes in order along a Z-shaped curve, on which neighbours are mostly close. */
export function alongCurve(points: Point[], { west, south, size }: Bounds): Int32Array {
  const keys = new Float64Array(points.length);
  points.forEach((point, index) => {
    const column = spreadBits(((point[0] - west) / size) * 0xffff);
    const row = spreadBits(((point[1] - south) / size) * 0xffff);
    keys[index] = (column + 2 * row) * INDEX_RANGE + index;
  });
  return new Int32Array(keys.sort()).map((key) => key & (INDEX_RANGE - 1));
}

function spreadBits(value: number): number {
  value = (value | (value << 8)) & 0x00ff00ff;
  value = (value | (value << 4)) & 0x0f0f0f0f;
  value = (value | (value << 2)) & 0x33333333;
  return (value | (value << 1)) & 0x55555555;
}
