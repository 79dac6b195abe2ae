import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Design } from '../design/design.ts';
import { priceOf, totalsOf } from '../design/figures.ts';
import { layoutOf, wheelBoxes, type Box, type Layout } from '../design/layout.ts';
import type { Parts } from '../parts/schema.ts';
import { GHOST_GROUPS, MACHINE_GROUPS } from './land.ts';
import {
  IDLE,
  type Controls,
  type Gun,
  type Machine,
  type Motion,
  type NewMachine,
  type Totals,
  type Wheel,
} from './types.ts';
import { copy, cross, grow, minus, plus, set, toWorld, vec, type Quat, type Vec3 } from './vector.ts';

const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };
/** Hulls slide along walls and each other rather than catch on them. */
const HULL_FRICTION = 0.2;
/** Wheels, axles and rotors are mass far from the middle. This much of a machine turns as if it were there. */
const OUTLYING_SHARE = 0.55;

/** A machine as the battle holds it: what others read, and its body. */
export class Rig implements Machine {
  readonly id: number;
  readonly team: number;
  readonly design: Design;
  readonly layout: Layout;
  readonly base: Machine['base'];
  readonly price: number;
  readonly health: number[];
  readonly guns: Gun[];
  readonly wheels: Wheel[];
  readonly wheelBoxes: Box[];
  readonly sleeps: boolean;
  readonly isMovedOutside: boolean;
  readonly hasToken: boolean;
  readonly position = vec();
  readonly rotation: Quat = { ...UNTURNED };
  readonly velocity = vec();
  readonly spin = vec();
  controls: Readonly<Controls> = IDLE;
  totals: Totals;
  energyKj: number;
  heat = 0;
  isOverheated = false;
  isOverturned = false;
  isAsleep = true;
  isGone = false;
  scrap = 0;
  tokens = 0;

  body?: RAPIER.RigidBody;
  collider?: RAPIER.Collider;
  /** It has lost parts since its collider was made. */
  isStale = false;
  /** About its own axes, through its centre of mass. */
  inertia = vec();
  /** The velocity that it will have after this step, if it hits nothing. */
  expected = vec();
  /** The share of the power that its engines asked for and got. */
  powered = 1;
  /** The steering wheel, which follows the control. */
  steering = 0;
  /** A gun that is waiting for energy, which the others leave to it. */
  hungry?: Gun;
  airTicks = 0;
  /** The ticks at which these last took place. */
  recoveredAt = -Infinity;
  crashedAt = -Infinity;
  hurtAt = -Infinity;
  /** When one that is moved outside last touched another, until it is back on its given path. */
  knockedAt?: number;
  /** It has jumped into another machine, and is not solid until it is clear. */
  isGhost = false;
  lastHurtBy = -1;

  constructor(id: number, parts: Parts, { design, team, sleeps, isMovedOutside, hasToken }: NewMachine) {
    this.id = id;
    this.team = team;
    this.design = design;
    this.layout = layoutOf(parts, design);
    const chassis = this.layout.parts[0].part;
    this.base = chassis.base!;
    this.price = priceOf(parts, design);
    this.health = design.parts.map(({ health = 1 }) => health);
    this.guns = this.layout.parts.flatMap(({ part: { weapon }, turn }, part) => {
      const yaw = (turn * Math.PI) / 2;
      return weapon
        ? { part, weapon, yaw, pitch: 0, reload: 0, charge: 0, isOnAim: false, isBlocked: false }
        : [];
    });
    this.wheelBoxes = wheelBoxes(chassis);
    this.wheels = this.wheelBoxes.map(({ centre }) => ({
      at: copy(centre),
      steer: 0,
      roll: 0,
      isDown: true,
      slip: 0,
    }));
    this.sleeps = Boolean(sleeps);
    this.isMovedOutside = Boolean(isMovedOutside);
    this.hasToken = Boolean(hasToken);
    this.totals = totalsOf(this.layout, (index) => this.health[index] > 0);
    this.energyKj = this.totals.storesKj;
  }

