/** The guns that fire ahead: which mount's turn it is, and their heat. */
import type { AircraftType } from './aircraft-type.ts';
import { pointOn, STEP_S, type Flight } from './flight.ts';
import type { Vector } from './vector.ts';

/** Bullets fly straight, at this many metres a second plus the aircraft's velocity, for `BULLET_LIFE_S`. */
export const MUZZLE_SPEED = 620;
export const BULLET_LIFE_S = 1;
/** Every mount points at the spot this far ahead of the nose. */
const CONVERGENCE_M = 220;
const STEPS_BETWEEN_SHOTS = 2;
const COOLING_PER_S = 0.28;
/** Jammed guns fire again once they are down to this heat. */
const COOL_ENOUGH = 0.35;

export interface Gunnery {
  /** What a shot from each mount does. */
  damage: readonly number[];
  damagePerSecond: number;
  /** How long cold guns can fire. */
  burstS: number;
}

/** What one gun does in a second, if it never misses. */
export const gunDamagePerSecond = (calibreMm: number): number => 3.2 * calibreMm;

export function gunneryOf({ mounts }: AircraftType): Gunnery {
  const perSecond = mounts.map(({ calibreMm, count }) => count * gunDamagePerSecond(calibreMm));
  const barrels = mounts.reduce((sum, { calibreMm, count }) => sum + (count * calibreMm) / 7.62, 0);
  return {
    damage: perSecond.map((damage) => damage * mounts.length * STEPS_BETWEEN_SHOTS * STEP_S),
    damagePerSecond: perSecond.reduce((sum, damage) => sum + damage, 0),
    burstS: 12 / Math.max(1, barrels),
  };
}

/** One step of the guns, which sets `firedMount`. `fly` calls it; a page may, for an aircraft that it only draws. */
export function workGuns(flight: Flight, guns: Gunnery, isTriggerHeld: boolean): void {
  const isFiring = isTriggerHeld && !flight.isOverheated && guns.damage.length > 0;
  flight.firedMount = -1;
  if (flight.gunWait > 0) flight.gunWait--;
  if (isFiring && flight.gunWait === 0) {
    flight.firedMount = flight.nextMount;
    flight.nextMount = (flight.nextMount + 1) % guns.damage.length;
    flight.gunWait = STEPS_BETWEEN_SHOTS;
    flight.heat = Math.fround(Math.min(1, flight.heat + (STEPS_BETWEEN_SHOTS * STEP_S) / guns.burstS));
  } else if (flight.gunWait === 0) {
    flight.heat = Math.fround(Math.max(0, flight.heat - COOLING_PER_S * STEP_S));
  }
  if (flight.heat >= 1) flight.isOverheated = true;
  else if (flight.heat <= COOL_ENOUGH) flight.isOverheated = false;
}

/** Where a mount's shot starts, and the unit vector along its barrel. */
export function muzzleOf(flight: Flight, type: AircraftType, mount: number, at: Vector, along: Vector): void {
  pointOn(flight, type.mounts[mount].at, at);
  along.between(at, flight.position).add(flight.forward, CONVERGENCE_M).normalise();
}
