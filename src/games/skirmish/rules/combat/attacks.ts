import { length } from '../../../../kit/sim/exact-math.ts';
import { BLOW } from '../events.ts';
import { STEP_S } from '../units.ts';
import type { Combat } from './combat.ts';
import type { Art } from './compendium.ts';

/** How long a unit that has found nobody to attack waits to look again: close to its quarry, far, and with none. */
const LOOK_STEPS = { close: 2, far: 6, idle: 10 };
const CLOSE_M = 4;
/** A blow still lands on someone who has backed off this far during the swing. */
const LUNGE_M = 1;
/** How near a player must point to whom they mean. */
const POINTING_M = 6;

/** When each unit uses which ability, from the choice through the wind-up to its release. */
export class Attacks {
  /** The step at which a unit next needs attention. */
  readonly dueAt: Int32Array;
  /** The ability that it is winding up, plus one. */
  readonly winding: Uint16Array;
  private readonly victim: Int32Array;
  private readonly aimX: Float32Array;
  private readonly aimY: Float32Array;
  /** A row for each unit, and a column for each ability. */
  private readonly readyAt: Int32Array;
  private readonly arts: Art[];

  constructor(private readonly combat: Combat) {
    const { units } = combat;
    this.arts = combat.compendium.arts;
    this.dueAt = units.column(Int32Array);
    this.winding = units.column(Uint16Array);
    this.victim = units.column(Int32Array);
    this.aimX = units.column(Float32Array);
    this.aimY = units.column(Float32Array);
    this.readyAt = new Int32Array(units.capacity * this.arts.length);
  }

  /** For a new unit. */
  begin(unit: number): void {
    this.readyAt.fill(0, unit * this.arts.length, (unit + 1) * this.arts.length);
  }

  stepsUntilReady(unit: number, art: Art): number {
    return Math.max(0, this.readyAt[unit * this.arts.length + art.index] - this.combat.now);
  }

  /** For a unit that is free to fight, once it is due. */
  attend(unit: number): void {
    if (this.winding[unit]) return this.release(unit);
    const { combat } = this;
    const granted = combat.states.grantsOf(unit);
    this.dueAt[unit] = combat.now + LOOK_STEPS.idle;
    if (!(granted && this.tryEach(unit, granted))) this.tryEach(unit, combat.breedOf(unit).arts);
  }

  /** A manoeuvre's hook: it goes off at once, whatever else the unit is doing. False if nobody is in reach. */
  hook(unit: number, art: Art): boolean {
    const { units, blows, strikes } = this.combat;
    const target = art.aim === 'rally' ? unit : this.targetFor(unit, art);
    if (target < 0) return false;
    this.startCooldown(unit, art);
    blows.add(BLOW.swing, unit, target, art.index, 0, units.x[target], units.y[target]);
    strikes.loose(unit, art, target, units.x[target], units.y[target]);
    return true;
  }

  /** One of a commander's action bar, pointed at a place. False if it needs a target, and there is none. */
  order(unit: number, art: Art, x: number, y: number): boolean {
    const { units } = this.combat;
    const share = Math.min(1, art.rangeM / (length(x - units.x[unit], y - units.y[unit]) || 1));
    const atX = units.x[unit] + (x - units.x[unit]) * share;
    const atY = units.y[unit] + (y - units.y[unit]) * share;
    const target = art.areaM > 0 ? -1 : this.pointedAt(unit, art, atX, atY);
    if (art.areaM === 0 && target < 0) return false;
    this.swing(unit, art, target, atX, atY);
    return true;
  }

  /** Starts the first that is ready and has a target. Otherwise it notes when to look again. */
  private tryEach(unit: number, arts: Art[]): boolean {
    const { units, now } = this.combat;
    for (const art of arts) {
      let wait = this.stepsUntilReady(unit, art);
      if (wait === 0) {
        const target = this.targetFor(unit, art);
        if (target >= 0) {
          if (!art.isFriendly) units.target[unit] = target;
          this.swing(unit, art, target, units.x[target], units.y[target]);
          return true;
        }
        wait = this.stepsToNextLook(unit, art);
      }
      if (now + wait < this.dueAt[unit]) this.dueAt[unit] = now + wait;
    }
    return false;
  }

  private stepsToNextLook(unit: number, art: Art): number {
    const { units } = this.combat;
    const quarry = units.target[unit];
    if (quarry < 0 || art.isFriendly) return LOOK_STEPS.idle;
    return units.gapM(unit, quarry) < art.rangeM + CLOSE_M ? LOOK_STEPS.close : LOOK_STEPS.far;
  }

  private targetFor(unit: number, art: Art): number {
    const { threats } = this.combat;
    return art.isFriendly ? threats.patientOf(unit, art) : threats.victimOf(unit, art);
  }

  /** Whoever is nearest to the place, or else whom the unit would have chosen. */
  private pointedAt(unit: number, art: Art, x: number, y: number): number {
    const { units, isFit, threats } = this.combat;
    const offM = (other: number) => length(units.x[other] - x, units.y[other] - y);
    const suits = (other: number) =>
      art.isFriendly
        ? units.team[other] === units.team[unit] && other !== unit && units.speed[other] > 0
        : units.areFoes(unit, other);
    const [nearest] = [...units.found.subarray(0, units.near(x, y, POINTING_M))]
      .filter((other) => isFit[other] && suits(other) && units.gapM(unit, other) <= art.rangeM)
      .filter((other) => threats.isInLine(unit, other, art))
      .sort((a, b) => offM(a) - offM(b) || a - b);
    return nearest ?? this.targetFor(unit, art);
  }

  private startCooldown(unit: number, art: Art): void {
    const { states, now } = this.combat;
    this.readyAt[unit * this.arts.length + art.index] =
      now + Math.round(art.cooldownSteps / states.haste[unit]);
  }

  private swing(unit: number, art: Art, target: number, x: number, y: number): void {
    const { blows, now } = this.combat;
    this.startCooldown(unit, art);
    this.winding[unit] = art.index + 1;
    this.dueAt[unit] = now + art.windUpSteps;
    this.victim[unit] = target;
    this.aimX[unit] = x;
    this.aimY[unit] = y;
    blows.add(BLOW.swing, unit, target, art.index, art.windUpSteps * STEP_S, x, y);
  }

  private release(unit: number): void {
    const { units, isFit, strikes } = this.combat;
    const art = this.arts[this.winding[unit] - 1];
    this.winding[unit] = 0;
    // What has an area lands where it was aimed, and so can be dodged.
    if (art.areaM > 0) return strikes.loose(unit, art, -1, this.aimX[unit], this.aimY[unit]);
    let target = this.victim[unit];
    if (!isFit[target] || units.gapM(unit, target) > art.rangeM + LUNGE_M) target = this.targetFor(unit, art);
    if (target >= 0) strikes.loose(unit, art, target, units.x[target], units.y[target]);
  }
}
