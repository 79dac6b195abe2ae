/** The AI of any machine. It has a player's controls, and knows only what it sees. */
import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { IDLE, type Battle, type Controls, type Machine, type Scrap } from '../battle/types.ts';
import { size, type Vec3 } from '../battle/vector.ts';
import type { Armoury } from '../parts/armoury.ts';
import { Driver, type Course } from './driver.ts';
import { Gunner } from './gunner.ts';
import { isStill, Lookout } from './lookout.ts';
import { Route } from './route.ts';
import { charge, halt, manoeuvre } from './tactics.ts';
import type { Place } from './wayfinder.ts';

export interface PilotOptions {
  /** From 0 to 1: its aim, its reactions, its choice of parts, and its speed. */
  skill: number;
  seed: number;
  /** Places that it patrols, round and round. With none, it waits. */
  path?: readonly Place[];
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
/** What it will spend on one pile of scrap. */
const PATIENCE = { ticks: 300, setbacks: 2 };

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
  private setbacks = 0;
  private engaged?: Machine;
  private elusive?: Machine;
  private pile?: { scrap: Scrap; ticks: number; setbacks: number };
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
  travel(path: readonly Place[]): void {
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
      if (pile.ticks < PATIENCE.ticks && pile.setbacks < PATIENCE.setbacks) return;
      this.spurned = [...this.spurned.slice(-30), pile.scrap.id];
    }
    const scrap = this.lookout.scrap(
      ({ id, at }) => !this.spurned.includes(id) && !this.options.avoids?.(at),
    );
    this.pile = scrap && { scrap, ticks: 0, setbacks: 0 };
  }

  private course(): Course | undefined {
    const { self, target, options, pile } = this;
    const speed = lerp(FIGHT_SPEED[0], FIGHT_SPEED[1], options.skill);
    const setbacks = this.driver.setbacks - this.setbacks;
    this.setbacks = this.driver.setbacks;
    if (setbacks > 0) this.orbit = -this.orbit;
    const rams = self.layout.parts.some(({ part }, index) => part.rams > 0 && self.health[index] > 0);
    const isArmed = self.totals.makesKw > 0 && self.guns.some(({ part }) => self.health[part] > 0);
    if (!options.keepsCourse && (isArmed || rams)) {
      if (target) {
        this.engaged = target;
        const charges = rams && (!isArmed || target.base === 'wheels');
        return charges ? charge(self, target) : this.attack(target, speed);
      }
      const lastSeen = this.lookout.lastSeen();
      if (lastSeen && this.engaged && isStill(this.engaged)) this.elusive = this.engaged;
      if (lastSeen && distance(self.position, lastSeen) > 3)
        return { to: lastSeen, nearM: 2, speed: speed * 0.6 };
    }
    if (pile && options.gathers) {
      pile.ticks++;
      pile.setbacks += setbacks;
      return { to: pile.scrap.at, nearM: self.layout.radiusM + 2, speed: 13 };
    }
    return this.route.courseFrom(self.position, size(self.velocity), options.pace ?? PATROL_SPEED);
  }

  private attack(target: Machine, speed: number): Course {
    const { self } = this;
    // It stops for a crate, and for a turret that it keeps losing behind cover.
    if (target.base === 'loose' || target === this.elusive) return halt(self, target);
    return manoeuvre(self, target, speed, this.orbit, this.battle.ticks);
  }
}
