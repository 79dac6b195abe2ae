import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';

export const UP: Point3 = [0, 0, 1];

export const scaled = ([x, y, z]: Point3, by: number): Point3 => [x * by, y * by, z * by];
export const plus = (a: Point3, b: Point3, times = 1): Point3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const dot = (a: Point3, b: Point3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Point3, b: Point3): Point3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const sizeOf = (a: Point3): number => Math.sqrt(dot(a, a));
export const unit = (a: Point3): Point3 => scaled(a, 1 / (sizeOf(a) || 1));

/** Where a local frame's origin and axes lie. A mirrored frame is left-handed. */
export interface Frame {
  origin: Point3;
  axes: [Point3, Point3, Point3];
}

export const along = ({ axes: [x, y, z] }: Frame, [a, b, c]: Point3): Point3 => [
  x[0] * a + y[0] * b + z[0] * c,
  x[1] * a + y[1] * b + z[1] * c,
  x[2] * a + y[2] * b + z[2] * c,
];
export const within = (frame: Frame, point: Point3): Point3 => plus(frame.origin, along(frame, point));

/** A frame whose y axis has this heading. */
export function facing(origin: Point3, heading = 0): Frame {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  return { origin, axes: [[north, -east, 0], [east, north, 0], UP] };
}

export const SITE = facing([0, 0, 0]);
