import type { Machine } from '../../rules/battle/types.ts';
import { size } from '../../rules/battle/vector.ts';

const LOW_POWER = 0.08;
const FRAIL = 0.3;

/** The share that is left of whichever would end a machine sooner: its cockpit or its chassis. */
export function lifeOf({ layout, health }: Machine): number {
  const cockpit = layout.parts.findIndex(({ part }) => part.kind === 'cockpit');
  return Math.min(health[0], health[cockpit] ?? 1);
}

/** The one thing that the driver most needs to be told. Each is the message `gauntlet.hud.warning.ID`. */
function warningOf(machine: Machine, power: number) {
  const { totals, guns, health, controls } = machine;
  const left = guns.filter(({ part }) => health[part] > 0);
  const isFiring = controls.fire || controls.firePlasma;
  if (machine.isOverturned) return 'overturned';
  if (machine.isOverheated) return totals.cools < totals.idleHeat ? 'cooking' : 'overheated';
  if (totals.makesKw === 0) return 'noGenerator';
  if (totals.pushN === 0) return 'noEngine';
  if (left.length === 0) return 'noGuns';
  if (isFiring && power < LOW_POWER) return 'lowPower';
  if (isFiring && left.every(({ isBlocked }) => isBlocked)) return 'blocked';
  return lifeOf(machine) < FRAIL ? 'frail' : undefined;
}

/** What the instruments say of the player's own machine. */
export function gaugesOf(machine: Machine) {
  const { totals, guns, health } = machine;
  const power = Math.min(1, machine.energyKj / (totals.storesKj || 1));
  const charges = guns.flatMap(({ weapon, part, charge }) =>
    weapon.chargeS > 0 && health[part] > 0 ? charge : [],
  );
  return {
    kmh: Math.round(3.6 * size(machine.velocity)),
    power,
    heat: Math.min(1, machine.heat),
    charge: charges.length > 0 ? Math.max(...charges) : undefined,
    life: lifeOf(machine),
    scrap: machine.scrap,
    tokens: machine.tokens,
    warning: warningOf(machine, power),
  };
}

export type Gauges = ReturnType<typeof gaugesOf>;
