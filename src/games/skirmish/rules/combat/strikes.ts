import { length } from '../../../../kit/sim/exact-math.ts';
import { BLOW } from '../events.ts';
import { areEnemies } from '../teams.ts';
import { STEP_S } from '../units.ts';
import type { Combat } from './combat.ts';
import { stepsIn, type Art } from './compendium.ts';

/** No missile is in the air for more steps than this. */
const LONGEST_FLIGHT = 127;
/** A shove that would move a unit less than this does not. */
const LEAST_THROW_M = 0.5;

/** All that is needed to land a blow, whatever has become of whoever dealt it. */
class Strike {
  art!: Art;
  unit = 0;
  team = 0;
  seat = 0;
  power = 0;
  target = 0;
  targetSerial = 0;
  fromX = 0;
  fromY = 0;
  x = 0;
  y = 0;
  /** In the list of those that land on one step, or of the spare ones. */
  next: Strike | undefined;
}

/** Blows and missiles, from their release to what they do. */
export class Strikes {
  /** By the step on which they land, round and round. */
  private readonly landing = Array.from<unknown, Strike | undefined>(
    { length: LONGEST_FLIGHT + 1 },
    () => undefined,
  );
  private spare: Strike | undefined;
  private readonly struck: Int32Array;

  constructor(private readonly combat: Combat) {
    this.struck = new Int32Array(combat.units.capacity);
  }

  /** Releases an ability at a unit, or with an area, at a place. */
  loose(unit: number, art: Art, target: number, x: number, y: number): void {
    const { combat } = this;
    const { units, now } = combat;
    const strike = this.spare ?? new Strike();
    this.spare = strike.next;
    strike.art = art;
    strike.unit = unit;
    strike.team = units.team[unit];
    strike.seat = combat.seatOf[unit];
    strike.power = combat.states.power[unit] * (1 + combat.rulebook.luck * (2 * combat.random.next() - 1));
    strike.target = art.areaM > 0 ? -1 : target;
    strike.targetSerial = target < 0 ? 0 : units.serial[target];
    strike.fromX = units.x[unit];
    strike.fromY = units.y[unit];
    strike.x = art.isAround ? strike.fromX : x;
    strike.y = art.isAround ? strike.fromY : y;
    if (!art.isFriendly) combat.foughtAt[unit] = now;
    if (art.isFatal) combat.expend(unit);
    if (art.flightMps === 0) return this.land(strike);
    const flightS = length(x - strike.fromX, y - strike.fromY) / art.flightMps;
    const steps = Math.min(LONGEST_FLIGHT, Math.max(1, stepsIn(flightS)));
    const slot = (now + steps) % this.landing.length;
    strike.next = this.landing[slot];
    this.landing[slot] = strike;
    combat.blows.add(BLOW.launch, unit, strike.target, art.index, steps * STEP_S, x, y);
  }

  step(): void {
    const slot = this.combat.now % this.landing.length;
    for (let strike = this.landing[slot]; strike; strike = this.landing[slot]) {
      this.landing[slot] = strike.next;
      this.land(strike);
    }
  }

  private land(strike: Strike): void {
    const { target } = strike;
    if (target < 0) this.burst(strike);
    else if (this.combat.units.serial[target] === strike.targetSerial)
      this.affect(strike, target, strike.fromX, strike.fromY);
    strike.next = this.spare;
    this.spare = strike;
  }

  private burst(strike: Strike): void {
    const { art, team, x, y, fromX, fromY } = strike;
    const { units, blows } = this.combat;
    blows.add(BLOW.burst, strike.unit, -1, art.index, art.areaM, x, y);
    // Thrown from a little short of the middle, so that whoever is right there flies away from the attacker.
    const back = Math.min(1, 1 / (length(x - fromX, y - fromY) || 1));
    const originX = x + (fromX - x) * back;
    const originY = y + (fromY - y) * back;
    for (let i = 0, count = units.near(x, y, art.areaM, this.struck); i < count; i++) {
      const other = this.struck[i];
      const isWalker = units.speed[other] > 0;
      if (art.isFriendly ? units.team[other] !== team || !isWalker : !areEnemies(team, units.team[other]))
        continue;
      if (art.kind === 'melee' && isWalker && !units.canStrike(strike.unit, other)) continue;
      this.affect(strike, other, originX, originY);
    }
  }

  private affect({ art, unit, seat, power }: Strike, target: number, fromX: number, fromY: number): void {
    const { combat } = this;
    const { states, units, isFit } = combat;
    if (!isFit[target]) return;
    if (!art.isFriendly) combat.blame(target, unit, seat);
    if (art.heals > 0) combat.heal(target, art.heals * power, unit, art.index);
    if (art.damage > 0)
      combat.harm(target, art.damage * power * (1 - states.armour[target]), unit, art.index);
    if (!isFit[target] || units.speed[target] === 0) return;
    for (const state of art.states) states.give(target, state, unit);
    const metres = art.knockBackM / states.weight[target];
    if (metres < LEAST_THROW_M || combat.march.isThrown(target)) return;
    combat.march.knockBack(target, fromX, fromY, metres);
    combat.shake(target);
    combat.blows.add(BLOW.thrown, unit, target, art.index, metres, fromX, fromY);
  }
}
