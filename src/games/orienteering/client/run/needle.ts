import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { RUN_SPEED } from '../../../../world/ground/walker.ts';

/** A racing compass: it overshoots a little, and is still in about a second. */
const RADIANS_PER_SECOND = 7;
const DAMPING = 0.5;
/** The share of a turn that the liquid drags the needle through. */
const DRAG = 0.55;
const JOLT = 7;
const SUBSTEP_SECONDS = 1 / 120;

/** A magnet on a pivot, in liquid. */
export class Needle {
  /** How far it points clockwise of north. */
  private swing = 0;
  private rate = 0;
  private time = 0;

  constructor(
    private readonly north: number,
    private heading: number,
  ) {}

  /** Gives its angle clockwise from straight ahead. */
  update(seconds: number, heading: number, speed: number): number {
    this.swing = wrapAngle(this.swing + DRAG * wrapAngle(heading - this.heading));
    this.heading = heading;
    for (let left = Math.min(seconds, 2); left > 0; left -= SUBSTEP_SECONDS) {
      const step = Math.min(left, SUBSTEP_SECONDS);
      this.time += step;
      const jolt =
        ((JOLT * speed) / RUN_SPEED) * (Math.sin(9.4 * this.time) + 0.6 * Math.sin(3.7 * this.time));
      const pull = RADIANS_PER_SECOND ** 2 * this.swing + 2 * DAMPING * RADIANS_PER_SECOND * this.rate;
      this.rate += step * (0.5 * jolt - pull);
      this.swing += step * this.rate;
    }
    return wrapAngle(this.north + this.swing - heading);
  }
}
