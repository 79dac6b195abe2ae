/** Turns a wanted direction into stick and rudder, for a player with a mouse and for pilots alike. */
import { clamp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { dragAt, thrustAt, type Airframe } from './airframe.ts';
import { Authority } from './authority.ts';
import type { Controls } from './controls.ts';
import { GRAVITY, type Flight } from './flight.ts';
import { Vector, type Point } from './vector.ts';

/** Radians a second for each radian still to go. */
const NOSE_GAIN = 4;
const ROLL_GAIN = 5;
/** Asking for more than the wanted rate, until it is reached, takes the lag out of the controls. */
const HASTE = 0.8;
/** How steeply it banks for each radian that the nose is off. */
const BANK_GAIN = 9;
/** It keeps this multiple of the stalling speed, looking this far ahead, plus the time of a short roll. */
const SAFE_PACE = 1.35;
const FORESIGHT_S = 1.8;
const TAN_60 = Math.sqrt(3);

export interface Manner {
  /** The share of the wing's pull that may be used, up to 1. */
  effort: number;
  /** How fast the wanted direction is moving, in units a second. With it, the nose tracks with no lag. */
  drift: Point;
}

const PLAIN: Manner = { effort: 1, drift: new Vector() };
const authority = new Authority();
const wanted = new Vector();
const lift = new Vector();
/** An `Off` is twice the sine of half the angle still to go: like the angle, it grows all the way round. */
const need = { effort: 0.5, noseOff: 0.5, bankOff: 0.5, pitchRate: 0.5, yawRate: 0.5 };

/**
 * Sets pitch, roll and yaw so that the nose comes round to `direction`, which may have any length, and the wings
 * level once it is there. It climbs no more steeply than the speed allows. It keeps nothing between calls.
 */
export function steer(
  flight: Flight,
  airframe: Airframe,
  direction: Point,
  controls: Controls,
  manner = PLAIN,
): Controls {
  authority.measure(flight, airframe);
  wanted.copy(direction).normalise();
  limitClimb(flight, airframe);
  need.effort = Math.min(need.effort, manner.effort);
  turnAboutLevel(flight);
  aimNose(flight, manner);
  aimLift(flight, manner);
  rollToLift(flight, controls);
  pullToNose(flight, controls);
  return controls;
}

/** Leaves in `lift` the way that the nose must go, as long as it has far to go. */
function aimNose({ right, forward, up }: Flight, { drift }: Manner): void {
  const ahead = wanted.dot(forward);
  lift.copy(wanted).add(forward, -ahead);
  if (ahead < -0.95) lift.add(up, 0.3);
  need.noseOff = Math.sqrt(Math.max(0, 2 - 2 * ahead));
  lift.scale(need.noseOff / (lift.length() + 1e-9));
  need.pitchRate = NOSE_GAIN * lift.dot(up) + up.dot(drift);
  need.yawRate = NOSE_GAIN * lift.dot(right) + right.dot(drift);
}

/** Makes `lift` the pull that is needed, in g: the turn, as far as the wing can give it, and the weight. */
function aimLift({ up, speed }: Flight, { drift }: Manner): void {
  const { effort } = need;
  lift.scale(BANK_GAIN * (0.35 + 0.65 * smoothstep(0, 0.15, need.noseOff))).add(drift, speed / GRAVITY);
  // A little way down is a push, and only a long way down is a roll onto the back.
  if (lift.z < 0 && up.z > -0.2) lift.z *= smoothstep(0.55, 1, need.noseOff);
  const load = (1 - effort + (effort * authority.mostLift) / GRAVITY) * 0.97;
  const most = Math.max(0.1, load * load - 1);
  lift.scale(Math.sqrt(most / Math.max(most, lift.dot(lift)))).z += 1;
}

function rollToLift(flight: Flight, controls: Controls): void {
  const right = lift.dot(flight.right);
  const up = lift.dot(flight.up);
  const size = Math.sqrt(right * right + up * up) + 1e-9;
  // Half a roll can go either way, so it goes on as it has begun.
  const side = Math.abs(right) < 0.2 * size && up < 0 ? flight.rollRate + right / size : right;
  need.bankOff = Math.sqrt(Math.max(0, 2 - (2 * up) / size));
  const rate = (side < 0 ? -ROLL_GAIN : ROLL_GAIN) * need.bankOff * Math.min(1, 2 * size);
  controls.roll = stick(hasten(rate, flight.rollRate) - authority.rollTrim, authority.roll);
}

function pullToNose(flight: Flight, controls: Controls): void {
  const { pitchTrim, pull, push } = authority;
  const yaw = stick(hasten(need.yawRate, flight.yawRate) - authority.yawTrim, authority.yaw);
  controls.yaw = yaw * clamp((0.9 - need.noseOff) / 0.6, 0, 1);
  const rate = hasten(need.pitchRate, flight.pitchRate) - pitchTrim;
  // While the wings are still coming round, a hard pull or push would only throw the nose off the way.
  const aligned =
    1 - 0.85 * clamp((need.bankOff - 0.3) / 0.7, 0, 1) * clamp((need.noseOff - 0.1) / 0.3, 0, 1);
  controls.pitch = clamp(
    stick(rate, rate > 0 ? pull - pitchTrim : pitchTrim - push),
    -aligned,
    need.effort * aligned,
  );
}

const hasten = (rate: number, now: number) => rate + HASTE * (rate - now);
const stick = (rate: number, most: number) => clamp(rate / Math.max(most, 0.01), -1, 1);

/** The short way to something behind may be over the top. This goes round the side instead, and holds its height. */
function turnAboutLevel({ forward, right }: Flight): void {
  if (Math.abs(forward.z) > 0.85 || Math.abs(wanted.z) > 0.85) return;
  const level = Math.sqrt((1 - forward.z * forward.z) * (1 - wanted.z * wanted.z));
  const ahead = (wanted.x * forward.x + wanted.y * forward.y) / level;
  if (ahead >= 0.5) return;
  const toRight = (wanted.x * forward.y - wanted.y * forward.x) / level + 0.7 * right.z * Math.min(0, ahead);
  const side = toRight < 0 ? -TAN_60 : TAN_60;
  const rise = wanted.z;
  wanted.set(forward.x + side * forward.y, forward.y - side * forward.x, 0).tilt(rise);
}

/** Keeps to the steepest climb that leaves flying speed a little while from now. */
function limitClimb(flight: Flight, airframe: Airframe): void {
  const { speed } = flight;
  const gain = flight.power * thrustAt(airframe, speed) - dragAt(airframe, speed, Math.min(flight.load, 2));
  const spare = speed - airframe.stallSpeed * SAFE_PACE;
  const rising = Math.max(0, flight.velocity.z / Math.max(speed, 1));
  const held = gain / GRAVITY;
  const foresight = FORESIGHT_S + 1.2 / airframe.rollRate;
  const steepest = Math.max(-0.5, held + spare / (GRAVITY * foresight) - 0.8 * Math.max(0, rising - held));
  const { forward, up } = flight;
  // A slow aircraft cannot afford a hard pull, unless it is going downhill. Whoever brakes has asked for the risk.
  const excuse = flight.braking - 2 * Math.min(0, forward.z);
  need.effort = clamp(0.75 + (1.5 * spare) / airframe.stallSpeed + excuse, 0.4, 1);
  if (forward.z > Math.max(0.3, steepest + 0.25)) {
    // Far too steep: the turn waits, and the nose goes down by no more than a push can do without a roll.
    const pushed = 0.88 * forward.z - 0.48 * Math.sqrt(Math.max(0, 1 - forward.z * forward.z));
    wanted.copy(forward).add(up, -0.01).tilt(Math.max(steepest, pushed));
  } else if (wanted.z > steepest) {
    if (wanted.z > 0.999) wanted.add(forward, 0.1);
    wanted.tilt(steepest);
  }
}

/** Sets the stick for these rates of pitch and roll, as far as the aircraft can give them, and keeps the nose from yawing. */
export function holdRates(
  flight: Flight,
  airframe: Airframe,
  pitch: number,
  roll: number,
  controls: Controls,
): void {
  authority.measure(flight, airframe);
  const { pitchTrim, pull, push } = authority;
  controls.pitch = stick(pitch - pitchTrim, pitch > pitchTrim ? pull - pitchTrim : pitchTrim - push);
  controls.roll = stick(roll - authority.rollTrim, authority.roll);
  controls.yaw = stick(-authority.yawTrim, authority.yaw);
}

/** Sets the throttle, and if `mayBrake` the brake, to reach and hold a speed. */
export function holdSpeed(
  flight: Flight,
  airframe: Airframe,
  speed: number,
  controls: Controls,
  mayBrake = false,
): void {
  const needed =
    dragAt(airframe, flight.speed, flight.load) + GRAVITY * flight.forward.z + 0.8 * (speed - flight.speed);
  controls.throttle = clamp(needed / thrustAt(airframe, flight.speed), 0, 1);
  controls.brake = mayBrake && needed < -5 && flight.speed > airframe.stallSpeed * 1.6;
}
