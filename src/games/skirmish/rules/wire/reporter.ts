import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Combat } from '../combat/combat.ts';
import { Blows } from '../events.ts';
import { TEAMS } from '../teams.ts';
import {
  AMOUNT_SCALE,
  ByteWriter,
  CHANGE,
  FULL_HEALTH,
  hasPlace,
  THROWN,
  UNITS_A_METRE,
  UNITS_A_TURN,
} from './format.ts';

/** The other players' team is seen only this near to one of a team's own. Monsters and buildings are no secret. */
export const SIGHT_M = 40;
/** One who is in sight stays so for this much farther, and does not flicker at the edge. */
const LINGER_M = 4;
const PLAYERS = [TEAMS.indexOf('blue'), TEAMS.indexOf('red')];

/** What is kept of each unit. */
const [X, Y, HEADING, HEALTH, ACTIVITY, STATES, TEAM, SEAT, KIND, FIELDS] = Array(10).keys();
const NOTHING = new Int32Array(FIELDS);
const EVERYTHING = CHANGE.gone - 1;

/** Writes the frames for one team: only what it can see, and only what has changed. */
export class Reporter {
  /** The serial of the unit that the team knows at each index, or 0. */
  private readonly known: Uint32Array;
  private readonly told: Int32Array;
  private readonly now = new Int32Array(FIELDS);
  private readonly blows: Blows;
  private readonly writer = new ByteWriter();
  private step = 0;

  constructor(
    private readonly combat: Combat,
    private readonly team: number,
  ) {
    const { capacity } = combat.units;
    this.known = new Uint32Array(capacity);
    this.told = new Int32Array(FIELDS * capacity);
    this.blows = new Blows(4 * capacity);
    this.frame();
  }

  /** Whether the team has been told of a unit. */
  knows(unit: number): boolean {
    return unit >= 0 && this.known[unit] > 0;
  }

  /** Call it after each step. It keeps the blows that were given or taken by someone in sight. */
  hear({ count, kind, unit, target, ability, amount, x, y }: Blows): void {
    for (let i = 0; i < count; i++) {
      const by = this.knows(unit[i]) ? unit[i] : -1;
      const at = this.knows(target[i]) ? target[i] : -1;
      if (by >= 0 || at >= 0) this.blows.add(kind[i], by, at, ability[i], amount[i], x[i], y[i]);
    }
  }

  /** All that the frames so far have told, for one who has had none of them. */
  whole(): Uint8Array {
    const { writer, known, told, now } = this;
    writer.whole(this.step);
    for (let unit = 0, last = -1; unit < known.length; unit++) {
      if (known[unit] === 0) continue;
      now.set(told.subarray(FIELDS * unit, FIELDS * (unit + 1)));
      this.write(unit - last, EVERYTHING, NOTHING, 0);
      last = unit;
    }
    writer.whole(0);
    return writer.take();
  }

  frame(): Uint8Array {
    const { writer, known, told, now } = this;
    const { units } = this.combat;
    writer.whole((this.step = this.combat.now));
    for (let unit = 0, last = -1; unit < units.end; unit++) {
      const serial = units.has(unit) && this.sees(unit) ? units.serial[unit] : 0;
      if (serial === 0 && known[unit] === 0) continue;
      const at = FIELDS * unit;
      if (serial > 0) this.read(unit);
      const isNew = serial !== known[unit] || now[KIND] !== told[at + KIND];
      const changes = serial === 0 ? CHANGE.gone : isNew ? EVERYTHING : this.changesAt(at);
      if (changes === 0) continue;
      this.write(unit - last, changes, isNew ? NOTHING : told, isNew ? 0 : at);
      told.set(now, at);
      known[unit] = serial;
      last = unit;
    }
    writer.whole(0);
    this.writeBlows();
    return writer.take();
  }

  private sees(unit: number): boolean {
    const { units } = this.combat;
    const team = units.team[unit];
    if (team === this.team || !PLAYERS.includes(team) || units.speed[unit] === 0) return true;
    const count = units.near(units.x[unit], units.y[unit], SIGHT_M + (this.knows(unit) ? LINGER_M : 0));
    for (let i = 0; i < count; i++) if (units.team[units.found[i]] === this.team) return true;
    return false;
  }

  private read(unit: number): void {
    const { now, combat } = this;
    const { units } = combat;
    now[X] = Math.round(units.x[unit] * UNITS_A_METRE);
    now[Y] = Math.round(units.y[unit] * UNITS_A_METRE);
    now[HEADING] = Math.round((units.headingOf(unit) / TAU) * UNITS_A_TURN) & (UNITS_A_TURN - 1);
    now[HEALTH] = Math.ceil((FULL_HEALTH * Math.max(0, combat.health[unit])) / combat.fullHealth[unit]);
    now[ACTIVITY] = combat.activity[unit] + (combat.march.isThrown(unit) ? THROWN : 0);
    now[STATES] = combat.states.shown[unit];
    now[TEAM] = units.team[unit];
    now[SEAT] = combat.seatOf[unit] + 1;
    now[KIND] = units.kind[unit];
  }

  private changesAt(at: number): number {
    const { now, told } = this;
    return (
      (now[X] !== told[at + X] || now[Y] !== told[at + Y] ? CHANGE.moved : 0) |
      (now[HEADING] !== told[at + HEADING] ? CHANGE.turned : 0) |
      (now[HEALTH] !== told[at + HEALTH] ? CHANGE.health : 0) |
      (now[ACTIVITY] !== told[at + ACTIVITY] ? CHANGE.activity : 0) |
      (now[STATES] !== told[at + STATES] ? CHANGE.states : 0) |
      (now[TEAM] !== told[at + TEAM] || now[SEAT] !== told[at + SEAT] ? CHANGE.allegiance : 0)
    );
  }

  private write(skip: number, changes: number, before: Int32Array, at: number): void {
    const { writer, now } = this;
    writer.whole(skip);
    writer.whole(changes);
    if (changes & CHANGE.arrived) writer.whole(now[KIND]);
    if (changes & CHANGE.moved) {
      writer.signed(now[X] - before[at + X]);
      writer.signed(now[Y] - before[at + Y]);
    }
    if (changes & CHANGE.turned) writer.whole(now[HEADING]);
    if (changes & CHANGE.health) writer.whole(now[HEALTH]);
    if (changes & CHANGE.activity) writer.whole(now[ACTIVITY]);
    if (changes & CHANGE.states) writer.whole(now[STATES] >>> 0);
    if (changes & CHANGE.allegiance) {
      writer.whole(now[TEAM]);
      writer.whole(now[SEAT]);
    }
  }

  private writeBlows(): void {
    const { writer, blows } = this;
    for (let i = 0; i < blows.count; i++) {
      writer.whole(blows.kind[i]);
      writer.whole(blows.unit[i] + 1);
      writer.whole(blows.target[i] + 1);
      writer.whole(blows.ability[i] + 1);
      writer.signed(Math.round(blows.amount[i] * AMOUNT_SCALE));
      if (!hasPlace(blows.kind[i])) continue;
      writer.signed(Math.round(blows.x[i] * UNITS_A_METRE));
      writer.signed(Math.round(blows.y[i] * UNITS_A_METRE));
    }
    blows.count = 0;
  }
}
