import { Vector } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { SOLID_SHARE } from '../sky/collisions.ts';
import type { Sky } from '../sky/sky.ts';
import { GRAVITY } from '../flight/flight.ts';

/** It dodges what will come too close within this many seconds. A heavy aircraft needs longer. */
const HORIZON_S = { fighter: 2, bomber: 3.5, transport: 3.5 };
const FASTEST_OTHER = 110;
const CLEARANCE_M = 15;
/** The further off the meeting, the less sure its place: the clearance grows by this much a second. */
const DOUBT_MS = 6;
/** Turns are taken to go on for this long. */
const TURN_S = 0.7;
const HOLD_STEPS = 6;

const gap = new Vector();
const closing = new Vector();
const away = new Vector();
const sum = new Vector();
const ownPath = new Vector();

/** The velocity that an aircraft will have, on average, if it goes on pulling as it is. */
function pathOf({ velocity, flight }: Aircraft, into: Vector): Vector {
  into.copy(velocity).add(flight.up, (flight.load * GRAVITY * TURN_S) / 2).z -= (GRAVITY * TURN_S) / 2;
  return into;
}

/** A pilot's sense of other aircraft that are about to come too close. */
export class TrafficWatch {
  /** While above 0, `way` is where to point the nose. */
  holdSteps = 0;
  readonly way = new Vector();
  private wait: number;

  constructor(
    private readonly sky: Sky,
    private readonly aircraft: Aircraft,
  ) {
    this.wait = aircraft.id % 4;
  }

  look(): void {
    if (this.holdSteps > 0) this.holdSteps--;
    if (--this.wait > 0) return;
    const { aircraft } = this;
    const horizon = HORIZON_S[aircraft.airframe.type.role];
    const near = this.sky.neighbours();
    const count = near.gather(aircraft.position, horizon * (aircraft.flight.speed + FASTEST_OTHER));
    pathOf(aircraft, ownPath);
    sum.set(0, 0, 0);
    let isClear = true;
    for (let i = 0; i < count; i++) {
      const other = near.bodies[near.found[i]];
      if (other !== aircraft && other.kind === 'aircraft' && this.weigh(other, horizon)) isClear = false;
    }
    this.wait = isClear ? 4 : 2;
    if (isClear) return;
    this.holdSteps = HOLD_STEPS;
    const push = sum.length();
    this.way
      .copy(aircraft.velocity)
      .normalise()
      .add(sum, push > 0.8 ? 0.8 / push : 1)
      .normalise();
  }

  /** Adds a push away from where the other will be when nearest. The other, if it looks, gets the opposite push. */
  private weigh(other: Aircraft, horizon: number): boolean {
    const { aircraft } = this;
    gap.between(aircraft.position, other.position);
    pathOf(other, closing).add(ownPath, -1);
    const seconds = Math.min(horizon, Math.max(0, -gap.dot(closing) / (closing.dot(closing) + 1e-6)));
    const safe = SOLID_SHARE * (aircraft.radiusM + other.radiusM) + CLEARANCE_M + DOUBT_MS * seconds;
    const miss = away.copy(gap).add(closing, seconds).scale(-1).length();
    if (miss >= safe) return false;
    // What is dead ahead is passed on the side: both turn right, and the elder goes over.
    const tie = aircraft.id < other.id ? 1 : -1;
    closing.normalise();
    away.set(away.x - 2 * closing.y, away.y + 2 * closing.x, away.z + 2 * tie);
    const { forward } = aircraft.flight;
    away.add(forward, -away.dot(forward)).normalise();
    sum.add(away, (0.15 + 1 - miss / safe) / (0.5 + seconds));
    return true;
  }
}
