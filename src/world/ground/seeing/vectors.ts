import { lerp } from '../../../kit/sim/exact-math.ts';
import type { Point3 } from '../structures/shapes.ts';

export const minus = (a: Point3, b: Point3): Point3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export const dot = (a: Point3, b: Point3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function cross(a: Point3, b: Point3): Point3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function between(a: Point3, b: Point3, share: number): Point3 {
  return [lerp(a[0], b[0], share), lerp(a[1], b[1], share), lerp(a[2], b[2], share)];
}

export function apart(a: Point3, b: Point3): number {
  const east = a[0] - b[0];
  const north = a[1] - b[1];
  const up = a[2] - b[2];
  return Math.sqrt(east * east + north * north + up * up);
}