  /** Its centre of mass, in the world. */
  middle(): Vec3 {
    return toWorld(this, this.totals.centre);
  }

  velocityAt(point: Vec3, middle: Vec3): Vec3 {
    return plus(this.velocity, cross(this.spin, minus(point, middle)));
  }

  lose(part: number): void {
    this.health[part] = 0;
    for (const gun of this.guns) if (gun.part === part) gun.charge = 0;
    this.isStale = true;
  }

  wake(world: RAPIER.World): void {
    const { x, y, z } = this.position;
    const isCrate = this.base === 'loose';
    const desc = this.base === 'fixed' ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.dynamic();
    desc.setTranslation(x, y, z).setRotation(this.rotation).setCanSleep(isCrate).setSleeping(isCrate);
    this.body = world.createRigidBody(desc.setGravityScale(this.isMovedOutside ? 0 : 1).setUserData(this));
    this.isAsleep = false;
    this.refit(world);
  }

  sleep(world: RAPIER.World): void {
    if (this.body) world.removeRigidBody(this.body);
    this.body = this.collider = undefined;
    this.isAsleep = true;
    for (const motion of [this.velocity, this.spin]) set(motion, vec());
  }

  /** Works out its totals and its one compound collider from the parts that are left. */
  refit(world: RAPIER.World): void {
    this.isStale = false;
    this.totals = totalsOf(this.layout, (index) => this.health[index] > 0);
    if (!this.body) return;
    const left = this.layout.parts.filter((_, index) => this.health[index] > 0);
    const { massKg, centre } = this.totals;
    const spread = vec();
    for (const { part, collider } of left) {
      const [{ x, y, z }, { half }] = [minus(collider.centre, centre), collider];
      const own = vec(half.x * half.x, half.y * half.y, half.z * half.z);
      grow(spread, plus(vec(x * x, y * y, z * z), own, 1 / 3), part.massKg);
    }
    const reach = this.wheelBoxes[0]?.centre ?? left[0].collider.half;
    spread.x = Math.max(spread.x, massKg * reach.x * reach.x * OUTLYING_SHARE);
    spread.y = Math.max(spread.y, massKg * reach.y * reach.y * OUTLYING_SHARE);
    this.inertia = vec(spread.y + spread.z, spread.x + spread.z, spread.x + spread.y);

    const shapes = [
      ...left.map(({ collider: { half } }) => new RAPIER.Cuboid(half.x, half.y, half.z)),
      ...this.wheelBoxes.map(({ half }) => new RAPIER.Ball(half.z * 0.8)),
    ];
    const places = [...left.map(({ collider }) => collider), ...this.wheelBoxes].map((box) => box.centre);
    const desc = RAPIER.ColliderDesc.compound(
      shapes,
      places,
      places.map(() => UNTURNED),
    )
      .setMassProperties(massKg, centre, this.inertia, UNTURNED)
      .setCollisionGroups(this.isGhost ? GHOST_GROUPS : MACHINE_GROUPS)
      .setFriction(this.base === 'wheels' ? HULL_FRICTION : 1)
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min);
    if (this.collider) world.removeCollider(this.collider, true);
    this.collider = world.createCollider(desc, this.body);
    this.body.recomputeMassPropertiesFromColliders();
  }

  setMotion({ position, rotation, velocity, spin }: Motion): void {
    set(this.position, position);
    set(this.rotation, rotation);
    this.rotation.w = rotation.w;
    set(this.velocity, velocity);
    set(this.spin, spin);
    this.body?.setTranslation(position, true);
    this.body?.setRotation(rotation, true);
    this.body?.setLinvel(velocity, true);
    this.body?.setAngvel(spin, true);
  }

  readMotion(): void {
    const body = this.body!;
    body.translation(this.position);
    body.rotation(this.rotation);
    body.linvel(this.velocity);
    body.angvel(this.spin);
  }
}
