/**
 * Functions that give the same bits on every JavaScript engine. `Math.sin`, `exp`, `pow`, `hypot` and
 * the `**` operator may not, so whatever two machines must derive alike uses these and `Math.sqrt`.
 */

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;

export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > HALF_PI) x = Math.PI - x;
  else if (x < -HALF_PI) x = -Math.PI - x;
  const square = x * x;
  let sum = 1;
  for (let n = 18; n > 0; n -= 2) sum = 1 - (sum * square) / (n * (n + 1));
  return x * sum;
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  const steep = Math.abs(y) > Math.abs(x);
  let t = steep ? x / y : y / x;
  // Halving the angle twice makes the series converge quickly.
  t /= 1 + Math.sqrt(1 + t * t);
  t /= 1 + Math.sqrt(1 + t * t);
  let sum = 0;
  for (let n = 19; n > 0; n -= 2) sum = 1 / n - sum * t * t;
  const angle = 4 * t * sum;
  if (steep) return (y > 0 ? HALF_PI : -HALF_PI) - angle;
  return x > 0 ? angle : angle + (y > 0 ? Math.PI : -Math.PI);
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return length(b.x - a.x, b.y - a.y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `from`, 1 at `to`, eased between. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}
