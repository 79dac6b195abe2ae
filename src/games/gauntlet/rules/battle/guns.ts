/** Laying, charging and firing. */
import { lead, type Lead } from '../../../../kit/ai/aiming.ts';
import { atan2, clamp, cos, length, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { isMasked } from '../design/rays.ts';
import type { Weapon } from '../parts/schema.ts';
import { push, type Field } from './field.ts';
import type { Rig } from './rig.ts';
import { MOST_HEAT } from './systems.ts';
import { STEP_SECONDS, type Gun } from './types.ts';
import {
  copy,
  DEGREE,
  direction,
  dot,
  minus,
  plus,
  rotate,
  scaled,
  toWorld,
  unit,
  unrotate,
  vec,
  ZERO,
  type Vec3,
} from './vector.ts';

/** A shorter tap of the trigger fires nothing. */
const LEAST_CHARGE = 0.1;
/** The share of a charge that leaks away in a second when nothing holds it. */
const LEAK = 0.5;

export const isPlasma = ({ sort }: Weapon): boolean => sort === 'artillery' || sort === 'charged';

const point = ({ x, y, z }: Vec3) => [x, y, z] as const;

function leadOf(
  weapon: Weapon,
  from: Vec3,
  velocity: Vec3,
  target: Vec3,
  targetVelocity = ZERO,
): Lead | null {
  return lead({
    from: point(from),
    velocity: point(velocity),
    target: point(target),
    targetVelocity: point(targetVelocity),
    speed: weapon.speed,
    gravity: weapon.gravity,
  });
}

/** Turns a gun towards the aim, as far as its speed and its arc allow. Gives its barrel in the machine's frame. */
function lay(field: Field, rig: Rig, gun: Gun, pivot: Vec3): Vec3 {
  const { weapon } = gun;
  const { aim, aimVelocity } = rig.controls;
  const home = (rig.layout.parts[gun.part].turn * Math.PI) / 2;
  const found = aim && leadOf(weapon, pivot, rig.velocity, aim, aimVelocity);
  let wanted = direction(home);
  if (found) wanted = unrotate(rig.rotation, vec(...found.direction));
  else if (aim) {
    // Out of reach: as far as it will go.
    const { x, y } = minus(aim, pivot);
    wanted = unrotate(rig.rotation, unit(vec(x, y, length(x, y))));
  }
  const most = weapon.turnDegS * DEGREE * STEP_SECONDS;
  const arc = weapon.arcDeg * DEGREE;
  const swing = clamp(wrapAngle(atan2(wanted.x, wanted.y) - home), -arc, arc) - wrapAngle(gun.yaw - home);
  gun.yaw = wrapAngle(gun.yaw + clamp(weapon.arcDeg < 180 ? swing : wrapAngle(swing), -most, most));
  const [lowest, highest] = weapon.pitchDeg;
  const pitch = clamp(atan2(wanted.z, length(wanted.x, wanted.y)), lowest * DEGREE, highest * DEGREE);
  gun.pitch += clamp(pitch - gun.pitch, -most, most);

  const barrel = direction(gun.yaw, gun.pitch);
  gun.isOnAim = (!aim || found !== null) && dot(barrel, wanted) > cos(field.armoury.tuning.sightDeg * DEGREE);
  gun.isBlocked = isMasked(rig.layout, rig.health, gun.part, barrel);
  return barrel;
}

export function launch(
  field: Field,
  rig: Rig,
  gun: string,
  at: Vec3,
  velocity: Vec3,
  power: number,
  from = at,
): void {
  field.shots.push({
    id: field.nextId++,
    machine: rig.id,
    team: rig.team,
    weapon: field.armoury.parts[gun].weapon!,
    power,
    position: copy(at),
    velocity: copy(velocity),
    from,
    age: 0,
  });
}

function shoot(field: Field, rig: Rig, gun: Gun, pivot: Vec3, barrel: Vec3, power: number): void {
  const { weapon, part } = gun;
  const { id } = rig.layout.parts[part].part;
  const shake = 1 - rig.totals.steadies;
  const along = rotate(rig.rotation, barrel);
  const at = plus(pivot, along, weapon.barrelM);
  for (let pellet = 0; pellet < weapon.pellets; pellet++) {
    const stray = direction(field.random.next() * TAU);
    const off = weapon.spreadDeg * DEGREE * shake * field.random.next();
    const flight = direction(gun.yaw + (stray.x * off) / cos(gun.pitch), gun.pitch + stray.y * off);
    const velocity = plus(rig.velocity, rotate(rig.rotation, flight), weapon.speed);
    launch(field, rig, id, at, velocity, power, pivot);
    field.events.push({ type: 'fired', machine: rig.id, part, gun: id, at, velocity, power });
  }
  const felt = rig.base === 'hover' ? field.armoury.tuning.droneRecoil : 1;
  // One that is moved outside recoils in its own battle.
  if (!rig.isMovedOutside)
    push(field, rig, scaled(along, -weapon.recoil * weapon.pellets * power * shake * felt), pivot);
  rig.heat = Math.min(MOST_HEAT, rig.heat + (weapon.heat * power) / rig.totals.soaks);
  gun.reload += weapon.reloadS;
}

/** Gives the power of the shot that it lets go, or 0. */
function charge(field: Field, rig: Rig, gun: Gun, isHeld: boolean, spareKj: number): number {
  const { weapon } = gun;
  if (!isHeld && !gun.isBlocked) {
    const power = gun.charge;
    gun.charge = 0;
    return power < LEAST_CHARGE ? 0 : power;
  }
  const holdKj = weapon.holdKw * STEP_SECONDS;
  if (isHeld && gun.charge < 1) {
    const gain = gun.reload > 0 ? 0 : Math.min(STEP_SECONDS / weapon.chargeS, spareKj / weapon.energy);
    rig.energyKj -= gain * weapon.energy;
    gun.charge = Math.min(1, gun.charge + gain);
    if (gun.charge === 1) field.events.push({ type: 'charged', machine: rig.id, part: gun.part });
  } else if (isHeld && spareKj >= holdKj) rig.energyKj -= holdKj;
  else gun.charge = Math.max(0, gun.charge - LEAK * STEP_SECONDS);
  return 0;
}

export function workGuns(field: Field, rig: Rig): void {
  const guns = rig.guns.filter(({ part }) => rig.health[part] > 0);
  const { fire, firePlasma, aimMode } = rig.controls;
  const isMixed = guns.some(({ weapon }) => isPlasma(weapon) !== isPlasma(guns[0].weapon));
  const hasPower = rig.totals.makesKw > 0;
  const hungry = rig.hungry;
  rig.hungry = undefined;
  for (const gun of guns) {
    const { weapon } = gun;
    const pivot = toWorld(rig, rig.layout.parts[gun.part].centre);
    const barrel = lay(field, rig, gun, pivot);
    // What is left over from one reload counts towards the next, so a rate need not be a whole number of steps.
    gun.reload = gun.reload > 1e-9 ? gun.reload - STEP_SECONDS : 0;
    const isPulled = isMixed ? (isPlasma(weapon) ? firePlasma : fire) : fire || firePlasma;
    const isHeld = isPulled && hasPower && !rig.isOverheated && (gun.isOnAim || !aimMode);
    const spareKj = Math.max(0, rig.energyKj - (hungry && hungry !== gun ? hungry.weapon.energy : 0));
    if (!hasPower) gun.charge = 0;
    let power = 0;
    if (weapon.chargeS > 0) power = charge(field, rig, gun, isHeld, spareKj);
    else if (isHeld && gun.reload <= 1e-9 && !gun.isBlocked) {
      if (spareKj >= weapon.energy) [power, rig.energyKj] = [1, rig.energyKj - weapon.energy];
      else if (weapon.energy <= rig.totals.storesKj && (!rig.hungry || gun === hungry)) rig.hungry = gun;
    }
    if (power > 0) shoot(field, rig, gun, pivot, barrel, power);
  }
  rig.energyKj = Math.min(rig.energyKj, rig.totals.storesKj);
}
