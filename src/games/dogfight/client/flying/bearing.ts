import { clamp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Point, Vector } from '../../rules/flight/vector.ts';

/** Looking straight up or down would leave no way to tell left from right. */
export const STEEPEST = (85 * Math.PI) / 180;

/** A direction as a compass heading and a pitch. It goes all the way round, and never rolls. */
export class Bearing {
  heading = 0;
  pitch = 0;

  set(heading: number, pitch: number): this {
    this.heading = wrapAngle(heading);
    this.pitch = clamp(pitch, -STEEPEST, STEEPEST);
    return this;
  }

  turn(right: number, up: number): this {
    return this.set(this.heading + right, this.pitch + up);
  }

  face({ x, y, z }: Point): this {
    return this.set(Math.atan2(x, y), Math.atan2(z, Math.hypot(x, y)));
  }

  /** Goes a share of the short way to another. */
  approach({ heading, pitch }: Bearing, share: number): this {
    return this.turn(share * wrapAngle(heading - this.heading), share * (pitch - this.pitch));
  }

  direction(into: Vector): Vector {
    const level = Math.cos(this.pitch);
    return into.set(level * Math.sin(this.heading), level * Math.cos(this.heading), Math.sin(this.pitch));
  }
}
