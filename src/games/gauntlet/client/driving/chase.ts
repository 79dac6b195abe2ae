import { clamp, lerp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Battle } from '../../rules/battle/types.ts';
import { direction, plus, set, vec, type Vec3 } from '../../rules/battle/vector.ts';

const PITCH = { least: -0.75, most: 0.6, usual: -0.1 };
/** The eye keeps this far from the ground, and from whatever is between it and the vehicle. */
const CLEAR_M = 0.7;
/** Parts are picked off at a distance, so the view is narrower than it is on foot. */
const LENS = 0.85;
const ZOOMED_FOV = 0.45;
/** How much wider the view is at this speed, in m/s. */
const RUSH = { speed: 30, widens: 0.12 };
/** Left alone for this long, the view swings round behind a vehicle that is under way. */
const FOLLOWS_AFTER_SECONDS = 2.5;

/** What the camera follows. */
export interface Quarry {
  position: Vec3;
  heading: number;
  /** Forwards, in m/s. */
  speed: number;
  radiusM: number;
  topM: number;
}

const eased = (from: number, to: number, perSecond: number, seconds: number) =>
  lerp(to, from, Math.exp(-perSecond * seconds));

/** Looks past the top of a vehicle. It holds its bearing as the vehicle turns, so that steering never spoils an aim. */
export class Chase {
  readonly eye = { x: 0, y: 0, z: 0, heading: 0, pitch: 0, fovDegrees: 62 };
  /** The line of sight passes through here, so nothing nearer can be aimed at. */
  readonly pivot = vec();
  heading: number;
  pitch = PITCH.usual;
  /** From 0 to 1. */
  zoom = 0;
  /** Multiplies the distance from the vehicle. */
  reach = 1;
  private backM = 30;
  private heightM: number | undefined;
  private rush = 0;
  private tremor = 0;
  private time = 0;
  private turnedAt = 0;

  constructor(heading: number) {
    this.heading = heading;
  }

  get magnification(): number {
    return 1 / lerp(1, ZOOMED_FOV, this.zoom);
  }

  turn(right: number, up: number): void {
    this.heading = wrapAngle(this.heading + right / this.magnification);
    this.pitch = clamp(this.pitch + up / this.magnification, PITCH.least, PITCH.most);
    this.turnedAt = this.time;
  }

  face(heading: number): void {
    this.heading = heading;
    this.pitch = PITCH.usual;
  }

  /** `strength` is 1 for the worst of blows. */
  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, Math.min(1, strength));
  }

  follow(
    { position, heading, speed, radiusM, topM }: Quarry,
    land: Pick<Battle, 'cast' | 'heightAt'>,
    seconds: number,
    { fovDegrees, isCalm, isZoomed }: { fovDegrees: number; isCalm: boolean; isZoomed: boolean },
  ): void {
    const { eye, pivot } = this;
    this.time += seconds;
    if (this.time - this.turnedAt > FOLLOWS_AFTER_SECONDS && speed > 3) {
      this.heading = wrapAngle(
        eased(this.heading, this.heading + wrapAngle(heading - this.heading), 2, seconds),
      );
      this.pitch = eased(this.pitch, PITCH.usual, 1, seconds);
    }
    this.zoom = eased(this.zoom, Number(isZoomed), 12, seconds);
    this.rush = eased(this.rush, isCalm ? 0 : clamp(speed / RUSH.speed, 0, 1), 2, seconds);
    // The springs' bouncing is smoothed out, but a hill or a jump never leaves the eye far behind.
    this.heightM = clamp(
      eased(this.heightM ?? position.z, position.z, 9, seconds),
      position.z - 0.8,
      position.z + 0.8,
    );

    const aboveM = topM + 1.25 + 0.24 * radiusM;
    const roof = land.cast(position, plus(position, vec(0, 0, aboveM + CLEAR_M)), { landOnly: true });
    set(
      pivot,
      vec(position.x, position.y, Math.min(this.heightM + aboveM, (roof?.at.z ?? Infinity) - CLEAR_M / 2)),
    );
    const back = direction(this.heading + Math.PI, -this.pitch);
    const wantedM = this.reach * (5.6 + 2 * radiusM) * (1 - 0.3 * this.zoom);
    const hit = land.cast(pivot, plus(pivot, back, wantedM + CLEAR_M), { landOnly: true });
    const freeM = Math.max(0, (hit?.distance ?? Infinity) - CLEAR_M);
    this.backM = Math.min(freeM, isCalm ? wantedM : eased(this.backM, wantedM, 5, seconds));
    set(eye, plus(pivot, back, this.backM));
    eye.z = Math.max(eye.z, land.heightAt(eye.x, eye.y) + CLEAR_M);

    this.tremor *= Math.exp(-7 * seconds);
    const tremor = isCalm ? 0 : (0.022 * this.tremor) / this.magnification;
    eye.heading = this.heading + tremor * Math.sin(53 * this.time);
    eye.pitch = this.pitch + tremor * Math.sin(67 * this.time + 1);
    eye.fovDegrees = (LENS * fovDegrees * (1 + RUSH.widens * this.rush)) / this.magnification;
  }
}
