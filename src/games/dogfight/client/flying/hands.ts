import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Stick } from '../../../../stage/input/gamepad.ts';
import type { Airframe } from '../../rules/flight/airframe.ts';
import { newControls, type Controls } from '../../rules/flight/controls.ts';
import { STEP_S, type Flight } from '../../rules/flight/flight.ts';
import { holdSpeed, steer } from '../../rules/flight/instructor.ts';
import { Vector } from '../../rules/flight/vector.ts';
import { Bearing } from './bearing.ts';

export const RADIANS_PER_PIXEL = 0.0019;
/** A key takes this long to push the stick right over, so that a tap is a fine correction. */
const KEY_TRAVEL_S = 0.45;
/** How far from the nose a full stick asks to go, in radians. */
const REACH = { across: 1.15, up: 0.5 };
const THROTTLE_PER_S = 0.8;
const CRUISING_THROTTLE = 0.9;
/** Until the player takes the throttle, it holds them about this far behind a target. */
const FOLLOWING_M = 130;
const FOLLOWS_WITHIN_M = 450;

/** What the player holds in one step. Each axis runs from -1 to 1. */
export interface Grip {
  keys: Stick;
  pad: Stick;
  roll: number;
  throttle: number;
  brake: boolean;
  fire: boolean;
}

export interface Ways {
  /** The stick moves the control surfaces, and no instructor helps. */
  isDirect: boolean;
  invertLook: boolean;
}

/** Gentle about the middle, and whole at the ends. */
const curved = (push: number) => push * (0.22 + 0.78 * Math.abs(push));

/** Turns a mouse, keys or a stick into controls. Whichever was moved last has the aircraft. */
export class Hands {
  readonly controls = newControls();
  /** Where the player wants to go. */
  readonly aim = new Bearing();
  isPointing = true;
  isThrottleHeld = false;
  private readonly keyed: Stick = { right: 0, up: 0 };
  private readonly nose = new Bearing();
  private readonly wanted = new Vector();

  /** For a fresh aircraft. */
  take(flight: Flight): void {
    this.aim.face(flight.forward);
    this.controls.throttle = flight.power;
    this.isThrottleHeld = false;
  }

  /** In radians. */
  point(right: number, up: number): void {
    this.isPointing = true;
    this.aim.turn(right, up);
  }

  moveThrottle(by: number): void {
    this.isThrottleHeld = true;
    this.controls.throttle = clamp(this.controls.throttle + by, 0, 1);
  }

  choose(flight: Flight, airframe: Airframe, grip: Grip, ways: Ways, quarry?: Flight): Controls {
    const { controls, aim, keyed, nose } = this;
    for (const axis of ['right', 'up'] as const) {
      const push = grip.keys[axis];
      keyed[axis] = push && push * Math.min(1, Math.max(0.15, push * keyed[axis]) + STEP_S / KEY_TRAVEL_S);
    }
    const right = curved(clamp(keyed.right + grip.pad.right, -1, 1));
    const up = curved(clamp(keyed.up + grip.pad.up, -1, 1)) * (ways.invertLook ? -1 : 1);
    if (right || up) this.isPointing = false;
    nose.face(flight.forward);

    if (ways.isDirect && !this.isPointing) {
      Object.assign(controls, { roll: right, pitch: -up, yaw: grip.roll });
      aim.set(nose.heading, nose.pitch);
    } else {
      // A turn keeps the climb that it began with, as long as the aircraft can hold it.
      const pitch = up ? nose.pitch + REACH.up * up : clamp(aim.pitch, nose.pitch - 0.3, nose.pitch + 0.3);
      if (!this.isPointing) aim.set(nose.heading + REACH.across * right, pitch);
      steer(flight, airframe, aim.direction(this.wanted), controls);
      // Letting go of the stick must stop the nose where it is.
      if (!this.isPointing && up) aim.pitch = nose.pitch;
      if (grip.roll) controls.roll = grip.roll;
    }
    if (grip.throttle) this.moveThrottle(grip.throttle * THROTTLE_PER_S * STEP_S);
    controls.brake = false;
    if (!this.isThrottleHeld) this.tendThrottle(flight, airframe, quarry);
    controls.brake ||= grip.brake;
    controls.fire = grip.fire;
    return controls;
  }

  private tendThrottle(flight: Flight, airframe: Airframe, quarry?: Flight): void {
    const { controls, wanted } = this;
    const awayM = quarry ? wanted.between(flight.position, quarry.position).length() : Infinity;
    const isBehind =
      quarry &&
      awayM < FOLLOWS_WITHIN_M &&
      wanted.dot(flight.forward) > 0.8 * awayM &&
      quarry.velocity.dot(flight.forward) > 0.6 * quarry.speed;
    const speed = Math.max(1.6 * airframe.stallSpeed, (quarry?.speed ?? 0) + 0.12 * (awayM - FOLLOWING_M));
    // Only a gentle chase is braked for, since the brake may stall a wing that is pulling hard.
    if (isBehind)
      holdSpeed(flight, airframe, speed, controls, controls.pitch < 0.5 && awayM < 2 * FOLLOWING_M);
    else controls.throttle = quarry || flight.speed < airframe.cruiseSpeed ? 1 : CRUISING_THROTTLE;
  }
}
