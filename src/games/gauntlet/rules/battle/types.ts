/** What goes into a battle and what comes out. All of it is plain data. */
import type { Design } from '../design/design.ts';
import type { Weapon } from '../parts/schema.ts';
import type { BattleEvent, Cause } from './events.ts';
import type { Machine } from './machine.ts';
import type { Quat, Vec3 } from './vector.ts';

export type * from './events.ts';
export type * from './machine.ts';

export const STEP_SECONDS = 1 / 30;

/** Heights on a square grid, row by row from the south-west. Each square is split from south-east to north-west. */
export interface Ground {
  /** Where the first height is. */
  x: number;
  y: number;
  cellM: number;
  /** How many heights there are from west to east, and from south to north. */
  columns: number;
  rows: number;
  heights: Float32Array;
  /** 1 is firm and 0.3 is ice: one for all, or one for each height. */
  grip: number | Float32Array;
}

/** Something fixed that stops machines, shots and sight. It fills `size` around `at`, and a cylinder stands upright. */
export interface Solid {
  kind: 'box' | 'cylinder' | 'sphere' | 'wedge';
  at: Vec3;
  size: Vec3;
  /** Clockwise from north. A wedge slopes down towards it. */
  heading?: number;
}

/** All that a player or an AI can do. They hold until they are set again. */
export interface Controls {
  /** -1 to 1. Against the way that it is rolling, it brakes. */
  throttle: number;
  /** -1 (left) to 1. The wheels follow smoothly, so keys need no easing. */
  steer: number;
  /** The handbrake, which lets the tail slide. */
  brake: boolean;
  /** The triggers of guns and of plasma. On a machine with only one sort, either fires it. */
  fire: boolean;
  firePlasma: boolean;
  /** The point under the sight. Each gun allows for drop and for its own machine's motion. Null is straight ahead. */
  aim: Vec3 | null;
  /** How that point is moving, for the guns to lead it. */
  aimVelocity?: Vec3;
  /** A gun fires only while it points within `tuning.sightDeg` of where it should. */
  aimMode: boolean;
  /** Rolls an overturned machine back onto its wheels, or hops one that is stuck. */
  recover: boolean;
}

export const IDLE: Readonly<Controls> = {
  throttle: 0,
  steer: 0,
  brake: false,
  fire: false,
  firePlasma: false,
  aim: null,
  aimMode: false,
  recover: false,
};

/** A machine's frame has x to its right, y forwards and z up, from the middle of cell 0, 0, 0. */
export interface Motion {
  position: Vec3;
  rotation: Quat;
  /** Of its centre of mass. */
  velocity: Vec3;
  /** Radians a second about each of the world's axes. */
  spin: Vec3;
}

export interface NewMachine {
  /** Its parts start with the health that the design gives them. */
  design: Design;
  /** Machines of one team do not hurt each other with shots. */
  team: number;
  /** Without z, it is stood on the ground. With z, that is the height of what it stands on. */
  at: { x: number; y: number; z?: number };
  heading: number;
  /** To match the id that another battle gave it. */
  id?: number;
  /** It has no body and costs nothing until a machine that is not one of these comes near, or it is hit. */
  sleeps?: boolean;
  /** Its motion comes from `Battle.move`. */
  isMovedOutside?: boolean;
  /** Its wreck drops a token. */
  hasToken?: boolean;
}

export interface Shot {
  readonly id: number;
  readonly machine: number;
  readonly weapon: Weapon;
  /** 1, or a charged shot's charge. */
  readonly power: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  age: number;
}

export interface Scrap {
  readonly id: number;
  readonly at: Vec3;
  readonly value: number;
  readonly isToken: boolean;
}

/** What a following battle needs of a machine besides its motion. */
export interface Status {
  energyKj: number;
  heat: number;
  isOverheated: boolean;
  scrap: number;
  throttle: number;
  steer: number;
  /** Yaw, pitch and charge of each gun in turn. */
  guns: number[];
}

export interface RayHit {
  at: Vec3;
  normal: Vec3;
  distance: number;
  /** Undefined for the ground or a solid. */
  machine?: Machine;
  part: number;
}

export interface BattleOptions {
  ground: Ground;
  solids: readonly Solid[];
  seed: number;
  /** The share of a lost part's price that drops as scrap. `tuning.scrapShare` unless given. */
  scrapShare?: number;
  /** Scrap rusts away after this long. Never, unless given. */
  scrapSeconds?: number;
  /**
   * Another battle decides damage and scrap, and this one is told. The machines that it moves itself still fire and
   * recoil at once, with shots that hurt nothing.
   */
  follows?: boolean;
}

/** Made by `createBattle(armoury, options)` in battle.ts, once `await loadPhysics()` is done. */
export interface Battle {
  readonly ticks: number;
  readonly machines: ReadonlyMap<number, Machine>;
  readonly shots: readonly Shot[];
  readonly scrap: readonly Scrap[];
  add(machine: NewMachine): Machine;
  /** Takes it away with no wreck and no event. */
  remove(id: number): void;
  control(id: number, controls: Readonly<Controls>): void;
  /** Runs for `STEP_SECONDS`, and gives what took place. */
  step(): BattleEvent[];
  /** Gives the motion of a machine that is moved outside, before each step. Any other machine jumps to it. */
  move(id: number, motion: Motion): void;
  /** Gives a following battle the deciding one's events. Those that it takes up come out of its next step. */
  tell(events: readonly BattleEvent[]): void;
  statusOf(id: number): Status;
  setStatus(id: number, status: Status): void;
  /** Hurts a part from outside, as lava would. The events come out of the next step. */
  hurt(id: number, part: number, amount: number, cause: Cause): void;
  /** A machine that is moved outside has hit the land, and its velocity has changed by `jolt`. */
  crash(id: number, jolt: Vec3): void;
  /** Its design with each part's health, for repairs, or to add it to another battle. */
  designOf(machine: Machine): Design;
  /** Empties its hold, and gives what was in it. */
  bank(id: number): { scrap: number; tokens: number };
  heightAt(x: number, y: number): number;
  gripAt(at: Vec3): number;
  /** How far it is, up to a few metres, to a solid or to ground too steep to drive. */
  roomAt(x: number, y: number): number;
  /** The first thing between two points, for a sight or a camera. */
  cast(from: Vec3, to: Vec3, options?: { ignore?: number; landOnly?: boolean }): RayHit | undefined;
  /** Plain data for `stateHash`. */
  state(): unknown;
  /** What the physics world holds, to show that nothing leaks. */
  counts(): { bodies: number; colliders: number };
  /** Releases the physics world, which is not garbage collected. */
  free(): void;
}
