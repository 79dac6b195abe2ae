import { atan2, cos, sin } from '../../../../kit/sim/exact-math.ts';

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface Quat extends Vec3 {
  w: number;
}

export const vec = (x = 0, y = 0, z = 0): Vec3 => ({ x, y, z });
export const ZERO: Readonly<Vec3> = vec();
export const UP: Readonly<Vec3> = vec(0, 0, 1);
export const FORWARD: Readonly<Vec3> = vec(0, 1, 0);
export const DEGREE = Math.PI / 180;

export const copy = (a: Vec3): Vec3 => vec(a.x, a.y, a.z);
export const plus = (a: Vec3, b: Vec3, times = 1): Vec3 =>
  vec(a.x + b.x * times, a.y + b.y * times, a.z + b.z * times);
export const minus = (a: Vec3, b: Vec3): Vec3 => vec(a.x - b.x, a.y - b.y, a.z - b.z);
export const scaled = (a: Vec3, times: number): Vec3 => vec(a.x * times, a.y * times, a.z * times);
export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const size = (a: Vec3): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec3): Vec3 => scaled(a, 1 / (size(a) || 1));
export const cross = (a: Vec3, b: Vec3): Vec3 =>
  vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export function apart(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return Math.sqrt(x * x + y * y + z * z);
}

/** Adds to `a` in place. */
export function grow(a: Vec3, b: Vec3, times = 1): void {
  a.x += b.x * times;
  a.y += b.y * times;
  a.z += b.z * times;
}

export function set(a: Vec3, to: Vec3): void {
  a.x = to.x;
  a.y = to.y;
  a.z = to.z;
}

function turned(q: Quat, w: number, v: Vec3): Vec3 {
  const x = 2 * (q.y * v.z - q.z * v.y);
  const y = 2 * (q.z * v.x - q.x * v.z);
  const z = 2 * (q.x * v.y - q.y * v.x);
  return vec(
    v.x + w * x + q.y * z - q.z * y,
    v.y + w * y + q.z * x - q.x * z,
    v.z + w * z + q.x * y - q.y * x,
  );
}

export const rotate = (q: Quat, v: Vec3): Vec3 => turned(q, q.w, v);
export const unrotate = (q: Quat, v: Vec3): Vec3 => turned(q, -q.w, v);

interface Pose {
  position: Vec3;
  rotation: Quat;
}

export const toWorld = (pose: Pose, local: Vec3): Vec3 => plus(pose.position, rotate(pose.rotation, local));
export const toLocal = (pose: Pose, world: Vec3): Vec3 =>
  unrotate(pose.rotation, minus(world, pose.position));

/** Facing a heading, and leaning so that its top points along `up`. */
export function facing(heading: number, up: Vec3 = UP): Quat {
  const [z, w] = [-sin(heading / 2), cos(heading / 2)];
  const norm = Math.sqrt(2 + 2 * up.z);
  const [a, b, c] = [-up.y / norm, up.x / norm, (1 + up.z) / norm];
  return { x: a * w + b * z, y: b * w - a * z, z: c * z, w: c * w };
}

export function headingOf(rotation: Quat): number {
  const { x, y } = rotate(rotation, FORWARD);
  return atan2(x, y);
}

/** The unit vector that is `yaw` clockwise from y, and `pitch` above level. */
export function direction(yaw: number, pitch = 0): Vec3 {
  const level = cos(pitch);
  return vec(sin(yaw) * level, cos(yaw) * level, sin(pitch));
}
