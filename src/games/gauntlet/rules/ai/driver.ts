/** Getting somewhere: round obstacles, out of circles, and out of being stuck. */
import { atan2, clamp, distance, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { DRONE_SPEED } from '../battle/hovering.ts';
import { STEP_SECONDS, type Battle, type Controls, type Machine } from '../battle/types.ts';
import { copy, direction, dot, headingOf, plus, type Vec3 } from '../battle/vector.ts';
import { Wayfinder, type Place } from './wayfinder.ts';

export interface Course {
  to: Place;
  /** How near to it is near enough, if something is in the way. */
  nearM: number;
  /** In m/s. Below 0 it backs away, with its nose still towards the place. */
  speed: number;
  /** The machine that it means to hit. */
  rams?: Machine;
}

type Pedals = Pick<Controls, 'throttle' | 'steer' | 'brake' | 'recover'>;

const NO_PEDALS: Pedals = { throttle: 0, steer: 0, brake: false, recover: false };
const FEEL_TICKS = 4;
const PLAN_TICKS = 30;
/** It is stuck if it tries for this long and gets no further than this. */
const STUCK = { ticks: 60, metres: 1.5 };
const CIRCLE = 1.25 * TAU;
/** The braking that it counts on, in m/s², on firm ground. */
const BRAKING = 9;
const CREEP_SPEED = 3;
const TURNING_SPEED = 6;
const TURN_RADIUS_M = 6;
const BACKING_TICKS = 45;

export const bearingOf = (from: Place, to: Place): number => atan2(to.x - from.x, to.y - from.y);

export class Driver {
  /** How often it has broken out of a circle, got stuck, or found no way. */
  setbacks = 0;
  private readonly finder: Wayfinder;
  private way: Place[] = [];
  private plannedAt = -Infinity;
  /** Where it steers for, while the straight line is closed. */
  private via?: Place;
  /** How far it can go as it is steering, and backwards. */
  private aheadM = Infinity;
  private behindM = Infinity;
  private backsUntil = 0;
  private turned = 0;
  private anchor: { at: Vec3; tick: number };
  private tries = 0;
  private escape?: { until: number; pedals: Pedals };

  constructor(
    private readonly battle: Battle,
    private readonly self: Machine,
    private readonly random: Random,
    avoids?: (at: Vec3) => boolean,
  ) {
    this.finder = new Wayfinder(battle, self, avoids);
    this.anchor = { at: copy(self.position), tick: battle.ticks };
  }

  drive(course: Course | undefined): Pedals {
    const { self, battle } = this;
    const heading = headingOf(self.rotation);
    const speed = dot(self.velocity, direction(heading));
    if (self.isOverturned) return { ...NO_PEDALS, recover: true };
    if (this.escape && battle.ticks < this.escape.until) return this.escape.pedals;
    if (this.escape || !course || course.speed === 0)
      this.anchor = { at: copy(self.position), tick: battle.ticks };
    this.escape = undefined;
    if (!course)
      return {
        ...NO_PEDALS,
        throttle: Math.abs(speed) > 2 && self.base === 'wheels' ? -Math.sign(speed) : 0,
      };

    const feels = (battle.ticks + self.id) % FEEL_TICKS === 0;
    if (feels) this.chooseWay(course);
    const off = wrapAngle(bearingOf(self.position, this.via ?? course.to) - heading);
    if (feels) this.feel(course, heading, off, speed);
    this.watch(course, off);

    const wanted = this.paceFor(course, off);
    const steer = clamp(2.6 * off + 0.35 * self.spin.z, -1, 1);
    // A drone's throttle sets its speed, and a vehicle's sets its push.
    if (self.base === 'hover') return { ...NO_PEDALS, throttle: wanted / DRONE_SPEED, steer };
    const throttle = clamp((wanted - speed) / 2 + Math.sign(wanted) * 0.2, -1, 1);
    return { ...NO_PEDALS, throttle, steer: speed < -0.3 ? -steer : steer };
  }

  private paceFor(course: Course, off: number): number {
    const { self, battle } = this;
    const braking = BRAKING * battle.gripAt(self.position);
    const safe = (metres: number) => Math.sqrt(2 * braking * metres);
    if (course.speed <= 0) return Math.max(course.speed, -safe(this.behindM));
    // With no room to turn, it backs round.
    const isCornered =
      this.aheadM === 0 && Math.abs(off) > 0.25 && this.behindM > 0 && self.base === 'wheels';
    if (isCornered && battle.ticks > this.backsUntil + 15) this.backsUntil = battle.ticks + BACKING_TICKS;
    if (battle.ticks < this.backsUntil) {
      if (this.behindM > 0 && Math.abs(off) > 0.15) return -Math.min(TURNING_SPEED, safe(this.behindM));
      this.backsUntil = battle.ticks;
    }
    const corner = this.via
      ? Math.sqrt(TURNING_SPEED * TURNING_SPEED + braking * distance(self.position, this.via))
      : Infinity;
    const turning = Math.max(Math.min(TURNING_SPEED, course.speed), course.speed / (1 + 1.6 * Math.abs(off)));
    return Math.min(turning, corner, Math.max(CREEP_SPEED, safe(this.aheadM)));
  }

  private chooseWay(course: Course): void {
    const { finder, battle, self } = this;
    finder.survey(course.rams);
    this.via = undefined;
    if (course.speed <= 0 || finder.isOpen(course.to, course.nearM)) return;
    if (battle.ticks - this.plannedAt >= PLAN_TICKS) {
      const { way, isWhole } = finder.find(course.to, course.nearM);
      [this.way, this.plannedAt] = [way, battle.ticks];
      if (!isWhole) this.setbacks++;
    }
    const { way } = this;
    while (way.length > 1 && distance(way[0], self.position) < 3.5) way.shift();
    for (let index = Math.min(way.length - 1, 14); index >= 0 && !this.via; index -= 2)
      if (finder.isOpen(way[index])) this.via = way[index];
    this.via ??= way[0];
  }

  /** Runs its nose along the turn that it is making, and its tail straight back. */
  private feel(course: Course, heading: number, off: number, speed: number): void {
    const { self, finder } = this;
    const noseM = Math.max(0, self.layout.parts[0].collider.half.y - finder.halfWidthM + 0.8);
    const clearFor = (way: number, most: number, turn: number, radius: number) => {
      let at = plus(self.position, direction(heading), way * noseM);
      const needed = Math.min(finder.halfWidthM, finder.roomAt(at.x, at.y) - 0.05);
      for (let along = 0; along < most; along += 1.5) {
        at = plus(
          at,
          direction(heading + clamp(turn, -(along + noseM) / radius, (along + noseM) / radius)),
          way * 1.5,
        );
        if (finder.roomAt(at.x, at.y) < needed) return along;
      }
      return Infinity;
    };
    const hold = BRAKING * this.battle.gripAt(self.position);
    const stopping = 4 + (speed * speed) / (2 * hold);
    const goal = this.via
      ? distance(self.position, this.via) + 4
      : Math.max(4, distance(self.position, course.to));
    this.aheadM = clearFor(
      1,
      Math.min(stopping, goal),
      off,
      Math.max(TURN_RADIUS_M, (speed * speed) / (1.5 * hold)),
    );
    this.behindM = clearFor(-1, 6, 0, 1);
  }

  private watch(course: Course, off: number): void {
    const { self, battle, random } = this;
    const breakOut = (seconds: number, pedals: Partial<Pedals>) => {
      this.escape = { until: battle.ticks + seconds / STEP_SECONDS, pedals: { ...NO_PEDALS, ...pedals } };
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
      const steer = this.tries === 1 ? -Math.sign(off || 1) : random.pick([-1, 0, 1]);
      const isBack = course.speed > 0 !== (this.tries % 3 === 0);
      breakOut(random.between(0.8, 1.4), { throttle: isBack ? -1 : 1, steer, recover: this.tries > 1 });
    }
  }
}
