/** Small arithmetic on vectors and series. */
import type { Vector } from './skeleton.ts';

export const add = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scaled = (a: Vector, by: number): Vector => [by * a[0], by * a[1], by * a[2]];
export const mix = (a: Vector, b: Vector, share = 0.5): Vector => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
  a[2] + share * (b[2] - a[2]),
];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const size = (a: Vector): number => Math.sqrt(dot(a, a));
export const apart = (a: Vector, b: Vector): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
export const unit = (a: Vector): Vector => scaled(a, 1 / (size(a) + 1e-20));
export const towards = (from: Vector, to: Vector): Vector => {
  const by = 1 / (apart(from, to) + 1e-20);
  return [by * (to[0] - from[0]), by * (to[1] - from[1]), by * (to[2] - from[2])];
};
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
/** The part of a vector that lies across a unit axis. */
export const across = (a: Vector, axis: Vector): Vector => add(a, axis, -dot(a, axis));

/** A vector turned about a unit axis. */
export function turned(a: Vector, axis: Vector, angle: number): Vector {
  const cosine = Math.cos(angle);
  return add(add(scaled(a, cosine), cross(axis, a), Math.sin(angle)), axis, dot(axis, a) * (1 - cosine));
}

/** A vector turned by the least turn that takes one unit vector to another. */
export function carried(a: Vector, from: Vector, to: Vector): Vector {
  const axis = cross(from, to);
  const cosine = dot(from, to);
  return add(add(scaled(a, cosine), cross(axis, a)), axis, dot(axis, a) / (1 + cosine + 1e-12));
}

/** The right, up and back of a body. */
export type Axes = [Vector, Vector, Vector];
export function axesOf(up: Vector, roughlyRight: Vector): Axes {
  const right = unit(across(roughlyRight, up));
  return [right, up, cross(right, up)];
}
export const within = (axes: Axes, a: Vector): Vector => [dot(axes[0], a), dot(axes[1], a), dot(axes[2], a)];
export const outOf = (axes: Axes, a: Vector): Vector => [
  axes[0][0] * a[0] + axes[1][0] * a[1] + axes[2][0] * a[2],
  axes[0][1] * a[0] + axes[1][1] * a[1] + axes[2][1] * a[2],
  axes[0][2] * a[0] + axes[1][2] * a[1] + axes[2][2] * a[2],
];

export const vectorAt = (all: ArrayLike<number>, index: number): Vector => [
  all[3 * index],
  all[3 * index + 1],
  all[3 * index + 2],
];
export function put(all: Float32Array | Float64Array, index: number, a: Vector): void {
  all[3 * index] = a[0];
  all[3 * index + 1] = a[1];
  all[3 * index + 2] = a[2];
}

/** Of the finite values, and NaN if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const finite = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Number.isFinite(values[i])) finite[count++] = values[i];
  return count > 0 ? finite.subarray(0, count).sort()[Math.round(share * (count - 1))] : NaN;
}
export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);
export const medianVector = (vectors: Vector[]): Vector =>
  [0, 1, 2].map((i) => median(vectors.map((each) => each[i]))) as Vector;

/** Up to `most` of the indices below `count`, spread over them in a way that keeps no step with a motion. */
export function spread(count: number, most: number): number[] {
  const step = Math.max(1, count / most);
  return Array.from({ length: Math.min(count, most) }, (_, i) =>
    Math.floor(i * step + ((i * 0.618) % 1) * (step - 1)),
  );
}
