/** Getting somewhere: round obstacles, out of circles, and out of being stuck. */
import { atan2, clamp, distance, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { DRONE_SPEED } from '../battle/hovering.ts';
import { STEP_SECONDS, type Battle, type Controls, type Machine } from '../battle/types.ts';
import { copy, direction, dot, headingOf, plus, UP, type Vec3 } from '../battle/vector.ts';

export interface Course {
  to: { x: number; y: number };
  /** In m/s. Below 0 it backs away, with its nose still towards the place. */
  speed: number;
  /** The machine that it means to hit. */
  rams?: Machine;
}

export type Pedals = Pick<Controls, 'throttle' | 'steer' | 'brake' | 'recover'>;

const FEEL_TICKS = 5;
const SWERVES = [0.25, 0.5, 0.85, 1.25, 1.8];
const MOST_SLOPE = 0.6;
/** It is stuck if it tries for this long and gets no further than this. */
const STUCK = { ticks: 50, metres: 1.5 };
const CIRCLE = 1.25 * TAU;

export const bearingOf = (from: Course['to'], to: Course['to']): number =>
  atan2(to.x - from.x, to.y - from.y);

export class Driver {
  /** How often it has broken out of a circle or got stuck. */
  setbacks = 0;
  private readonly battle: Battle;
  private readonly self: Machine;
  private readonly random: Random;
  private readonly avoids?: (at: Vec3) => boolean;
  private swerve = 0;
  private side = 1;
  private turned = 0;
  private anchor: { at: Vec3; tick: number };
  private tries = 0;
  private escape?: { until: number; pedals: Pedals };

  constructor(battle: Battle, self: Machine, random: Random, avoids?: (at: Vec3) => boolean) {
    this.battle = battle;
    this.self = self;
    this.random = random;
    this.avoids = avoids;
    this.anchor = { at: copy(self.position), tick: battle.ticks };
  }

  drive(course: Course | undefined): Pedals {
    const { self, battle } = this;
    const heading = headingOf(self.rotation);
    const speed = dot(self.velocity, direction(heading));
    if (self.isOverturned) return { throttle: 0, steer: 0, brake: false, recover: true };
    if (this.escape && battle.ticks < this.escape.until) return this.escape.pedals;
    if (this.escape || !course || course.speed === 0)
      this.anchor = { at: copy(self.position), tick: battle.ticks };
    this.escape = undefined;
    if (!course)
      return {
        throttle: Math.abs(speed) > 2 ? -Math.sign(speed) : 0,
        steer: 0,
        brake: false,
        recover: false,
      };

    const bearing = bearingOf(self.position, course.to);
    if (course.speed <= 0) this.swerve = 0;
    else if ((battle.ticks + self.id) % FEEL_TICKS === 0) this.feel(course, bearing, speed);
    const off = wrapAngle(bearing + this.swerve - heading);
    this.watch(course, off);

    const isSliding = self.wheels.some(({ slip }) => slip > 4.5);
    const care = (1 + 1.6 * Math.abs(off) + Math.abs(this.swerve)) * (isSliding ? 1.3 : 1);
    const wanted = course.speed > 0 ? Math.max(Math.min(6, course.speed), course.speed / care) : course.speed;
    // A drone’s throttle sets its speed, and a vehicle’s sets its push.
    const throttle =
      self.base === 'hover' ? wanted / DRONE_SPEED : (wanted - speed) / 2 + Math.sign(wanted) * 0.2;
    const steer =
      clamp(2.6 * off + 0.35 * self.spin.z, -1, 1) * (speed < -0.5 && self.base === 'wheels' ? -1 : 1);
    return { throttle: clamp(throttle, -1, 1), steer, brake: false, recover: false };
  }

  private watch(course: Course, off: number): void {
    const { self, battle, random } = this;
    const breakOut = (seconds: number, pedals: Partial<Pedals>) => {
      const until = battle.ticks + seconds / STEP_SECONDS;
      this.escape = { until, pedals: { throttle: 1, steer: 0, brake: false, recover: false, ...pedals } };
      this.turned = 0;
      this.setbacks++;
    };
    this.turned = this.turned * 0.999 + self.spin.z * STEP_SECONDS;
    // Backing round brings its nose to a place that it keeps missing, and lets a pursuer overshoot.
    if (Math.abs(this.turned) > CIRCLE) return breakOut(1.8, { throttle: -1, steer: -Math.sign(off) });
    if (distance(self.position, this.anchor.at) > STUCK.metres) {
      if (battle.ticks - this.anchor.tick < 8) this.tries = 0;
      this.anchor = { at: copy(self.position), tick: battle.ticks };
    } else if (battle.ticks - this.anchor.tick > STUCK.ticks) {
      this.tries++;
      this.side = -this.side;
      const steer = this.tries === 1 ? -Math.sign(off || 1) : random.pick([-1, 0, 1]);
      const isBack = course.speed > 0 !== (this.tries % 3 === 0);
      breakOut(random.between(1.1, 2), { throttle: isBack ? -1 : 1, steer, recover: this.tries > 1 });
    }
  }

  /** Finds the least swerve that has a clear way ahead, keeping to the side that it took last. */
  private feel(course: Course, bearing: number, speed: number): void {
    const { radiusM } = this.self.layout;
    const reach = Math.min(radiusM + 6 + Math.max(0, speed) * 0.9, distance(this.self.position, course.to));
    const swerves = [0, ...SWERVES.flatMap((angle) => [angle * this.side, -angle * this.side])];
    this.swerve = swerves.find((angle) => this.isClear(bearing + angle, reach, course.rams)) ?? 0;
    this.side = Math.sign(this.swerve) || this.side;
  }

  private isClear(heading: number, reach: number, rams?: Machine): boolean {
    const { self, battle } = this;
    const [ahead, right] = [direction(heading), direction(heading + TAU / 4)];
    const end = plus(self.position, ahead, reach);
    const [here, there] = [battle.heightAt(self.position.x, self.position.y), battle.heightAt(end.x, end.y)];
    if (
      self.base === 'wheels' &&
      (Math.abs(there - here) > MOST_SLOPE * reach || this.avoids?.({ ...end, z: there }))
    )
      return false;
    end.z += there - here;
    const half = self.layout.radiusM * 0.6 + 0.3;
    return [0, -half, half].every((aside) => {
      const [from, to] = [plus(plus(self.position, right, aside), UP, 0.1), plus(end, right, aside)];
      const hit = battle.cast(from, to, { ignore: self.id });
      if (!hit) return true;
      return hit.machine ? hit.machine === rams : hit.distance > 0 && hit.normal.z > 0.75;
    });
  }
}
