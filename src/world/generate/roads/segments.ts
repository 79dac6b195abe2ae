import type { Points } from '../../format/features.ts';
import { Buckets } from '../buckets.ts';
import { STEP_M } from './alignment.ts';

/** Each segment is x, y, x, y. */
export function segmentsCross(a: Points, b: Points): boolean {
  return straddles(a, b) && straddles(b, a);
}

function straddles(segment: Points, [x, y, toX, toY]: Points): boolean {
  const isLeft = (at: number) => (toX - x) * (segment[at + 1] - y) > (toY - y) * (segment[at] - x);
  return isLeft(0) !== isLeft(2);
}

export function shareAnEnd(a: Points, b: Points): boolean {
  return [0, 2].some((i) => [0, 2].some((j) => a[i] === b[j] && a[i + 1] === b[j + 1]));
}

/** Whether an aligned road loops over itself. */
export function crossesItself(points: Points): boolean {
  const earlier = new Buckets<Points>(32);
  for (let i = 0; i + 2 < points.length; i += 2) {
    const segment = points.slice(i, i + 4);
    const crosses = (other: Points) => segmentsCross(segment, other) && !shareAnEnd(segment, other);
    if (earlier.some(points[i], points[i + 1], 3 * STEP_M, crosses)) return true;
    earlier.add(segment, points[i], points[i + 1]);
  }
  return false;
}
