/** The AI of any machine. It has a player's controls, and knows only what it sees. */
import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { IDLE, type Battle, type Controls, type Machine, type Scrap } from '../battle/types.ts';
import { direction, plus, size, type Vec3 } from '../battle/vector.ts';
import { cycleSeconds } from '../design/figures.ts';
import type { Armoury } from '../parts/armoury.ts';
import { bearingOf, Driver, type Course } from './driver.ts';
import { Gunner } from './gunner.ts';
import { Lookout } from './lookout.ts';
import { Route } from './route.ts';

export interface PilotOptions {
  /** From 0 to 1: its aim, its reactions, its choice of parts, and its speed. */
  skill: number;
  seed: number;
  /** Places that it patrols, round and round. With none, it waits. */
  path?: readonly Course['to'][];
  /** It shoots as it goes, and never leaves its path to fight. */
  keepsCourse?: boolean;
  /** When no enemy is in sight, it shoots crates and drives over the scrap that it sees. */
  gathers?: boolean;
  /** Its speed along its path, in m/s. */
  pace?: number;
  /** Ground that it keeps off, such as lava. */
  avoids?: (at: Vec3) => boolean;
}

const LOOK_TICKS = 8;
/** At no skill, and at full. */
const REACTION_S = [1.4, 0.25];
const FIGHT_SPEED = [13, 26];
const PATROL_SPEED = 10;
/** It fights from this share of its guns' range. */
const RANGE_SHARE = 0.27;
/** Guns that turn less than this must be pointed by the whole vehicle. */
const NARROW_DEG = 120;
const PATIENCE_TICKS = 360;

export class Pilot {
  /** All but `skill`, `seed`, `path` and `avoids` can be changed at any time. */
  readonly options: PilotOptions;
  private readonly battle: Battle;
  private readonly self: Machine;
  private readonly lookout: Lookout;
  private readonly gunner: Gunner;
  private readonly driver: Driver;
  private route: Route;
  private orbit: number;
  private pile?: { scrap: Scrap; since: number };
  /** Piles that it could not get to. */
  private spurned: number[] = [];

  constructor(battle: Battle, armoury: Armoury, machine: Machine, options: PilotOptions) {
    const random = new Random(options.seed, `pilot ${machine.id}`);
    this.options = { ...options };
    this.battle = battle;
    this.self = machine;
    this.lookout = new Lookout(battle, machine, armoury.tuning.seeM);
    this.gunner = new Gunner(battle, machine, options.skill, random);
    this.driver = new Driver(battle, machine, random, options.avoids);
    this.route = new Route(options.path ?? [], true);
    this.orbit = random.pick([-1, 1]);
  }

  /** What it is fighting, which it can see. */
  get target(): Machine | undefined {
    const { target } = this.lookout;
    return target?.isGone ? undefined : target;
  }

  /** It has stopped at the end of the path that `travel` gave it. */
  get hasArrived(): boolean {
    return this.route.isDone;
  }

  /** Gives it a path to drive once, in place of its patrol. */
  travel(path: readonly Course['to'][]): void {
    this.route = new Route(path, false);
  }

  /** Call it once for each step, and give the result to `Battle.control`. */
  think(): Readonly<Controls> {
    const { self, lookout, options } = this;
    if (self.isAsleep || self.isGone || self.base === 'loose') return IDLE;
    if ((this.battle.ticks + self.id) % LOOK_TICKS === 0) {
      lookout.look(Boolean(options.gathers));
      if (options.gathers) this.pickPile();
    }
    const { target } = this;
    const isReady = lookout.now - lookout.since > lerp(REACTION_S[0], REACTION_S[1], options.skill);
    return {
      ...IDLE,
      ...(self.base !== 'fixed' && this.driver.drive(this.course())),
      ...(target && this.gunner.work(target, isReady)),
      aimMode: true,
    };
  }

  private pickPile(): void {
    const { pile, battle } = this;
    if (pile && battle.scrap.includes(pile.scrap)) {
      if (battle.ticks - pile.since < PATIENCE_TICKS) return;
      this.spurned = [...this.spurned.slice(-30), pile.scrap.id];
    }
    const scrap = this.lookout.scrap(
      ({ id, at }) => !this.spurned.includes(id) && !this.options.avoids?.(at),
    );
    this.pile = scrap && { scrap, since: battle.ticks };
  }

  private course(): Course | undefined {
    const { self, target, options } = this;
    const speed = lerp(FIGHT_SPEED[0], FIGHT_SPEED[1], options.skill);
    const rams = self.layout.parts.some(({ part }, index) => part.rams > 0 && self.health[index] > 0);
    const isArmed = self.totals.makesKw > 0 && self.guns.some(({ part }) => self.health[part] > 0);
    if (!options.keepsCourse && (isArmed || rams)) {
      if (target?.base === 'loose')
        return { to: target.position, speed: distance(self.position, target.position) > 25 ? 10 : 0 };
      if (target) return rams && target.base !== 'hover' ? this.charge(target) : this.attack(target, speed);
      const lastSeen = this.lookout.lastSeen();
      if (lastSeen && !this.pile && distance(self.position, lastSeen) > 10)
        return { to: lastSeen, speed: speed * 0.7 };
    }
    if (this.pile && options.gathers) return { to: this.pile.scrap.at, speed: 13 };
    return this.route.courseFrom(self.position, size(self.velocity), options.pace ?? PATROL_SPEED);
  }

  private charge(target: Machine): Course {
    const seconds = Math.min(1.5, distance(this.self.position, target.position) / 30);
    return { to: plus(target.position, target.velocity, seconds), speed: 40, rams: target };
  }

  private attack(target: Machine, speed: number): Course {
    const { self } = this;
    let [power, range, narrow] = [1e-6, 0, 0];
    for (const { part, weapon } of self.guns) {
      const share = self.health[part] > 0 ? (weapon.damage * weapon.pellets) / cycleSeconds(weapon) : 0;
      power += share;
      range += share * weapon.rangeM * RANGE_SHARE;
      if (weapon.arcDeg < NARROW_DEG) narrow += share;
    }
    const [gap, best] = [distance(self.position, target.position), Math.max(10, range / power)];
    if (narrow > power / 3) {
      // It weaves in, and backs off to keep its nose to the enemy.
      const weave = Math.floor(this.battle.ticks / 50) % 2 ? 0.3 : -0.3;
      if (gap < best * 0.6) return { to: target.position, speed: -9 };
      const to = plus(self.position, direction(bearingOf(self.position, target.position) + weave), 25);
      return { to, speed: gap > best ? speed : 6 };
    }
    // It spirals to its range and circles there, the other way after each setback.
    const side = this.driver.setbacks % 2 ? -this.orbit : this.orbit;
    const aside = Math.max(0.1, Math.min(2.1, 1.45 - (2 * (gap - best)) / best));
    return {
      to: plus(self.position, direction(bearingOf(self.position, target.position) + side * aside), 25),
      speed,
    };
  }
}
