import { entry, faceAt } from '../design/rays.ts';
import { blast, damage } from './damage.ts';
import { push, type Field, type LiveShot } from './field.ts';
import type { Rig } from './rig.ts';
import { STEP_SECONDS, type RayHit } from './types.ts';
import {
  apart,
  copy,
  grow,
  minus,
  plus,
  rotate,
  scaled,
  toLocal,
  unit,
  unrotate,
  type Vec3,
} from './vector.ts';

/** Armour lets at least this share of a hit through. */
const LEAST_DAMAGE = 0.25;
/** A lobbed shot flies further than its range, and for longer. */
const LOB_SECONDS = 7;

type Hit = RayHit & { machine?: Rig };

/** `seconds` is how long the ray takes to get there, while the machine moved to where it is now. */
function castAtMachine(
  rig: Rig,
  from: Vec3,
  along: Vec3,
  most: number,
  rate: number,
  seconds: number,
): Hit | undefined {
  const { position, layout, velocity } = rig;
  const x = position.x - from.x;
  const y = position.y - from.y;
  const z = position.z - from.z;
  const nearest = Math.max(0, Math.min(most, x * along.x + y * along.y + z * along.z));
  const reach = layout.radiusM + (seconds ? 1.5 : 0);
  const offX = x - along.x * nearest;
  const offY = y - along.y * nearest;
  const offZ = z - along.z * nearest;
  if (offX * offX + offY * offY + offZ * offZ > reach * reach) return undefined;

  const start = toLocal(rig, plus(from, velocity, seconds));
  const way = unrotate(rig.rotation, plus(along, velocity, -rate));
  let [distance, part, box] = [most, -1, layout.parts[0].collider];
  for (let index = -rig.wheelBoxes.length; index < layout.parts.length; index++) {
    if (rig.health[Math.max(0, index)] === 0) continue;
    const each = index < 0 ? rig.wheelBoxes[-index - 1] : layout.parts[index].collider;
    const reached = entry(each, start, way);
    if (reached < distance) [distance, part, box] = [reached, Math.max(0, index), each];
  }
  if (part < 0) return undefined;
  const local = plus(start, way, distance);
  const at = plus(position, rotate(rig.rotation, local));
  return { at, normal: rotate(rig.rotation, faceAt(box, local)), distance, machine: rig, part };
}

export function cast(
  field: Field,
  from: Vec3,
  to: Vec3,
  ignore = -1,
  landOnly = false,
  seconds = 0,
): Hit | undefined {
  const whole = apart(from, to);
  if (whole === 0) return undefined;
  const along = scaled(minus(to, from), 1 / whole);
  const land = field.land.cast(from, along, whole);
  let hit: Hit | undefined;
  if (land)
    hit = {
      at: plus(from, along, land.timeOfImpact),
      normal: copy(land.normal),
      distance: land.timeOfImpact,
      part: -1,
    };
  if (landOnly) return hit;
  for (const rig of field.machines.values()) {
    if (rig.id !== ignore)
      hit = castAtMachine(rig, from, along, hit?.distance ?? whole, seconds / whole, seconds) ?? hit;
  }
  return hit;
}

function strike(field: Field, shot: LiveShot, { at, normal, machine, part }: Hit): void {
  const { weapon, power, team } = shot;
  field.events.push({
    type: 'struck',
    machine: machine?.id ?? -1,
    by: shot.machine,
    sort: weapon.sort,
    at,
    normal,
    power,
  });
  if (weapon.blastM > 0) {
    blast(field, {
      at: plus(at, normal, 0.15),
      radiusM: weapon.blastM * (0.4 + 0.6 * power),
      damage: weapon.damage * power,
      push: weapon.blastPush * power,
      by: shot.machine,
      power,
      spares: team,
    });
  } else if (machine && machine.team !== team && !field.options.follows) {
    const amount = Math.max(
      weapon.damage * LEAST_DAMAGE,
      weapon.damage - machine.layout.parts[part].part.armour,
    );
    damage(field, machine, part, amount, shot.machine, 'shot');
    push(field, machine, scaled(unit(shot.velocity), weapon.recoil), at);
  }
}

export function flyShots(field: Field): void {
  field.shots = field.shots.filter((shot) => {
    const { weapon, position, velocity } = shot;
    grow(position, velocity, STEP_SECONDS);
    position.z -= (weapon.gravity * STEP_SECONDS * STEP_SECONDS) / 2;
    velocity.z -= weapon.gravity * STEP_SECONDS;
    shot.age += STEP_SECONDS;
    const hit = cast(field, shot.from, position, shot.machine, false, STEP_SECONDS);
    if (hit) strike(field, shot, hit);
    shot.from = copy(position);
    return !hit && shot.age < (weapon.blastM > 0 ? LOB_SECONDS : weapon.rangeM / weapon.speed);
  });
}
