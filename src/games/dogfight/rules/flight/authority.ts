import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Airframe } from './airframe.ts';
import { GRAVITY, type Flight } from './flight.ts';

/** With the brake out, the wing gives this much more lift... */
const BRAKE_LIFT = 0.4;
/** ...and with the stick hard back as well, it stalls at this much more speed. */
export const BRAKE_STALL_RISE = 0.3;
const PUSH_SHARE = 0.55;
/** How hard the fin turns the nose into the wind, in radians a second for each radian of slip. */
const WEATHERVANE = 0.9;

/** What the controls can do just now, in radians a second. The flight model obeys it, and the instructor reads it. */
export class Authority {
  /** Accelerations: what the wing could give at this speed, and that within what the airframe bears. */
  wingLift = 0.5;
  mostLift = 0.5;
  /** The rates of pitch with the stick right back, and right forward. */
  pull = 0.5;
  push = 0.5;
  /** What full stick and full rudder add. */
  roll = 0.5;
  yaw = 0.5;
  /** The rates with hands off: a banked aircraft turns by itself, and holds its height. */
  pitchTrim = 0.5;
  rollTrim = 0.5;
  yawTrim = 0.5;

  measure(flight: Flight, airframe: Airframe): void {
    const { sections, right, up, stall } = flight;
    const speed = Math.max(flight.speed, airframe.stallSpeed / 2);
    const pace = speed / airframe.stallSpeed;
    const wings = (sections.leftWing + sections.rightWing) / 2;
    const boost = 1 + BRAKE_LIFT * flight.braking;
    const level = GRAVITY * pace * pace;
    // Holes take from the lift that turns the aircraft, not from the lift that holds it up.
    const lost = 0.55 * (1 - wings);
    const most = Math.min(level, GRAVITY * airframe.loadLimit);
    this.wingLift = level * boost * (1 - 0.6 * stall);
    this.mostLift = (most - lost * Math.max(0, most - GRAVITY)) * boost * (1 - 0.6 * stall);

    const elevator = 0.55 + 0.45 * sections.tail;
    const weight = GRAVITY * up.z;
    const pull = (this.mostLift - weight) / speed;
    const push = (-this.mostLift * PUSH_SHARE - weight) / speed;
    this.pull = pull > 0 ? pull * elevator : pull;
    this.push = push < 0 ? push * elevator : push;
    const turn = (GRAVITY * right.z * right.z * up.z) / Math.max(up.z * up.z, 0.12) / speed;
    this.pitchTrim = clamp(up.z > 0 ? Math.min(turn, this.pull / 2) : 0, this.push, this.pull);

    const airflow = clamp(pace / 1.9, 0.3, 1) * (1 - 0.6 * stall);
    this.roll = airframe.rollRate * airflow * (1 - lost);
    this.rollTrim = 0.12 * (sections.leftWing - sections.rightWing);
    this.yaw = airframe.yawRate * airflow * (0.25 + 0.75 * sections.tail);
    this.yawTrim = (WEATHERVANE * flight.velocity.dot(right) - GRAVITY * right.z) / speed;
  }
}
