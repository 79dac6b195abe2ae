import { clamp } from '../../../../kit/sim/exact-math.ts';

/** All that a person or a pilot can do to an aircraft in one step. */
export interface Controls {
  /** From -1 to 1: positive pulls the nose up. */
  pitch: number;
  /** From -1 to 1: positive rolls to the right. */
  roll: number;
  /** From -1 to 1: positive swings the nose to the right. */
  yaw: number;
  /** From 0 to 1. */
  throttle: number;
  /** Sheds speed and tightens a turn, at the risk of a stall. */
  brake: boolean;
  fire: boolean;
}

export const DEFAULT_THROTTLE = 0.6;
const STICK_STEPS = 127;
const THROTTLE_STEPS = 63;

export function newControls(throttle = DEFAULT_THROTTLE): Controls {
  return { pitch: 0, roll: 0, yaw: 0, throttle, brake: false, fire: false };
}

const packStick = (value: number) => Math.round(clamp(value, -1, 1) * STICK_STEPS) & 0xff;
const unpackStick = (bits: number) => Math.max(-1, ((bits << 24) >> 24) / STICK_STEPS);

/** Four bytes, as an unsigned integer. Predict with what `unpackControls` gives back, as the server will. */
export function packControls({ pitch, roll, yaw, throttle, brake, fire }: Controls): number {
  const last = Math.round(clamp(throttle, 0, 1) * THROTTLE_STEPS) | (brake ? 64 : 0) | (fire ? 128 : 0);
  return (packStick(pitch) | (packStick(roll) << 8) | (packStick(yaw) << 16) | (last << 24)) >>> 0;
}

/** Any number at all gives controls that are in range. */
export function unpackControls(bits: number, into = newControls()): Controls {
  into.pitch = unpackStick(bits);
  into.roll = unpackStick(bits >>> 8);
  into.yaw = unpackStick(bits >>> 16);
  into.throttle = ((bits >>> 24) & THROTTLE_STEPS) / THROTTLE_STEPS;
  into.brake = ((bits >>> 30) & 1) === 1;
  into.fire = bits >>> 31 === 1;
  return into;
}
