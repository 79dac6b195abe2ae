import type { Combat } from './combat.ts';
import { stepsIn, type Art, type Effect } from './compendium.ts';

export const FOR_GOOD = 0x7fffffff;
const MOST_ARMOUR = 0.9;
/** However many debuffs a unit has, none of its figures falls below this share. */
const LEAST_SHARE = 0.1;

/** Who has which states, and the figures that follow from them, which are worked out only when they change. */
export class States {
  readonly pace: Float32Array;
  readonly power: Float32Array;
  readonly haste: Float32Array;
  readonly armour: Float32Array;
  readonly threat: Float32Array;
  readonly weight: Float32Array;
  readonly damagePerS: Float32Array;
  readonly healsPerS: Float32Array;
  readonly isStunned: Uint8Array;
  /** A bit for each of `shownStates`. */
  readonly shown: Uint32Array;
  /** The step at which a unit's next state may run out. */
  readonly soonest: Int32Array;
  /** What a unit's level adds to its health and damage, as a factor. */
  private readonly rank: Float32Array;
  private readonly granted: (Art[] | undefined)[];
  /** A row for each unit, and a column for each state. */
  private readonly stacks: Uint8Array;
  private readonly until: Int32Array;
  private readonly effects: Effect[];
  /** The last holder of each exclusive state, by state and giver. */
  private readonly holders = new Map<string, { unit: number; serial: number }>();

  constructor(private readonly combat: Combat) {
    const { units, compendium } = combat;
    this.effects = compendium.effects;
    this.pace = units.column(Float32Array);
    this.power = units.column(Float32Array);
    this.haste = units.column(Float32Array);
    this.armour = units.column(Float32Array);
    this.threat = units.column(Float32Array);
    this.weight = units.column(Float32Array);
    this.damagePerS = units.column(Float32Array);
    this.healsPerS = units.column(Float32Array);
    this.isStunned = units.column(Uint8Array);
    this.shown = units.column(Uint32Array);
    this.soonest = units.column(Int32Array);
    this.rank = units.column(Float32Array);
    this.granted = Array.from({ length: units.capacity }, () => undefined);
    this.stacks = new Uint8Array(units.capacity * this.effects.length);
    this.until = new Int32Array(this.stacks.length);
  }

  /** For a new unit. */
  begin(unit: number, rank: number): void {
    this.stacks.fill(0, unit * this.effects.length, (unit + 1) * this.effects.length);
    this.rank[unit] = rank;
    this.reckon(unit);
  }

  stacksOf(unit: number, state: number): number {
    return this.stacks[unit * this.effects.length + state];
  }

  /** The step at which it runs out. */
  endOf(unit: number, state: number): number {
    return this.until[unit * this.effects.length + state];
  }

  grantsOf(unit: number): Art[] | undefined {
    return this.granted[unit];
  }

  /** Adds a stack, and starts the state's time afresh. */
  give(unit: number, state: number, giver = -1): void {
    const { seconds, isExclusive } = this.effects[state];
    if (isExclusive) this.handOver(unit, state, giver);
    const until = seconds > 0 ? this.combat.now + stepsIn(seconds) : FOR_GOOD;
    this.hold(unit, state, until, this.stacksOf(unit, state) + 1);
  }

  /** Has a unit hold at least so many stacks, until at least that step. */
  hold(unit: number, state: number, until: number, stacks = 1): void {
    const at = unit * this.effects.length + state;
    const had = this.stacks[at];
    if (had === 0 || until > this.until[at]) this.until[at] = until;
    const wanted = Math.min(stacks, this.effects[state].stacks);
    if (wanted <= had) return;
    this.stacks[at] = wanted;
    this.reckon(unit);
  }

  take(unit: number, state: number): void {
    if (this.stacksOf(unit, state) === 0) return;
    this.stacks[unit * this.effects.length + state] = 0;
    this.reckon(unit);
  }

  /** Ends every state that would have run out by itself. */
  cleanse(unit: number): void {
    this.reckon(unit, FOR_GOOD - 1);
  }

  /** Drops what has run out by a step, and adds up the rest. */
  reckon(unit: number, step = this.combat.now): void {
    const { effects, stacks, until, combat } = this;
    const { row } = combat.breedOf(unit);
    let [pace, power, haste, vigour, threat, weight] = [1, 1, 1, 1, 1, 1];
    let [armour, damagePerS, healsPerS, shown, stuns, soonest] = [row.armour, 0, 0, 0, 0, FOR_GOOD];
    let granted: Art[] | undefined;
    for (let state = 0, at = unit * effects.length; state < effects.length; state++, at++) {
      if (stacks[at] === 0) continue;
      if (until[at] <= step) {
        stacks[at] = 0;
        continue;
      }
      const count = stacks[at];
      const effect = effects[state];
      pace += count * effect.pace;
      power += count * effect.power;
      haste += count * effect.haste;
      vigour += count * effect.vigour;
      threat += count * effect.threat;
      weight += count * effect.weight;
      armour += count * effect.armour;
      damagePerS += count * effect.damagePerS;
      healsPerS += count * effect.healsPerS;
      shown |= effect.shownBit;
      if (effect.stuns) stuns = 1;
      if (effect.grants) (granted ??= []).push(effect.grants);
      if (until[at] < soonest) soonest = until[at];
    }
    this.pace[unit] = Math.max(LEAST_SHARE, pace);
    this.power[unit] = Math.max(LEAST_SHARE, power) * this.rank[unit];
    this.haste[unit] = Math.max(LEAST_SHARE, haste);
    this.threat[unit] = Math.max(LEAST_SHARE, threat) * row.threat;
    this.weight[unit] = Math.max(LEAST_SHARE, weight) * row.weight;
    this.armour[unit] = Math.min(MOST_ARMOUR, armour);
    this.damagePerS[unit] = damagePerS;
    this.healsPerS[unit] = healsPerS;
    this.isStunned[unit] = stuns;
    this.shown[unit] = shown;
    this.soonest[unit] = soonest;
    this.granted[unit] = granted;
    combat.setFullHealth(unit, row.health * Math.max(LEAST_SHARE, vigour) * this.rank[unit]);
    if (stuns) combat.shake(unit);
  }

  private handOver(unit: number, state: number, giver: number): void {
    const { serial } = this.combat.units;
    const key = `${state} ${giver}`;
    const last = this.holders.get(key);
    if (last && last.unit !== unit && serial[last.unit] === last.serial) this.take(last.unit, state);
    this.holders.set(key, { unit, serial: serial[unit] });
  }
}
