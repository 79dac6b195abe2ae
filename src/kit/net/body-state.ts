/** These have the shape of three.js's and Rapier's own vectors, so either can be passed in. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Quaternion extends Vector {
  w: number;
}

export interface BodyState {
  position: Vector;
  rotation: Quaternion;
  /** Per second. */
  velocity: Vector;
  /** Radians a second about each of the world's axes. Without it, rotation is not extrapolated. */
  spin?: Vector;
}

export const AXES = ['x', 'y', 'z'] as const;

export const copyOf = ({ x, y, z }: Vector): Vector => ({ x, y, z });

export const lengthOf = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

/** Blends the short way round. Between nearby rotations it is as good as a slerp, and exact on every engine. */
export function blendRotations(from: Quaternion, to: Quaternion, share: number, out: Quaternion): void {
  const way = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? -share : share;
  const rest = 1 - share;
  setUnit(
    out,
    from.x * rest + to.x * way,
    from.y * rest + to.y * way,
    from.z * rest + to.z * way,
    from.w * rest + to.w * way,
  );
}

/** Turns a rotation on by a spin, for a short time. */
export function turn({ x, y, z, w }: Quaternion, spin: Vector, seconds: number, out: Quaternion): void {
  const [a, b, c] = [(spin.x * seconds) / 2, (spin.y * seconds) / 2, (spin.z * seconds) / 2];
  setUnit(
    out,
    x + a * w + b * z - c * y,
    y + b * w + c * x - a * z,
    z + c * w + a * y - b * x,
    w - a * x - b * y - c * z,
  );
}

function setUnit(out: Quaternion, x: number, y: number, z: number, w: number): void {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  out.x = x / length;
  out.y = y / length;
  out.z = z / length;
  out.w = w / length;
}
