/** What changes health with no blow struck: falls, states and rest. */
import { STEP_S } from '../units.ts';
import type { Combat } from './combat.ts';
import { stepsIn } from './compendium.ts';

/** States hurt and heal in doses, this many steps apart. */
const DOSE_STEPS = 10;
const DOSE_S = DOSE_STEPS * STEP_S;

export function takeFalls(combat: Combat): void {
  const { safeM, damagePerM, state } = combat.rulebook.falls;
  for (const { unit, fallM, isLost } of combat.march.landings) {
    if (isLost) combat.harm(unit, Infinity);
    else if (fallM > safeM && combat.isFit[unit]) {
      combat.states.give(unit, combat.compendium.state(state));
      combat.harm(unit, (fallM - safeM) * damagePerM);
    }
  }
}

export function takeDoses(combat: Combat): void {
  const { units, states, isFit, seatOf, foughtAt, fullHealth, now } = combat;
  const { afterS, sharePerS } = combat.rulebook.rest;
  const restedSince = now - stepsIn(afterS);
  for (let unit = now % DOSE_STEPS; unit < units.end; unit += DOSE_STEPS) {
    if (!isFit[unit]) continue;
    if (states.healsPerS[unit] > 0) combat.heal(unit, states.healsPerS[unit] * DOSE_S);
    if (states.damagePerS[unit] > 0) combat.harm(unit, states.damagePerS[unit] * DOSE_S);
    else if (seatOf[unit] >= 0 && foughtAt[unit] < restedSince)
      combat.heal(unit, sharePerS * DOSE_S * fullHealth[unit]);
  }
}
