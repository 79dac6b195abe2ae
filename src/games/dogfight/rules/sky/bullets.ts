import { STEP_S } from '../flight/flight.ts';
import { Vector, type Point } from '../flight/vector.ts';
import type { Body } from './bodies.ts';
import { harm } from './damage.ts';
import { Strike } from './hit-test.ts';
import { HURT_BY } from './neighbours.ts';
import type { Sky } from './sky.ts';
import { surfaceAt } from './terrain.ts';

/** How far a bullet and an aircraft can close in half a step. */
const HALF_STEP_REACH_M = 19;
const STEPS_BETWEEN_GROUND_CHECKS = 4;
const FIELDS = 10;
const [DAMAGE, STEPS_LEFT, IS_COUNTED, HURTS] = [6, 7, 8, 9];

const at = new Vector();
const velocity = new Vector();
const middle = new Vector();
const strike = new Strike();

/** Every bullet in the air. */
export class Bullets {
  count = 0;
  private data = new Float64Array(256 * FIELDS);
  private readonly shooters: Body[] = [];

  /** `isCounted` puts it in the shooter's accuracy. */
  add(shooter: Body, from: Point, speed: Point, damage: number, steps: number, isCounted: boolean): void {
    const i = this.count * FIELDS;
    if (i === this.data.length) {
      const old = this.data;
      (this.data = new Float64Array(2 * i)).set(old);
    }
    const { data } = this;
    data[i] = from.x;
    data[i + 1] = from.y;
    data[i + 2] = from.z;
    data[i + 3] = speed.x;
    data[i + 4] = speed.y;
    data[i + 5] = speed.z;
    data[i + DAMAGE] = damage;
    data[i + STEPS_LEFT] = steps;
    data[i + IS_COUNTED] = isCounted ? 1 : 0;
    data[i + HURTS] = HURT_BY.get(shooter.team)!;
    this.shooters[this.count++] = shooter;
    if (isCounted) shooter.tally.shots++;
  }

  /** Carries them over the step that the aircraft have just flown. */
  step(sky: Sky): void {
    const { data } = this;
    for (let bullet = this.count - 1; bullet >= 0; bullet--) {
      const i = bullet * FIELDS;
      velocity.set(data[i + 3], data[i + 4], data[i + 5]);
      at.set(data[i], data[i + 1], data[i + 2]).add(velocity, STEP_S);
      data[i] = at.x;
      data[i + 1] = at.y;
      data[i + 2] = at.z;
      const stepsLeft = --data[i + STEPS_LEFT] | 0;
      const isSpent =
        this.hits(sky, bullet) ||
        stepsLeft <= 0 ||
        (stepsLeft % STEPS_BETWEEN_GROUND_CHECKS === 0 && at.z < surfaceAt(sky.terrain, at.x, at.y));
      if (!isSpent) continue;
      const last = --this.count;
      for (let field = 0; field < FIELDS; field++) data[i + field] = data[last * FIELDS + field];
      this.shooters[bullet] = this.shooters[last];
    }
  }

  private hits(sky: Sky, bullet: number): boolean {
    const near = sky.neighbours();
    middle.copy(at).add(velocity, -STEP_S / 2);
    const count = near.gather(
      middle,
      (HALF_STEP_REACH_M + near.largestM) | 0,
      this.data[bullet * FIELDS + HURTS] | 0,
    );
    if (count === 0) return false;
    const shooter = this.shooters[bullet];
    strike.clear();
    for (let i = 0; i < count; i++) {
      const body = near.body(near.found[i]);
      if (body !== shooter && body.health > 0) strike.test(body, at, velocity, sky.random);
    }
    if (!strike.body) return false;
    if (this.data[bullet * FIELDS + IS_COUNTED]) shooter.tally.hits++;
    at.add(velocity, -strike.secondsAgo).add(strike.body.velocity, strike.secondsAgo);
    harm(sky, strike.body, strike.section, this.data[bullet * FIELDS + DAMAGE], shooter, at, 'shot');
    return true;
  }
}
