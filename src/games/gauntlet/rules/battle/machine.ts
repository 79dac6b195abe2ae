/** A machine in a battle, as those who draw or drive it see it. */
import type { Design } from '../design/design.ts';
import type { Layout } from '../design/layout.ts';
import type { Part, Weapon } from '../parts/schema.ts';
import type { Controls, Motion } from './types.ts';
import type { Vec3 } from './vector.ts';

export interface Gun {
  /** Its index among the parts. */
  readonly part: number;
  readonly weapon: Weapon;
  /** Clockwise from the machine's nose, and up from its deck, whichever way the part is turned. */
  yaw: number;
  pitch: number;
  /** Seconds until it can fire. */
  reload: number;
  /** 0 to 1. */
  charge: number;
  /** It points inside the sight circle. */
  isOnAim: boolean;
  /** One of its machine's own parts is in the way, so it holds its fire. */
  isBlocked: boolean;
}

export interface Wheel {
  /** Its hub, in the machine's frame. z moves with the suspension. */
  readonly at: Vec3;
  /** Clockwise. */
  steer: number;
  /** How far it has rolled forwards, in radians. */
  roll: number;
  isDown: boolean;
  /** How fast it is sliding, in m/s, for dust and noise. */
  slip: number;
}

/** Read it, and never change it. `position` and the rest are updated in place. */
export interface Machine extends Motion {
  readonly id: number;
  readonly team: number;
  readonly design: Design;
  /** Each part's definition, place and collider. */
  readonly layout: Layout;
  readonly base: NonNullable<Part['base']>;
  /** Of its design, whole. */
  readonly price: number;
  /** The share of each part that is left. At 0 it is gone. */
  readonly health: readonly number[];
  readonly guns: readonly Gun[];
  readonly wheels: readonly Wheel[];
  readonly controls: Readonly<Controls>;
  /** Sums over the parts that are left. */
  readonly totals: Totals;
  /** Stored, out of `totals.storesKj`. */
  energyKj: number;
  /** From 0. At 1 it overheats: its guns lock until it has cooled, and while it stays there it cooks. */
  heat: number;
  isOverheated: boolean;
  isOverturned: boolean;
  isAsleep: boolean;
  /** It has been destroyed or removed, and is no longer among the battle's machines. */
  isGone: boolean;
  /** What it has picked up. */
  scrap: number;
  tokens: number;
}

export interface Totals {
  massKg: number;
  /** In the machine's frame. */
  centre: Vec3;
  makesKw: number;
  storesKj: number;
  /** Drawn and made all the time. */
  idleKw: number;
  idleHeat: number;
  /** Drawn and made at full throttle. */
  engineKw: number;
  engineHeat: number;
  cools: number;
  soaks: number;
  pushN: number;
  reachM: number;
  mends: number;
  steadies: number;
}
