import { Random } from '../../../../kit/sim/random.ts';
import { ACTIVITY, BLOW, Blows } from '../events.ts';
import type { March } from '../march/march.ts';
import type { Rulebook } from '../rulebook.ts';
import { NEUTRAL } from '../teams.ts';
import type { Units } from '../units.ts';
import { takeDoses, takeFalls } from './ailments.ts';
import { Attacks } from './attacks.ts';
import { Auras } from './auras.ts';
import { Census } from './census.ts';
import type { Breed, Compendium } from './compendium.ts';
import { FOR_GOOD, States } from './states.ts';
import { Strikes } from './strikes.ts';
import { Threats } from './threats.ts';

const LONG_AGO = -1e6;

export interface Recruit {
  breed: Breed;
  team: number;
  x: number;
  y: number;
  heading?: number;
  seat?: number;
  /** Multiplies its health and damage. */
  rank?: number;
}

/** Told of a unit that has run out of health, while it is still on the field. True if it is only downed. */
export type Fate = (unit: number) => boolean;

/** Everyone's health, and all that takes it away. Each property is a column beside those of `Units`. */
export class Combat {
  /** Steps so far. */
  now = 0;
  /** Once a battle is decided, nobody attacks and nobody is hurt. */
  isTruce = false;
  readonly random: Random;
  readonly blows: Blows;
  readonly auraM: number;
  readonly health: Float32Array;
  readonly fullHealth: Float32Array;
  readonly activity: Uint8Array;
  /** Whose it is, or -1. */
  readonly seatOf: Int8Array;
  /** It is there, and can be struck. */
  readonly isFit: Uint8Array;
  readonly isDowned: Uint8Array;
  readonly isChannelling: Uint8Array;
  /** It starts no attack, as in a retreat. */
  readonly holdsFire: Uint8Array;
  /** Who last struck it, and their seat. */
  readonly attacker: Int32Array;
  readonly attackerSeat: Int8Array;
  /** The enemy that it was told to attack. */
  readonly ordered: Int32Array;
  /** The steps on which it last lost health, was stunned or thrown, and gave or took a blow. */
  readonly hurtAt: Int32Array;
  readonly shakenAt: Int32Array;
  readonly foughtAt: Int32Array;
  /** It goes after no enemy who is further than its leash from its post. 0 is no leash. */
  readonly leashM: Float32Array;
  readonly postX: Float32Array;
  readonly postY: Float32Array;
  readonly states: States;
  readonly threats: Threats;
  readonly attacks: Attacks;
  readonly strikes: Strikes;
  private readonly census: Census;
  private readonly auras: Auras;
  private readonly isExpended: Uint8Array;
  private readonly fallen: number[] = [];

  constructor(
    readonly units: Units,
    readonly march: March,
    readonly compendium: Compendium,
    readonly rulebook: Rulebook,
    seed: number,
    private readonly fate: Fate,
  ) {
    this.random = new Random(seed, 'combat');
    this.blows = new Blows(4 * units.capacity);
    this.auraM = rulebook.aura.cells * units.field.graph.spacingM;
    this.health = units.column(Float32Array);
    this.fullHealth = units.column(Float32Array);
    this.activity = units.column(Uint8Array);
    this.seatOf = units.column(Int8Array);
    this.isFit = units.column(Uint8Array);
    this.isDowned = units.column(Uint8Array);
    this.isChannelling = units.column(Uint8Array);
    this.holdsFire = units.column(Uint8Array);
    this.attacker = units.column(Int32Array);
    this.attackerSeat = units.column(Int8Array);
    this.ordered = units.column(Int32Array);
    this.hurtAt = units.column(Int32Array);
    this.shakenAt = units.column(Int32Array);
    this.foughtAt = units.column(Int32Array);
    this.leashM = units.column(Float32Array);
    this.postX = units.column(Float32Array);
    this.postY = units.column(Float32Array);
    this.isExpended = units.column(Uint8Array);
    this.states = new States(this);
    this.census = new Census(this);
    this.threats = new Threats(this, this.census);
    this.auras = new Auras(this, this.census);
    this.attacks = new Attacks(this);
    this.strikes = new Strikes(this);
  }

  breedOf(unit: number): Breed {
    return this.compendium.breeds[this.units.kind[unit]];
  }

  /** Gives the new unit, or -1 if there is no room for it. */
  add({ breed, team, x, y, heading = 0, seat = -1, rank = 1 }: Recruit): number {
    const { units, states } = this;
    const { role, radiusM, speedMps, leewayM, fightM, health, isSolid } = breed.row;
    const speed = role === 'structure' ? 0 : speedMps;
    const unit = units.add({ kind: breed.index, team, x, y, heading, radiusM, speed, leewayM });
    if (unit < 0) return unit;
    units.fightM[unit] = fightM;
    this.seatOf[unit] = seat;
    this.isFit[unit] = health > 0 ? 1 : 0;
    this.attacker[unit] = this.attackerSeat[unit] = this.ordered[unit] = -1;
    this.hurtAt[unit] = this.shakenAt[unit] = this.foughtAt[unit] = LONG_AGO;
    this.attacks.begin(unit);
    states.begin(unit, rank);
    for (const id of breed.row.states) states.hold(unit, this.compendium.state(id), FOR_GOOD);
    if (isSolid) this.block(unit, true);
    return unit;
  }

