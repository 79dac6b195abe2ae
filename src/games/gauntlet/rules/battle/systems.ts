/** Power, heat and mending. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { damage } from './damage.ts';
import type { Field } from './field.ts';
import type { Rig } from './rig.ts';
import { STEP_SECONDS } from './types.ts';

export const MOST_HEAT = 1.15;
/** Cooking and mending come in doses, so that they make few events. */
const DOSE_TICKS = 15;
const DOSE_SECONDS = DOSE_TICKS * STEP_SECONDS;

function cook(field: Field, rig: Rig): void {
  const amount = field.armoury.tuning.cookDamage * DOSE_SECONDS;
  rig.layout.parts.forEach(({ part }, index) => {
    if (part.heats > 0 || part.weapon || part.kind === 'cockpit')
      damage(field, rig, index, amount, rig.lastHurtBy, 'heat');
  });
}

function mend(field: Field, rig: Rig): void {
  const least = Math.min(...rig.health.filter((health) => health > 0));
  if (least === 1 || field.options.follows) return;
  const part = rig.health.indexOf(least);
  rig.health[part] = Math.min(
    1,
    least + (rig.totals.mends * DOSE_SECONDS) / rig.layout.parts[part].part.health,
  );
  field.events.push({ type: 'mended', machine: rig.id, part, health: rig.health[part] });
}

/** Engines draw first, and guns have what is left. */
export function runSystems(field: Field, rig: Rig): void {
  const { totals } = rig;
  const effort = rig.base === 'hover' ? 1 : Math.abs(rig.controls.throttle);
  const stored = Math.min(rig.energyKj, totals.storesKj);
  const spare = Math.max(0, stored + (totals.makesKw - totals.idleKw) * STEP_SECONDS);
  const wanted = totals.engineKw * effort * STEP_SECONDS;
  rig.powered = wanted > spare ? spare / wanted : 1;
  rig.energyKj = Math.max(0, spare - wanted);

  const warming = totals.idleHeat + totals.engineHeat * effort * rig.powered - totals.cools;
  if (rig.isOverheated ? rig.heat < field.armoury.tuning.cooledAt : rig.heat >= 1) {
    rig.isOverheated = !rig.isOverheated;
    field.events.push({ type: rig.isOverheated ? 'overheated' : 'cooled', machine: rig.id });
  }
  rig.heat = clamp(rig.heat + (warming * STEP_SECONDS) / totals.soaks, 0, MOST_HEAT);

  if ((field.ticks + rig.id) % DOSE_TICKS !== 0) return;
  if (totals.mends > 0 && rig.energyKj > 0) mend(field, rig);
  if (rig.heat >= 1 && warming > 0) cook(field, rig);
}
