import { length, lerp } from '../../../kit/sim/exact-math.ts';
import type { Box, Line } from '../../../world/format/features.ts';
import { owns } from '../../../world/format/tile.ts';

/** A short, straight piece of a line. */
export interface Stride {
  from: [x: number, y: number];
  to: [x: number, y: number];
  /** The unit vector to the right of the way that it runs. */
  right: [x: number, y: number];
  /** The line's own heights at both ends, if it has any. */
  heights?: [from: number, to: number];
  /** Its place among the pieces of its segment. */
  count: number;
}

/** Cuts a line into pieces no longer than `strideM`, and visits those whose middles lie in a box. */
export function eachStride(
  place: { box: Box },
  { points, heights }: Line,
  strideM: number,
  visit: (x: number, y: number, stride: Stride) => void,
): void {
  for (let i = 0; i + 3 < points.length; i += 2) {
    const east = points[i + 2] - points[i];
    const north = points[i + 3] - points[i + 1];
    const size = length(east, north);
    const pieces = Math.ceil(size / strideM);
    for (let count = 0; count < pieces; count++) {
      const [start, end] = [count / pieces, (count + 1) / pieces];
      const x = points[i] + (east * (start + end)) / 2;
      const y = points[i + 1] + (north * (start + end)) / 2;
      if (!owns(place, x, y)) continue;
      const heightAt = (share: number) => lerp(heights![i / 2], heights![i / 2 + 1], share);
      visit(x, y, {
        from: [points[i] + east * start, points[i + 1] + north * start],
        to: [points[i] + east * end, points[i + 1] + north * end],
        right: [north / size, -east / size],
        heights: heights && [heightAt(start), heightAt(end)],
        count,
      });
    }
  }
}
