import type { DebugShape, Point } from '../debug-shapes.ts';
import { requireNotNegative, requireObject, requirePositive } from '../sim/arguments.ts';
import { requirePlace, type Point3 } from './arguments.ts';

export interface Aim {
  from: Point3;
  /** The shooter's velocity, which the shot keeps. Leave it out if your shots do not. */
  velocity?: Point3;
  target: Point3;
  targetVelocity?: Point3;
  /** Muzzle speed. */
  speed: number;
  /** How fast the shot gains downward speed. 0 unless given. */
  gravity?: number;
  /** Takes the slowest way to hit, which is a lob, in place of the quickest. */
  lob?: boolean;
}

export interface Lead {
  /** Where to point the barrel: a unit vector. */
  direction: Point3;
  seconds: number;
  /** Where shot and target meet. */
  at: Point3;
}

const STILL: Point3 = [0, 0, 0];
/** Less than this bends no shot measurably, and would put the far roots beyond what a number holds. */
const LEAST_GRAVITY = 1e-9;

/** `terms` run from the highest power down. */
function valueAt(terms: number[], t: number): number {
  let sum = 0;
  for (const term of terms) sum = sum * t + term;
  return sum;
}

/** Newton's method, kept inside an interval over which the polynomial crosses zero once. */
function rootBetween(terms: number[], slopes: number[], low: number, high: number): number {
  const rises = valueAt(terms, low) < 0;
  let t = (low + high) / 2;
  for (let tries = 0; tries < 300; tries++) {
    const value = valueAt(terms, t);
    if (value < 0 === rises) low = t;
    else high = t;
    const next = t - value / valueAt(slopes, t);
    if (Math.abs(next - t) <= 1e-13 * t) break;
    t = next > low && next < high ? next : (low + high) / 2;
  }
  return t;
}

/** The roots above 0 and below `most`, in order. Between two turning points there is at most one. */
function rootsOf(terms: number[], most: number): number[] {
  if (terms.length === 3) {
    const [a, b, c] = terms;
    const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
    return (q / a < c / q ? [q / a, c / q] : [c / q, q / a]).filter((t) => t > 0 && t < most);
  }
  const slopes = terms.slice(0, -1).map((term, index) => term * (terms.length - 1 - index));
  const roots: number[] = [];
  let low = 0;
  for (const high of [...rootsOf(slopes, most), most]) {
    if (valueAt(terms, low) < 0 !== valueAt(terms, high) < 0)
      roots.push(rootBetween(terms, slopes, low, high));
    low = high;
  }
  return roots;
}

/** How to hit a target that keeps its velocity, or null if no shot can reach it or it is at the muzzle. */
export function lead(aim: Aim): Lead | null {
  requireObject('aim', aim);
  const { from, velocity = STILL, target, targetVelocity = STILL, speed, gravity = 0 } = aim;
  requirePlace('from', from);
  requirePlace('velocity', velocity);
  requirePlace('target', target);
  requirePlace('targetVelocity', targetVelocity);
  requirePositive('speed', speed);
  requireNotNegative('gravity', gravity);

  const [x, y, z] = [target[0] - from[0], target[1] - from[1], target[2] - from[2]];
  const [vx, vy, vz] = [0, 1, 2].map((axis) => targetVelocity[axis] - velocity[axis]);
  const [gap, closing] = [x * x + y * y + z * z, vx * vx + vy * vy + vz * vz];
  if (gap === 0) return null;
  // Seen from the shooter and falling with the shot, the target must be `speed * t` away at time t.
  const g = gravity < LEAST_GRAVITY ? 0 : gravity;
  const terms = [closing + g * z - speed * speed, 2 * (x * vx + y * vy + z * vz), gap];
  const fastest = speed + Math.sqrt(closing);
  const times = g
    ? rootsOf(
        [(g * g) / 4, g * vz, ...terms],
        (2 * (fastest + Math.sqrt(fastest * fastest + 2 * g * Math.sqrt(gap)))) / g,
      )
    : rootsOf(terms, Infinity);
  if (times.length === 0) return null;

  const t = times[aim.lob ? times.length - 1 : 0];
  const [dx, dy, dz] = [x + vx * t, y + vy * t, z + vz * t + (g * t * t) / 2];
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
  return {
    direction: [dx / length, dy / length, dz / length],
    seconds: t,
    at: [
      target[0] + targetVelocity[0] * t,
      target[1] + targetVelocity[1] * t,
      target[2] + targetVelocity[2] * t,
    ],
  };
}

/** The shot's flight, the target's path and where they meet, seen from above or, looking along y, from the side. */
export function leadShapes(aim: Aim, view: 'above' | 'side' = 'above'): DebugShape[] {
  if (view !== 'above' && view !== 'side')
    throw new TypeError(`view must be "above" or "side", but it is ${JSON.stringify(view)}.`);
  const found = lead(aim);
  const flat = (point: readonly number[]): Point => [point[0], point[view === 'above' ? 1 : 2]];
  const ends: DebugShape[] = [
    { kind: 'points', role: 'start', points: [flat(aim.from)] },
    { kind: 'points', role: 'edge', points: [flat(aim.target)] },
  ];
  if (!found) return ends;
  const { from, velocity = STILL, speed, gravity = 0 } = aim;
  const flight = Array.from({ length: 25 }, (_, index) => {
    const t = (found.seconds * index) / 24;
    const [x, y, z] = from.map((start, axis) => start + (velocity[axis] + found.direction[axis] * speed) * t);
    return flat([x, y, z - (gravity * t * t) / 2]);
  });
  return [
    { kind: 'lines', role: 'edge', lines: [[flat(aim.target), flat(found.at)]] },
    { kind: 'lines', role: 'route', lines: [flight] },
    ...ends,
    { kind: 'points', role: 'goal', points: [flat(found.at)] },
  ];
}