  /** Takes a unit off the field without a death. */
  remove(unit: number): void {
    if (this.breedOf(unit).row.isSolid) this.block(unit, false);
    this.isFit[unit] = 0;
    this.units.remove(unit);
  }

  /** It keeps its share of health. */
  setFullHealth(unit: number, full: number): void {
    const before = this.fullHealth[unit];
    this.fullHealth[unit] = full;
    if (this.fullHealth[unit] !== before)
      this.health[unit] = before > 0 ? (this.health[unit] / before) * full : full;
  }

  blame(unit: number, attacker: number, seat: number): void {
    this.attacker[unit] = attacker;
    this.attackerSeat[unit] = seat;
  }

  /** Armour has been allowed for. */
  harm(unit: number, amount: number, by = -1, ability = -1): void {
    if (!this.isFit[unit] || this.isTruce) return;
    const lost = Math.min(amount, this.health[unit]);
    this.health[unit] -= lost;
    this.hurtAt[unit] = this.foughtAt[unit] = this.now;
    this.blows.add(BLOW.hit, by, unit, ability, lost, this.units.x[unit], this.units.y[unit]);
    if (this.health[unit] > 0) return;
    this.isFit[unit] = 0;
    this.fallen.push(unit);
  }

  /** Only an ability's healing is shown. */
  heal(unit: number, amount: number, by = -1, ability = -1): void {
    const gained = Math.min(amount, this.fullHealth[unit] - this.health[unit]);
    if (gained <= 0 || !this.isFit[unit]) return;
    this.health[unit] += gained;
    if (ability >= 0)
      this.blows.add(BLOW.heal, by, unit, ability, gained, this.units.x[unit], this.units.y[unit]);
  }

  /** It dies by its own hand, which earns nobody anything, and leaves it no last act. */
  expend(unit: number): void {
    this.isExpended[unit] = 1;
    this.blame(unit, -1, -1);
    this.harm(unit, Infinity);
  }

  /** A stun or a knock-back, which spoils a wind-up and breaks any channel. */
  shake(unit: number): void {
    this.shakenAt[unit] = this.now;
    this.attacks.winding[unit] = 0;
  }

  revive(unit: number, healthShare: number): void {
    this.isDowned[unit] = 0;
    this.isFit[unit] = 1;
    this.health[unit] = healthShare * this.fullHealth[unit];
  }

  /** After the march has moved everyone. */
  step(): void {
    this.now++;
    takeFalls(this);
    this.census.take();
    this.auras.step();
    this.strikes.step();
    takeDoses(this);
    this.act();
    this.bury();
  }

  private act(): void {
    const { units, states, attacks, threats, march, isFit, isChannelling, holdsFire, seatOf, activity, now } =
      this;
    const { target, pace, team, end } = units;
    const { soonest, isStunned } = states;
    const { dueAt, winding } = attacks;
    for (let unit = 0; unit < end; unit++) {
      if (!isFit[unit]) continue;
      if (soonest[unit] <= now) states.reckon(unit);
      if (isStunned[unit] || isChannelling[unit]) {
        pace[unit] = 0;
        activity[unit] = isStunned[unit] ? ACTIVITY.stunned : ACTIVITY.channelling;
        continue;
      }
      if (target[unit] >= 0 && !isFit[target[unit]]) target[unit] = threats.quarryOf(unit);
      if (dueAt[unit] <= now && (winding[unit] || !(holdsFire[unit] || this.isTruce)))
        if (team[unit] !== NEUTRAL && !march.isThrown(unit)) attacks.attend(unit);
      // A squad strikes on the move. Anyone else stands to do it, which is what lets a squad get away.
      pace[unit] = winding[unit] && seatOf[unit] < 0 ? 0 : states.pace[unit];
      activity[unit] = winding[unit]
        ? ACTIVITY.attacking
        : target[unit] >= 0
          ? ACTIVITY.alert
          : ACTIVITY.idle;
    }
  }

  /** A last act may add to the fallen. */
  private bury(): void {
    const { units, fallen } = this;
    for (const unit of fallen) {
      if (!units.has(unit)) continue;
      if (this.fate(unit)) {
        this.down(unit);
        continue;
      }
      const { lastAct } = this.breedOf(unit);
      const { x, y } = units;
      if (lastAct && !this.isExpended[unit]) this.strikes.loose(unit, lastAct, -1, x[unit], y[unit]);
      this.blows.add(BLOW.death, this.attacker[unit], unit, -1, units.kind[unit], x[unit], y[unit]);
      this.remove(unit);
    }
    fallen.length = 0;
  }

  private down(unit: number): void {
    this.isDowned[unit] = 1;
    this.activity[unit] = ACTIVITY.downed;
    this.units.pace[unit] = 0;
    this.units.target[unit] = -1;
    this.states.cleanse(unit);
    this.shake(unit);
  }

  private block(unit: number, isBlocked: boolean): void {
    const { field, x, y, radiusM } = this.units;
    for (const cell of field.cellsWithin(x[unit], y[unit], radiusM[unit])) field.setBlocked(cell, isBlocked);
  }
}
