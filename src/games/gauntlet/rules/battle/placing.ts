/** Standing a machine on the ground, and keeping far ones asleep. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { hangOf } from './driving.ts';
import type { Field } from './field.ts';
import type { Rig } from './rig.ts';
import type { NewMachine } from './types.ts';
import { facing, plus, unit, UP, vec, ZERO } from './vector.ts';

export const TURRET_DECK_M = 0.8;
/** One that is awake sleeps only this much further off, and when it has not been hurt for this long. */
const DOZE_M = 40;
const ALERT_TICKS = 300;

export function stand({ land, armoury: { tuning } }: Field, rig: Rig, { at, heading }: NewMachine): void {
  const { x, y } = at;
  const ground = land.heightAt(x, y);
  const z = Math.max(at.z ?? ground, ground);
  const { part, collider } = rig.layout.parts[0];
  const leans = z < ground + 0.3 && (rig.base === 'wheels' || rig.base === 'loose');
  const rise = (dx: number, dy: number) => land.heightAt(x + dx, y + dy) - land.heightAt(x - dx, y - dy);
  const up = leans ? unit(vec(-rise(1.5, 0), -rise(0, 1.5), 3)) : UP;
  const hang = part.wheels ? hangOf(part.wheels, rig.totals.massKg, tuning.gravity) : 0;
  for (const wheel of rig.wheels) wheel.at.z = -hang;
  const height = {
    wheels: hang + (part.wheels?.radiusM ?? 0),
    hover: tuning.hoverM,
    fixed: TURRET_DECK_M,
    loose: collider.half.z - collider.centre.z,
  }[rig.base];
  rig.setMotion({
    position: plus(vec(x, y, z), up, height),
    rotation: facing(heading, up),
    velocity: ZERO,
    spin: ZERO,
  });
}

export function wakeAndSleep(field: Field): void {
  const machines = [...field.machines.values()];
  const watchers = machines.filter(({ sleeps }) => !sleeps);
  for (const rig of machines) {
    if (!rig.sleeps) continue;
    const reach = field.armoury.tuning.wakeM + (rig.isAsleep ? 0 : DOZE_M);
    const isNear = watchers.some(({ position }) => distance(position, rig.position) < reach);
    if (isNear && rig.isAsleep) rig.wake(field.land.world);
    else if (!isNear && !rig.isAsleep && field.ticks - rig.hurtAt > ALERT_TICKS) rig.sleep(field.land.world);
  }
}

/** Nothing is ever lost under the ground, however hard it lands. */
export function unbury({ land }: Field, rig: Rig): void {
  const { x, y, z } = rig.position;
  const ground = land.heightAt(x, y);
  if (z > ground - 1) return;
  rig.setMotion({ position: vec(x, y, ground + 2), rotation: rig.rotation, velocity: ZERO, spin: ZERO });
}
