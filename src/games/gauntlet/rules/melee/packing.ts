/** What is sent many times a second goes as whole numbers, which take a third of the bytes. */
import type { Battle, BattleEvent, Cause, Machine, Motion, Status } from '../battle/types.ts';
import { vec, type Vec3 } from '../battle/vector.ts';

export const MOTION_LENGTH = 13;
const FINE = 100;
const FINEST = 10_000;
const CAUSES: Cause[] = ['shot', 'blast', 'crash', 'heat', 'fall'];
const [FIRED, DAMAGED] = [0, 1];

const whole = (value: number, scale = FINE) => Math.round(value * scale) || 0;
const packVector = ({ x, y, z }: Vec3, scale = FINE) => [whole(x, scale), whole(y, scale), whole(z, scale)];
const vectorAt = (packed: number[], at: number) =>
  vec(packed[at] / FINE, packed[at + 1] / FINE, packed[at + 2] / FINE);

export function packMotion({ position, velocity, spin, rotation }: Motion): number[] {
  const vectors = [position, velocity, spin].flatMap((vector) => packVector(vector));
  return [...vectors, ...packVector(rotation, FINEST), whole(rotation.w, FINEST)];
}

export function unpackMotion(packed: number[]): Motion {
  const [x, y, z, w] = packed.slice(9, MOTION_LENGTH);
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return {
    position: vectorAt(packed, 0),
    velocity: vectorAt(packed, 3),
    spin: vectorAt(packed, 6),
    rotation: length > 0 ? { x: x / length, y: y / length, z: z / length, w: w / length } : { x, y, z, w: 1 },
  };
}

export function packBody(battle: Battle, machine: Machine): number[] {
  const { energyKj, heat, isOverheated, scrap, throttle, steer, guns } = battle.statusOf(machine.id);
  const fine = [heat, throttle, steer, ...guns].map((value) => whole(value));
  return [machine.id, ...packMotion(machine), whole(energyKj, 1), Number(isOverheated), scrap, ...fine];
}

export function unpackBody([id, ...packed]: number[]): { id: number; motion: Motion; status: Status } {
  const [energyKj, overheated, scrap, ...fine] = packed.slice(MOTION_LENGTH);
  const [heat, throttle, steer, ...guns] = fine.map((value) => value / FINE);
  const status = { energyKj, heat, isOverheated: overheated === 1, scrap, throttle, steer, guns };
  return { id, motion: unpackMotion(packed), status };
}

/** Undefined for what a following battle works out for itself. */
export function packEvent(event: BattleEvent): BattleEvent | number[] | undefined {
  if (event.type === 'fired') {
    const { machine, part, power, at, velocity } = event;
    return [FIRED, machine, part, whole(power), ...packVector(at), ...packVector(velocity)];
  }
  if (event.type !== 'damaged')
    return ['struck', 'crash', 'landed', 'recovered'].includes(event.type) ? undefined : event;
  const { machine, part, by, cause, amount, health } = event;
  // Rounded up, a part that is still there never reads as gone.
  return [DAMAGED, machine, part, by, CAUSES.indexOf(cause), whole(amount), Math.ceil(health * FINEST)];
}

export function unpackEvent(battle: Battle, packed: number[]): BattleEvent | undefined {
  const [sort, machine, part, ...rest] = packed;
  if (sort === DAMAGED) {
    const [by, cause, amount, health] = [rest[0], CAUSES[rest[1]], rest[2] / FINE, rest[3] / FINEST];
    return { type: 'damaged', machine, part, by, cause, amount, health };
  }
  const gun = battle.machines.get(machine)?.design.parts[part].part;
  if (gun === undefined) return undefined;
  const [at, velocity] = [vectorAt(rest, 1), vectorAt(rest, 4)];
  return { type: 'fired', machine, part, gun, power: rest[0] / FINE, at, velocity };
}
