import type { Random } from '../../../../kit/sim/random.ts';
import { STEP_S } from '../flight/flight.ts';
import type { Section } from '../flight/sections.ts';
import { Vector, type Point } from '../flight/vector.ts';
import type { Aircraft, Body } from './bodies.ts';

/** A shot stands for a short stream of bullets, so it is this thick all round. */
const SHOT_RADIUS_M = 0.7;
/** Fabric stops little. Were it otherwise, the tail would shield all the rest from astern. */
const THROUGH_TAIL_CHANCE = 0.6;

const offset = new Vector();
const backwards = new Vector();
const end = new Float64Array(3);
const back = new Float64Array(3);

/** The first thing that a bullet met in the last step. Both were moving, so it is worked out from the body's seat. */
export class Strike {
  body: Body | undefined = undefined;
  section: Section | undefined = undefined;
  secondsAgo = 0.5;

  clear(): void {
    this.body = undefined;
    this.secondsAgo = -1;
  }

  /** `at` is where the bullet is at the end of the step. */
  test(body: Body, at: Point, velocity: Point, random: Random): void {
    offset.between(body.position, at);
    backwards.between(velocity, body.velocity);
    const nearest = Math.max(0, Math.min(STEP_S, -offset.dot(backwards) / backwards.dot(backwards)));
    const miss =
      offset.dot(offset) + nearest * (2 * offset.dot(backwards) + nearest * backwards.dot(backwards));
    const reach = body.radiusM + 2 * SHOT_RADIUS_M;
    if (!(miss <= reach * reach)) return;
    if (body.kind === 'aircraft') this.testBoxes(body, random);
    else this.offer(body, undefined, nearest);
  }

  private testBoxes(aircraft: Aircraft, random: Random): void {
    const { right, forward, up } = aircraft.flight;
    end[0] = offset.dot(right);
    end[1] = offset.dot(forward);
    end[2] = offset.dot(up);
    back[0] = backwards.dot(right);
    back[1] = backwards.dot(forward);
    back[2] = backwards.dot(up);
    for (const { section, centre, half } of aircraft.airframe.hitBoxes) {
      let latest = -Infinity;
      let earliest = Infinity;
      for (let axis = 0; axis < 3; axis++) {
        const one = (centre[axis] - half[axis] - SHOT_RADIUS_M - end[axis]) / back[axis];
        const other = (centre[axis] + half[axis] + SHOT_RADIUS_M - end[axis]) / back[axis];
        latest = Math.max(latest, Math.min(one, other));
        earliest = Math.min(earliest, Math.max(one, other));
      }
      if (!(latest <= earliest && earliest >= 0 && latest <= STEP_S)) continue;
      // Only in the step in which it enters, so that a bullet gets one chance at the tail.
      if (section === 'tail' && (earliest > STEP_S || random.chance(THROUGH_TAIL_CHANCE))) continue;
      this.offer(aircraft, section, Math.min(earliest, STEP_S));
    }
  }

  private offer(body: Body, section: Section | undefined, secondsAgo: number): void {
    if (secondsAgo <= this.secondsAgo) return;
    this.body = body;
    this.section = section;
    this.secondsAgo = secondsAgo;
  }
}
