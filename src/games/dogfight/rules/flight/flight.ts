/** One aircraft's whole state in the air, and how to copy and send it. */
import { atan2, cos, sin } from '../../../../kit/sim/exact-math.ts';
import { DEFAULT_THROTTLE } from './controls.ts';
import { SECTIONS, type Sections } from './sections.ts';
import { Vector, type Point } from './vector.ts';

export const STEPS_PER_SECOND = 30;
export const STEP_S = 1 / STEPS_PER_SECOND;
export const GRAVITY = 9.81;

export class Flight {
  readonly position = new Vector();
  readonly velocity = new Vector();
  /**
   * Turns the aircraft's axes (x right, y ahead, z up) into the world's, so with none it flies north, level.
   * In three.js it is (x, z, -y, w), for a model whose nose points along -z.
   */
  readonly attitude = { w: 1, x: 0, y: 0, z: 0 };
  /** Radians a second, signed as the controls are. */
  pitchRate = 0;
  rollRate = 0;
  yawRate = 0;
  /** What the engine gives, from 0 to 1. It follows the throttle, and starves at the ceiling. */
  power = DEFAULT_THROTTLE;
  /** How far the brake is out, from 0 to 1. */
  braking = 0;
  /** 0 while the wing flies, and up to 1 in a stall. */
  stall = 0;
  /** The wing's lift, in g. */
  load = 1;
  /** From 0 to 1. At 1 the guns jam until they have cooled. */
  heat = 0;
  isOverheated = false;
  /** Steps until the next mount may fire, and which that is. */
  gunWait = 0;
  nextMount = 0;
  readonly sections: Sections = { engine: 1, body: 1, tail: 1, leftWing: 1, rightWing: 1 };

  // The rest follows from the above, or from the last step, and is not sent.
  readonly right = new Vector(1, 0, 0);
  readonly forward = new Vector(0, 1, 0);
  readonly up = new Vector(0, 0, 1);
  /** Metres a second. */
  speed = 0;
  /** Whether the wing tips trail vapour. */
  vapour = false;
  /** The mount that fired in the last step, or -1. */
  firedMount = -1;
}

/** Works out the axes and the speed. Call it after setting the attitude or the velocity by hand. */
export function deriveAxes(flight: Flight): void {
  const { x, y, z, w } = flight.attitude;
  flight.right.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
  flight.forward.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
  flight.up.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
  flight.speed = flight.velocity.length();
}

/** Level flight. `heading` is clockwise from north. */
export function levelFlight(at: Point, heading: number, speed: number, throttle = DEFAULT_THROTTLE): Flight {
  const flight = new Flight();
  flight.position.copy(at);
  flight.velocity.set(sin(heading) * speed, cos(heading) * speed, 0);
  flight.attitude.z = -sin(heading / 2);
  flight.attitude.w = cos(heading / 2);
  flight.power = throttle;
  return copyFlight(flight, flight);
}

export const headingOf = ({ forward }: Flight): number => atan2(forward.x, forward.y);

/** Positive with the right wing down, and ±π on its back. */
export const bankOf = ({ right, up }: Flight): number => atan2(-right.z, up.z);

/** Where a point of the aircraft, such as a muzzle, is in the world. */
export function pointOn(flight: Flight, at: readonly [number, number, number], into: Vector): Vector {
  return into.copy(flight.position).add(flight.right, at[0]).add(flight.forward, at[1]).add(flight.up, at[2]);
}

const SCALARS = [
  'pitchRate',
  'rollRate',
  'yawRate',
  'power',
  'braking',
  'stall',
  'load',
  'heat',
  'gunWait',
  'nextMount',
] as const;

/** How many numbers `writeFlight` writes. */
export const FLIGHT_NUMBERS = 11 + SCALARS.length + SECTIONS.length;

/** A step rounds the state to 32-bit floats, so nothing is lost here, and a copy flies on to the same bits. */
export function writeFlight(flight: Flight, into = new Float32Array(FLIGHT_NUMBERS)): Float32Array {
  const { position: p, velocity: v, attitude: q } = flight;
  into.set([p.x, p.y, p.z, v.x, v.y, v.z, q.x, q.y, q.z, q.w, Number(flight.isOverheated)]);
  let at = 11;
  for (const key of SCALARS) into[at++] = flight[key];
  for (const key of SECTIONS) into[at++] = flight.sections[key];
  return into;
}

export function readFlight(from: ArrayLike<number>, into = new Flight()): Flight {
  into.position.set(from[0], from[1], from[2]);
  into.velocity.set(from[3], from[4], from[5]);
  const q = into.attitude;
  [q.x, q.y, q.z, q.w] = [from[6], from[7], from[8], from[9]];
  into.isOverheated = from[10] === 1;
  let at = 11;
  for (const key of SCALARS) into[key] = from[at++];
  for (const key of SECTIONS) into.sections[key] = from[at++];
  deriveAxes(into);
  return into;
}

const numbers = new Float32Array(FLIGHT_NUMBERS);

export function copyFlight(from: Flight, into = new Flight()): Flight {
  into.vapour = from.vapour;
  into.firedMount = from.firedMount;
  return readFlight(writeFlight(from, numbers), into);
}
