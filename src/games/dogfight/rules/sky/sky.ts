import { Random } from '../../../../kit/sim/random.ts';
import type { AircraftType } from '../flight/aircraft-type.ts';
import { airframeOf } from '../flight/airframe.ts';
import { writeFlight } from '../flight/flight.ts';
import { fly } from '../flight/fly.ts';
import { Pilot, type PilotOptions } from '../pilots/pilot.ts';
import type { Aircraft, AircraftSpawn, Body, Target, TargetSpawn } from './bodies.ts';
import { stepBombs, workBombBay, type Bomb } from './bombs.ts';
import { Bullets } from './bullets.ts';
import { collide } from './collisions.ts';
import { destroy } from './damage.ts';
import type { SkyEvent } from './events.ts';
import { Neighbours } from './neighbours.ts';
import { fireMount, workTurrets } from './shooting.ts';
import { newAircraft, newTarget } from './spawn.ts';
import { moveTarget } from './targets.ts';
import { surfaceAt, type Terrain } from './terrain.ts';
import { stepWreck } from './wrecks.ts';

const BELLY_M = 1;
/** High up, the ground need not be felt for at every step. */
const CLEARANCE_PER_STEP_M = 40;
const MOST_CLEAR_STEPS = 6;

export interface SkyOptions {
  terrain: Terrain;
  /** The aircraft table's `aircraft`. */
  types: readonly AircraftType[];
  seed: number;
  /** Nobody can fire. */
  gunsOff?: boolean;
}

/** Everything in a fight. The same seed, calls and controls give the same bits on any machine. */
export class Sky {
  readonly terrain: Terrain;
  readonly seed: number;
  gunsOff: boolean;
  /** How many steps have been flown. */
  steps = 0;
  /** In order of arrival, with wrecks until they crash. */
  readonly aircraft: Aircraft[] = [];
  /** Destroyed ones stay, with no health. */
  readonly targets: Target[] = [];
  readonly bullets = new Bullets();
  readonly bombs: Bomb[] = [];
  /** What happened in the last step. The next one empties it. */
  readonly events: SkyEvent[] = [];
  readonly random: Random;
  private readonly types: readonly AircraftType[];
  private readonly byId = new Map<number, Body>();
  private readonly grid = new Neighbours();
  private isGridStale = true;
  private lastId = 0;

  constructor({ terrain, types, seed, gunsOff = false }: SkyOptions) {
    this.terrain = terrain;
    this.types = types;
    this.seed = seed;
    this.gunsOff = gunsOff;
    this.random = new Random(seed, 'sky');
  }

  add(spawn: AircraftSpawn): Aircraft {
    const type = this.types.find(({ id }) => id === spawn.type);
    if (!type) throw new RangeError(`There is no aircraft called "${spawn.type}".`);
    const aircraft = newAircraft(this.lastId + 1, airframeOf(type), spawn, this.terrain);
    this.seat(aircraft, spawn.pilot);
    return this.enrol(aircraft, this.aircraft);
  }

  addTarget(spawn: TargetSpawn): Target {
    return this.enrol(newTarget(this.lastId + 1, spawn, this.terrain), this.targets);
  }

  find(id: number): Body | undefined {
    return this.byId.get(id);
  }

  /** Takes it out at once, with no event. */
  remove(id: number): void {
    const body = this.byId.get(id);
    if (!body) return;
    const list: Body[] = body.kind === 'aircraft' ? this.aircraft : this.targets;
    list.splice(list.indexOf(body), 1);
    this.byId.delete(id);
    if (body.health > 0) this.isGridStale = true;
  }

  /** Hands an aircraft to a new pilot or, with none, to a person. For a new task, call `aircraft.pilot.setTask`. */
  setPilot(id: number, options: PilotOptions | undefined): void {
    const aircraft = this.byId.get(id);
    if (aircraft?.kind === 'aircraft') this.seat(aircraft, options);
  }

  neighbours(): Neighbours {
    if (this.isGridStale) this.sortGrid(false);
    return this.grid;
  }

