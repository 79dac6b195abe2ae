import { Matrix4, Quaternion, Vector3 } from 'three';
import { lerp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Machine } from '../../rules/battle/types.ts';
import {
  direction,
  grow,
  headingOf,
  plus,
  rotate,
  set,
  toWorld,
  vec,
  type Vec3,
} from '../../rules/battle/vector.ts';
import { drawPart, drawWheel, asNew, toThree, type Stance } from './drawing.ts';
import type { Condition, Foundry } from './foundry.ts';
import type { Paint } from './paints.ts';

const FLASH_SECONDS = 0.14;
const RECOIL_RETURN_PER_SECOND = 7;
const ROTOR_TURN_PER_SECOND = 38;
/** A step longer than this is a jump, and is not shown as motion. */
const JUMP_M = 8;
const WHOLE = new Vector3(1, 1, 1);

/** A gun as it is shown. `muzzle` can be followed by effects. */
export interface Barrel extends Stance {
  muzzle: Vec3 & { heading: number };
  pointing: Vec3;
}

function poseOf({ position, rotation: { x, y, z, w }, guns, wheels }: Machine) {
  return {
    position: { ...position },
    rotation: new Quaternion(x, y, z, w),
    guns: guns.map(({ yaw, pitch }) => ({ yaw, pitch })),
    wheels: wheels.map(({ at, steer, roll }) => ({ at: { ...at }, steer, roll })),
  };
}

/** A machine as it is shown: between its last two steps, with its flashes and recoil. */
export class Figure {
  /** In the land's coordinates. */
  readonly position = vec();
  readonly rotation = new Quaternion();
  readonly barrels: Barrel[];
  /** Seconds since each part was last hurt. */
  readonly sinceHurt: number[];
  readonly frame = new Matrix4();
  private readonly condition: Condition;
  private readonly stances: (Stance | undefined)[] = [];
  private readonly spinning: Stance = { yaw: 0, pitch: 0, recoilM: 0, spin: 0 };
  private readonly wheels;
  private before;
  private after;

  constructor(
    readonly machine: Machine,
    readonly paint: Paint,
  ) {
    this.before = this.after = poseOf(machine);
    this.wheels = poseOf(machine).wheels;
    this.condition = asNew(paint);
    this.sinceHurt = machine.health.map(() => Infinity);
    this.barrels = machine.guns.map(({ part }) => {
      const barrel = { ...this.spinning, muzzle: { ...vec(), heading: 0 }, pointing: vec() };
      return (this.stances[part] = barrel);
    });
    this.pose(1, 0);
  }

  /** Call it after each step of the battle. */
  stepped(): void {
    this.before = this.after;
    if (this.machine.isAsleep) return;
    this.after = poseOf(this.machine);
    const [from, to] = [this.before.position, this.after.position];
    if (Math.hypot(to.x - from.x, to.y - from.y) > JUMP_M) this.before = this.after;
  }

  barrelOf(part: number): Barrel | undefined {
    return this.stances[part] as Barrel | undefined;
  }

  placeOf(part: number): Vec3 {
    return toWorld(this, this.machine.layout.parts[part].collider.centre);
  }

  /** `share` of the way from the step before last to the last. */
  pose(share: number, seconds: number): void {
    const { before, after, position, rotation, machine } = this;
    set(position, before.position);
    grow(position, plus(after.position, before.position, -1), share);
    rotation.slerpQuaternions(before.rotation, after.rotation, share);
    const { x, y, z, w } = rotation;
    this.frame.compose(toThree(position, new Vector3()), new Quaternion(x, z, -y, w), WHOLE);
    const turned = (from: number, to: number) => from + share * wrapAngle(to - from);
    this.wheels.forEach((wheel, i) => {
      const [from, to] = [before.wheels[i], after.wheels[i]];
      wheel.at.z = lerp(from.at.z, to.at.z, share);
      wheel.steer = lerp(from.steer, to.steer, share);
      wheel.roll = turned(from.roll, to.roll);
    });
    this.barrels.forEach((barrel, i) => {
      const { part, weapon } = machine.guns[i];
      barrel.yaw = turned(before.guns[i].yaw, after.guns[i].yaw);
      barrel.pitch = lerp(before.guns[i].pitch, after.guns[i].pitch, share);
      barrel.recoilM *= Math.exp(-RECOIL_RETURN_PER_SECOND * seconds);
      barrel.pointing = rotate(rotation, direction(barrel.yaw, barrel.pitch));
      set(
        barrel.muzzle,
        plus(toWorld(this, machine.layout.parts[part].centre), barrel.pointing, weapon.barrelM),
      );
      barrel.muzzle.heading = headingOf(rotation) + barrel.yaw;
    });
    this.spinning.spin += ROTOR_TURN_PER_SECOND * seconds;
    for (let i = 0; i < this.sinceHurt.length; i++) this.sinceHurt[i] += seconds;
  }

  draw(foundry: Foundry, isCalm: boolean): void {
    const { machine, frame, condition } = this;
    const { layout, health, totals } = machine;
    condition.heat = machine.heat;
    condition.power = totals.makesKw > 0 || totals.storesKj === 0 ? 1 : machine.energyKj / totals.storesKj;
    for (let i = health.length - 1; i >= 0; i--) {
      if (health[i] <= 0) continue;
      condition.seed = this.seedOf(i);
      condition.damage = 1 - health[i];
      condition.flash = Math.max(0, 1 - this.sinceHurt[i] / FLASH_SECONDS) * (isCalm || i === 0 ? 0.1 : 0.45);
      drawPart(foundry, frame, layout.parts[i], condition, this.stances[i] ?? this.spinning);
    }
    condition.flash = 0;
    for (const wheel of this.wheels) drawWheel(foundry, frame, layout.parts[0].part, wheel, condition);
  }

  seedOf(part: number): number {
    return (this.machine.id % 50) * 3.1 + part;
  }
}
