import { requireFinite } from '../sim/arguments.ts';

/** Sums of squares must not overflow. */
const FARTHEST = 1e100;

/** Checks a list of `[x, y]`, and copies it into an array for each axis. */
export function readPoints(name: string, points: readonly ArrayLike<number>[]) {
  if (!Array.isArray(points) || points.length === 0) {
    throw new TypeError(`${name} must be an array of at least one [x, y].`);
  }
  const axes = [new Float64Array(points.length), new Float64Array(points.length)] as const;
  for (let i = 0; i < points.length; i++) {
    if (typeof points[i] !== 'object' || !(points[i]?.length >= 2))
      throw new TypeError(`${name}[${i}] must be [x, y].`);
    for (let axis = 0; axis < 2; axis++) {
      const value: number = points[i][axis];
      if (typeof value !== 'number' || !(Math.abs(value) <= FARTHEST)) {
        requireFinite(`${name}[${i}][${axis}]`, value);
        throw new RangeError(`${name}[${i}][${axis}] must be within ${FARTHEST} of 0, but it is ${value}.`);
      }
      axes[axis][i] = value;
    }
  }
  return axes;
}
