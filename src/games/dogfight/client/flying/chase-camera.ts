import { Euler, Quaternion, Vector3 } from 'three';
import { clamp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import type { Flight } from '../../rules/flight/flight.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import { Bearing } from './bearing.ts';

/** For each metre of span. */
const BEHIND = 1.32;
const ABOVE = 0.45;
/** Each is how many times a second the gap closes. */
const FOLLOWS_AIM = 16;
const FOLLOWS_AIRCRAFT = 6;
const FOLLOWS_QUARRY = 8;
const ORBIT_RETURNS = 6;
/** Radians that it leans with wings on end. */
const LEAN = 0.16;
const CLEARANCE_M = 3;
const USUAL_SPEED = 75;
const DEGREES_PER_SPEED = 0.16;

/** What the camera follows in one frame. */
export interface Chase {
  flight: Pick<Flight, 'position' | 'attitude' | 'right' | 'speed'>;
  spanM: number;
  /** The way to look, with the horizon level. Without it the camera rolls and loops with the aircraft. */
  along?: Bearing;
  /** A place to keep in view instead. */
  quarry?: Point;
  /** The orbit stays where it was put, and does not swing back. */
  isOrbitHeld: boolean;
  fovDegrees: number;
  isCalm: boolean;
}

const easing = (perSecond: number, seconds: number) => 1 - Math.exp(-perSecond * seconds);
const AHEAD = new Bearing();

/** Rides behind an aircraft, and orbits it. It works in the land's axes. */
export class ChaseCamera {
  readonly eye: Eye = { x: 0, y: 0, z: 0, heading: 0, pitch: 0, roll: 0, fovDegrees: 62 };
  readonly position = new Vector();
  /** How far round the aircraft the player has swung it. */
  readonly orbit = new Bearing();
  /** From 0 to 1. It dies away. */
  shake = 0;
  private readonly attitude = new Quaternion();
  private readonly wanted = new Quaternion();
  private readonly turn = new Quaternion();
  private readonly angles = new Euler(0, 0, 0, 'ZXY');
  private readonly offset = new Vector3();
  private readonly look = new Bearing();
  private readonly toQuarry = new Vector();
  private lean = 0;
  private rush = 0;
  private seconds = 0;
  private isPlaced = false;

  constructor(private readonly surfaceAt: (x: number, y: number) => number) {}

  /** The next frame jumps to its place. */
  cut(): void {
    this.isPlaced = false;
    this.orbit.set(0, 0);
  }

  follow(chase: Chase, frameSeconds: number): void {
    const { flight, spanM, along, quarry, isCalm } = chase;
    const { wanted, orbit, look, eye } = this;
    const seconds = this.isPlaced ? frameSeconds : Infinity;
    this.isPlaced = true;
    this.seconds += frameSeconds;
    this.shake *= Math.exp(-5 * seconds);
    if (!chase.isOrbitHeld) orbit.approach(AHEAD, easing(ORBIT_RETURNS, seconds));
    this.lean += ((isCalm ? 0 : -LEAN * flight.right.z) - this.lean) * easing(2.5, seconds);
    this.rush += ((isCalm ? 0 : clamp(flight.speed - USUAL_SPEED, -25, 70)) - this.rush) * easing(2, seconds);

    if (quarry) this.level(look.face(this.toQuarry.between(flight.position, quarry)), 0, wanted);
    else if (along) {
      look.set(along.heading + orbit.heading, along.pitch + orbit.pitch);
      this.level(look, this.lean * Math.cos(orbit.heading), wanted);
    } else {
      const { x, y, z, w } = flight.attitude;
      wanted.set(x, y, z, w).multiply(this.level(orbit, 0, this.turn));
    }
    const pace = quarry ? FOLLOWS_QUARRY : along ? FOLLOWS_AIM : FOLLOWS_AIRCRAFT;
    this.attitude.slerp(wanted, easing(pace, seconds)).normalize();

    const back = Math.max(spanM, 9.5) * (1 + 0.002 * this.rush);
    this.offset.set(0, -BEHIND * back, ABOVE * back).applyQuaternion(this.attitude);
    const at = this.position.copy(flight.position).add(this.offset, 1);
    at.z = Math.max(at.z, this.surfaceAt(at.x, at.y) + CLEARANCE_M);
    const { x: pitch, y: roll, z: turn } = this.angles.setFromQuaternion(this.attitude);
    const tremor = isCalm ? 0 : 0.012 * this.shake + 0.0012 * smoothstep(35, 70, this.rush);
    eye.x = at.x;
    eye.y = at.y;
    eye.z = at.z;
    eye.heading = -turn + tremor * Math.sin(61 * this.seconds);
    eye.pitch = pitch + tremor * Math.sin(47 * this.seconds);
    eye.roll = roll;
    eye.fovDegrees = Math.max(50, chase.fovDegrees + DEGREES_PER_SPEED * this.rush);
  }

  /** Where a place is from the eye, in metres right, ahead and up. */
  see(at: Point, into: Vector): Vector {
    return into.copy(
      this.offset.copy(at).sub(this.position).applyQuaternion(this.turn.copy(this.attitude).invert()),
    );
  }

  private level({ heading, pitch }: Bearing, roll: number, into: Quaternion): Quaternion {
    return into.setFromEuler(this.angles.set(pitch, roll, -heading));
  }
}
