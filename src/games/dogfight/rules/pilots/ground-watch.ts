import { clamp, cos, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { dragAt, thrustAt } from '../flight/airframe.ts';
import { GRAVITY } from '../flight/flight.ts';
import { Vector, type Point } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { surfaceAt, type Terrain } from '../sky/terrain.ts';

const MARGIN_M = 70;
const LOW_MARGIN_M = 22;
/** The ground is felt this many seconds ahead. */
const PROBES_S = [0, 0.8, 1.6, 2.5, 3.5, 5, 7, 9.5, 13];
/** A climb is not counted on for this long. */
const DELAY_S = 2.5;
/** A dive flattens so as to be always this many seconds above the safe height. */
const PULL_OUT_S = 3.4;
const LOW_PULL_OUT_S = 2.2;
/** This far below the safe height, climbing will not do, and it turns for lower ground. */
const TRAPPED_M = 60;
const WAYS = Array.from({ length: 12 }, (_, i) => new Vector(sin((i * TAU) / 12), cos((i * TAU) / 12), 0));

const way = new Vector();

/** A pilot's sense of the ground ahead. */
export class GroundWatch {
  /** The height from which all that is ahead can just be cleared. */
  private groundM = 0.5;
  private wait = 0;
  /** Set when it cannot outclimb what is ahead, with the way to lower ground. */
  isTrapped = false;
  readonly escape = new Vector();

  constructor(
    private readonly terrain: Terrain,
    private readonly aircraft: Aircraft,
  ) {}

  /** Height to spare. */
  get roomM(): number {
    return this.aircraft.position.z - this.groundM - MARGIN_M;
  }

  /** Looks along both the path and the way that the pilot wants to go, more often when low. */
  look(wanted: Point, isLow: boolean): void {
    if (--this.wait > 0) return;
    const { velocity, position } = this.aircraft;
    const ahead = this.heightNeeded(way.copy(velocity).tilt(0));
    const isTurning = way.dot(wanted) < 0.95;
    this.groundM = isTurning ? Math.max(ahead, this.heightNeeded(way.copy(wanted).tilt(0))) : ahead;
    this.wait = this.roomM > 450 ? 12 : this.roomM > 200 ? 6 : 3;
    const short = this.groundM + (isLow ? LOW_MARGIN_M : MARGIN_M) - position.z;
    if (!this.isTrapped) this.escape.set(0, 0, 0);
    this.isTrapped = short > (this.isTrapped ? TRAPPED_M / 3 : TRAPPED_M);
    if (this.isTrapped) this.findEscape();
  }

  /** The sine of the lowest path that is safe. */
  lowestPath(isLow: boolean): number {
    const { flight, airframe, position } = this.aircraft;
    const short = this.groundM + (isLow ? LOW_MARGIN_M : MARGIN_M) - position.z;
    // The wings must come level before a pull is any use.
    const rollS = (1.2 * (1 - flight.up.z)) / airframe.rollRate;
    const seconds = short > 0 ? 2 : (isLow ? LOW_PULL_OUT_S : PULL_OUT_S) + rollS;
    return clamp(short / (Math.max(flight.speed, 30) * seconds), -1, 0.7);
  }

  private heightNeeded(along: Vector): number {
    const { position, flight, airframe } = this.aircraft;
    const best = 1.6 * airframe.stallSpeed;
    const power =
      (0.45 + 0.55 * flight.sections.engine) * clamp((airframe.ceilingM - position.z) / 600, 0, 1);
    const climb =
      (0.8 * best * Math.max(0, power * thrustAt(airframe, best) - dragAt(airframe, best, 1))) / GRAVITY;
    const speed = Math.max(flight.speed, best);
    let needed = 0;
    for (let i = 0; i < PROBES_S.length; i++) {
      const m = speed * PROBES_S[i];
      const ground = surfaceAt(this.terrain, position.x + along.x * m, position.y + along.y * m);
      needed = Math.max(needed, ground - climb * Math.max(0, PROBES_S[i] - DELAY_S));
    }
    return needed;
  }

  /** The least turn to somewhere that it can clear or, failing that, to the lowest ground. It does not dither. */
  private findEscape(): void {
    const { flight, position } = this.aircraft;
    const chosen = way.copy(this.escape);
    let least = Infinity;
    for (const each of WAYS) {
      const short = Math.max(0, this.heightNeeded(each) + MARGIN_M - position.z);
      const cost = short - 25 * each.dot(flight.forward) - 60 * each.dot(chosen);
      if (cost >= least) continue;
      least = cost;
      this.escape.copy(each);
    }
  }
}
