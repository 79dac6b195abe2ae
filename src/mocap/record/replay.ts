import type { Take } from '../take.ts';
import type { Frame } from './stream.ts';

/** One frame of a take, as a camera would stream it. */
export function frameOf({ names, positions, confidence }: Take, frame: number): Frame['points'] {
  const points = names.map((_, i) => {
    const point = frame * names.length + i;
    const at = [...positions.subarray(3 * point, 3 * point + 3), ...(confidence ? [confidence[point]] : [])];
    return at.every(Number.isFinite) ? at.map((value) => Number(value.toPrecision(6))) : null;
  });
  const isNamed = names.every(Boolean) && new Set(names).size === names.length;
  return isNamed ? Object.fromEntries(names.map((name, i) => [name, points[i]])) : points;
}
