import { offSquare, SIDES, type Census } from './census.ts';
import type { Combat } from './combat.ts';
import { stepsIn } from './compendium.ts';

/**
 * Every unit's aura. It comes to the same whether each unit gives to all around it or takes from them, and taking
 * lets a unit stop looking once it has all that there is. The units take turns, a few on each step.
 */
export class Auras {
  private readonly periodSteps: number;

  constructor(
    private readonly combat: Combat,
    private readonly census: Census,
  ) {
    this.periodSteps = Math.max(1, stepsIn(combat.rulebook.aura.seconds));
  }

  step(): void {
    const { units, isFit, now } = this.combat;
    for (let unit = now % this.periodSteps; unit < units.end; unit += this.periodSteps)
      if (isFit[unit] && units.team[unit] < SIDES) this.renew(unit);
  }

  private renew(unit: number): void {
    const { units, states, threats, compendium, now } = this.combat;
    const { auraStates, buffBits, effects } = compendium;
    units.target[unit] = threats.quarryOf(unit);
    if (units.speed[unit] === 0) return;
    let bits = 0;
    for (let side = 0; side < SIDES; side++) {
      const offered = this.census.sideAuraBits[side] & (side === units.team[unit] ? buffBits : ~buffBits);
      if (offered & ~bits) bits |= this.gather(unit, side, offered & ~bits);
    }
    for (let bit = 0; bits !== 0; bit++, bits >>>= 1) {
      if (!(bits & 1)) continue;
      const state = auraStates[bit];
      states.hold(unit, state, now + Math.max(this.periodSteps + 1, stepsIn(effects[state].seconds)));
    }
  }

  /** Which of the `wanted` states a side's units spread to this one. */
  private gather(unit: number, side: number, wanted: number): number {
    const { census, combat } = this;
    const { first, listed, auraBits } = census;
    const { auraM } = combat;
    const { x, y } = combat.units;
    const west = census.column(x[unit] - auraM);
    const east = census.column(x[unit] + auraM);
    let lacking = wanted;
    for (let row = census.row(y[unit] - auraM), last = census.row(y[unit] + auraM); row <= last; row++) {
      const start = census.rowStart(side, row);
      const offRow = offSquare(y[unit], row);
      for (let column = west; column <= east; column++) {
        const square = start + column;
        if (!(auraBits[square] & lacking)) continue;
        const offColumn = offSquare(x[unit], column);
        if (offColumn * offColumn + offRow * offRow > auraM * auraM) continue;
        for (let at = first[square]; at < first[square + 1]; at++) {
          const other = listed[at];
          const offX = x[other] - x[unit];
          const offY = y[other] - y[unit];
          if (offX * offX + offY * offY <= auraM * auraM) lacking &= ~combat.breedOf(other).auraBits;
        }
        if (lacking === 0) return wanted;
      }
    }
    return wanted & ~lacking;
  }
}
