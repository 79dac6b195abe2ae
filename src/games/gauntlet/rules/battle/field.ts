import type { Random } from '../../../../kit/sim/random.ts';
import type { Armoury } from '../parts/armoury.ts';
import type { Land } from './land.ts';
import type { Rig } from './rig.ts';
import type { Room } from './room.ts';
import type { BattleEvent, BattleOptions, Scrap, Shot } from './types.ts';
import { copy, grow, size, type Vec3 } from './vector.ts';

export interface LiveShot extends Shot {
  readonly team: number;
  /** Where its next stretch of flight starts: at first the breech, so that no barrel can poke through a wall. */
  from: Vec3;
}

/** All that the steps of a battle share. */
export interface Field {
  readonly armoury: Armoury;
  readonly options: BattleOptions;
  readonly land: Land;
  readonly room: Room;
  readonly random: Random;
  readonly machines: Map<number, Rig>;
  shots: LiveShot[];
  scrap: Scrap[];
  /** The tick at which each piece of scrap dropped. */
  readonly droppedAt: Map<number, number>;
  events: BattleEvent[];
  ticks: number;
  /** For shots and scrap. */
  nextId: number;
}

/** A lesser push, in m/s, is not worth a message. */
const LEAST_TOLD_PUSH = 0.25;

export function push(field: Field, rig: Rig, impulse: Vec3, at: Vec3): void {
  if (!rig.body || rig.base === 'fixed') return;
  if (!rig.isMovedOutside) {
    rig.body.applyImpulseAtPoint(impulse, at, true);
    grow(rig.velocity, impulse, 1 / rig.totals.massKg);
  } else if (size(impulse) > LEAST_TOLD_PUSH * rig.totals.massKg) {
    field.events.push({ type: 'pushed', machine: rig.id, at: copy(at), impulse });
  }
}

export function takeAway(field: Field, rig: Rig): void {
  if (rig.body) field.land.world.removeRigidBody(rig.body);
  rig.body = rig.collider = undefined;
  rig.isGone = true;
  field.machines.delete(rig.id);
}
