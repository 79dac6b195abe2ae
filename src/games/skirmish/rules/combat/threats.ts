import { offSquare, SIDES, type Census } from './census.ts';
import type { Combat } from './combat.ts';
import type { Art } from './compendium.ts';

/** A search gives up on a crowd behind a wall after so many of them. */
const MOST_OUT_OF_REACH = 16;

/** Finds whom a unit should attack, or heal. */
export class Threats {
  private readonly halvesAtM: number;
  // The search under way.
  private unit = 0;
  private art: Art | undefined;
  private rangeM = 0;
  private best = -1;
  private bestThreat = 0;
  private misses = 0;

  constructor(
    private readonly combat: Combat,
    private readonly census: Census,
  ) {
    this.halvesAtM = combat.rulebook.threat.halvesAtM;
  }

  /** The highest threat that an ability can reach from where the unit stands, or -1. */
  victimOf(unit: number, art: Art): number {
    return this.highest(unit, art.isAround && art.rangeM === 0 ? art.areaM : art.rangeM, art);
  }

  /** The highest threat among the auras that a unit is in, that it could get to, or -1. */
  quarryOf(unit: number): number {
    return this.highest(unit, this.combat.auraM, undefined);
  }

  /** The friend in range who has lost the largest share of health, if one has lost enough to be worth it. */
  patientOf(unit: number, art: Art): number {
    const { census, combat } = this;
    const { units, health, fullHealth, isFit } = combat;
    const { x, y, speed } = units;
    const rangeM = art.isAround ? art.areaM : art.rangeM;
    const [west, east] = [census.column(x[unit] - rangeM), census.column(x[unit] + rangeM)];
    let patient = -1;
    let least = 1;
    for (let row = census.row(y[unit] - rangeM), last = census.row(y[unit] + rangeM); row <= last; row++) {
      const start = census.rowStart(units.team[unit], row);
      for (let at = census.first[start + west], end = census.first[start + east + 1]; at < end; at++) {
        const other = census.listed[at];
        if (health[other] >= least * fullHealth[other] || !isFit[other] || speed[other] === 0) continue;
        if (fullHealth[other] - health[other] < art.heals / 2 || units.gapM(unit, other) > rangeM) continue;
        patient = other;
        least = health[other] / fullHealth[other];
      }
    }
    return patient;
  }

  /** Whether nothing but distance keeps an ability from a target. */
  isInLine(unit: number, other: number, { kind }: Art): boolean {
    const { units } = this.combat;
    return (
      kind === 'special' || (kind === 'melee' ? units.canStrike(unit, other) : units.canShoot(unit, other))
    );
  }

  private highest(unit: number, rangeM: number, art: Art | undefined): number {
    const { units, attacker, ordered, rulebook } = this.combat;
    this.unit = unit;
    this.art = art;
    this.rangeM = rangeM;
    this.best = -1;
    this.bestThreat = 0;
    this.misses = 0;
    // These are likely winners, and so rule out most squares before the search begins.
    this.weighIfFoe(ordered[unit], rulebook.threat.ordered);
    this.weighIfFoe(attacker[unit], rulebook.threat.attacker);
    this.weighIfFoe(units.target[unit], 1);
    for (let side = 0; side < SIDES; side++)
      if (side !== units.team[unit] && this.census.counts[side] > 0) this.search(side);
    return this.best;
  }

  private search(side: number): void {
    const { census, unit, rangeM, halvesAtM } = this;
    const { first, listed, mostThreat, widestM } = census;
    const { x, y, radiusM } = this.combat.units;
    const atX = x[unit];
    const atY = y[unit];
    const ownM = radiusM[unit];
    const span = rangeM + ownM + census.sideWidestM[side];
    const west = census.column(atX - span);
    const east = census.column(atX + span);
    for (let row = census.row(atY - span), last = census.row(atY + span); row <= last; row++) {
      const start = census.rowStart(side, row);
      if (first[start + west] === first[start + east + 1]) continue;
      const offY = offSquare(atY, row);
      for (let column = west; column <= east; column++) {
        const square = start + column;
        const most = mostThreat[square];
        if (most === 0) continue;
        const offX = offSquare(atX, column);
        const gapM = Math.max(0, Math.sqrt(offX * offX + offY * offY) - ownM - widestM[square]);
        if (gapM > rangeM || most <= this.bestThreat * (halvesAtM + gapM)) continue;
        for (let at = first[square], end = first[square + 1]; at < end; at++) this.weigh(listed[at], 1);
      }
    }
  }

  private weighIfFoe(other: number, factor: number): void {
    if (other >= 0 && this.combat.units.areFoes(this.unit, other)) this.weigh(other, factor);
  }

  private weigh(other: number, factor: number): void {
    const { combat } = this;
    const gapM = combat.units.gapM(this.unit, other);
    if (gapM > this.rangeM) return;
    const threat = (factor * combat.states.threat[other]) / (this.halvesAtM + Math.max(0, gapM));
    if (threat <= this.bestThreat || !combat.isFit[other] || !this.isWanted(other)) return;
    if (this.misses >= MOST_OUT_OF_REACH) return;
    if (!this.canReach(other)) {
      this.misses++;
      return;
    }
    this.best = other;
    this.bestThreat = threat;
  }

  private isWanted(other: number): boolean {
    const { unit, art } = this;
    const { units, leashM, postX, postY } = this.combat;
    if (art) return art.aim !== 'structure' || units.speed[other] === 0;
    const offX = units.x[other] - postX[unit];
    const offY = units.y[other] - postY[unit];
    return leashM[unit] === 0 || offX * offX + offY * offY <= leashM[unit] * leashM[unit];
  }

  private canReach(other: number): boolean {
    const { unit, art, combat } = this;
    if (art) return this.isInLine(unit, other, art);
    const { units } = combat;
    return (
      units.speed[other] === 0 ||
      units.field.paths.canReach(units.cell[unit], units.cell[other]) ||
      (combat.breedOf(unit).shoots && units.canShoot(unit, other))
    );
  }
}