  /** Flies a thirtieth of a second, and returns `events`. */
  step(): readonly SkyEvent[] {
    if (this.events.length > 0) this.events.length = 0;
    // All decide before any moves, so that nobody gains by their place in the list.
    for (const { pilot, health } of this.aircraft) if (pilot && health > 0) pilot.fly(this.events);
    this.sortGrid(true);
    this.steps++;

    this.bullets.step(this);
    stepBombs(this);
    collide(this);
    for (const target of this.targets) if (target.health > 0 && !this.gunsOff) workTurrets(this, target);
    for (let i = this.aircraft.length - 1; i >= 0; i--) {
      this.shoot(this.aircraft[i]);
      this.settle(this.aircraft[i]);
    }
    return this.events;
  }

  /** Plain data for `stateHash`. */
  summary(): unknown {
    return [
      [this.steps, this.random.state, this.bullets.count, this.bombs.length],
      this.aircraft.map(({ id, health, tally, flight }) => [id, health, tally, writeFlight(flight)]),
      this.targets.map(({ id, health, position }) => [id, health, position.toPoint()]),
    ];
  }

  /** Moving each body as it goes into the grid saves a trip through memory. */
  private sortGrid(isMoving: boolean): void {
    const { grid } = this;
    grid.clear(this.aircraft.length + this.targets.length);
    for (const aircraft of this.aircraft) {
      if (isMoving) this.move(aircraft);
      grid.take(aircraft);
    }
    for (const target of this.targets) {
      if (isMoving && target.health > 0) moveTarget(this, target);
      grid.take(target);
    }
    grid.sort();
    this.isGridStale = false;
  }

  private enrol<Kind extends Body>(body: Kind, list: Kind[]): Kind {
    this.lastId = body.id;
    list.push(body);
    this.byId.set(body.id, body);
    this.isGridStale = true;
    return body;
  }

  private seat(aircraft: Aircraft, options: PilotOptions | undefined): void {
    aircraft.pilot = options && new Pilot(this, aircraft, options, aircraft.controls);
    if (aircraft.pilot) aircraft.gunnerSkill = aircraft.pilot.skill.level;
    else Object.assign(aircraft.controls, { pitch: 0, roll: 0, yaw: 0, brake: false, fire: false });
  }

  private move(aircraft: Aircraft): void {
    const { flight, controls } = aircraft;
    if (aircraft.fall) return stepWreck(aircraft, aircraft.fall);
    if (this.gunsOff) controls.fire = false;
    const wasFlying = flight.stall === 0;
    fly(flight, controls, aircraft.airframe);
    if (wasFlying && flight.stall > 0) this.events.push({ kind: 'stalled', id: aircraft.id });
  }

  private shoot(aircraft: Aircraft): void {
    const { id, flight, controls, health } = aircraft;
    const isFiring =
      health > 0 && controls.fire && !flight.isOverheated && aircraft.airframe.type.mounts.length > 0;
    if (isFiring !== aircraft.isFiring)
      this.events.push({ kind: isFiring ? 'openedFire' : 'ceasedFire', id });
    aircraft.isFiring = isFiring;
    if (health === 0 || this.gunsOff) return;
    if (flight.firedMount >= 0) fireMount(this, aircraft);
    if (aircraft.bombs > 0) workBombBay(this, aircraft, controls.fire);
    workTurrets(this, aircraft);
  }

  /** Takes out an aircraft that has met the ground, blown up or flown away. */
  private settle(aircraft: Aircraft): void {
    if (--aircraft.clearSteps > 0) return;
    const { id, position } = aircraft;
    const surface = surfaceAt(this.terrain, position.x, position.y);
    aircraft.clearSteps = Math.min(MOST_CLEAR_STEPS, (position.z - surface) / CLEARANCE_PER_STEP_M) | 0;
    const isDown = position.z < surface + BELLY_M;
    const hasLeft = !isDown && aircraft.health > 0 && aircraft.pilot?.hasLeft();
    if (!isDown && !hasLeft && !(aircraft.fall && aircraft.fuse <= 0)) return;
    if (aircraft.isFiring) this.events.push({ kind: 'ceasedFire', id });
    if (isDown) position.z = surface;
    if (hasLeft) this.events.push({ kind: 'departed', id });
    else {
      if (aircraft.health > 0) destroy(this, aircraft, 'ground', 'crash');
      const met = !isDown ? 'air' : surface > 0 ? 'land' : 'sea';
      this.events.push({ kind: 'crashed', id, at: position.toPoint(), surface: met });
    }
    this.remove(id);
  }
}
