import { TAU } from '../../../../kit/sim/exact-math.ts';
import { Blows } from '../events.ts';
import {
  AMOUNT_SCALE,
  ByteReader,
  CHANGE,
  FULL_HEALTH,
  hasPlace,
  THROWN,
  UNITS_A_METRE,
  UNITS_A_TURN,
} from './format.ts';

/** The units as a player has been told of them. Indexes are the battle's own, as the board and blows use them. */
export class Sight {
  /** The battle's step at the latest frame. */
  step = 0;
  /** No unit has this index or a higher one. */
  end = 0;
  /** 0 where there is no unit in sight. It is new whenever an index is given to another, or one comes back in sight. */
  readonly serial: Uint32Array;
  /** Its row among the classes. */
  readonly kind: Uint16Array;
  readonly team: Uint8Array;
  /** Whose it is, or -1. */
  readonly seat: Int8Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Radians clockwise from north. */
  readonly heading: Float32Array;
  /** A share of full health. */
  readonly health: Float32Array;
  /** One of `ACTIVITY`. */
  readonly activity: Uint8Array;
  readonly isThrown: Uint8Array;
  /** A bit for each state that is shown. */
  readonly states: Uint32Array;
  /** Of the latest frame. One who has gone keeps its last values in the columns, but for `serial`. */
  readonly blows: Blows;
  private serials = 0;

  constructor(readonly capacity: number) {
    this.serial = new Uint32Array(capacity);
    this.kind = new Uint16Array(capacity);
    this.team = new Uint8Array(capacity);
    this.seat = new Int8Array(capacity);
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
    this.heading = new Float32Array(capacity);
    this.health = new Float32Array(capacity);
    this.activity = new Uint8Array(capacity);
    this.isThrown = new Uint8Array(capacity);
    this.states = new Uint32Array(capacity);
    this.blows = new Blows(4 * capacity);
  }

  /** Frames must come in order, with none missed. */
  apply(frame: Uint8Array): void {
    const reader = new ByteReader(frame);
    this.step = reader.whole();
    for (let unit = -1, skip = reader.whole(); skip > 0; skip = reader.whole())
      this.readUnit(reader, (unit += skip));
    this.blows.count = 0;
    while (!reader.isDone) {
      const kind = reader.whole();
      const [unit, target, ability] = [reader.whole() - 1, reader.whole() - 1, reader.whole() - 1];
      const amount = reader.signed() / AMOUNT_SCALE;
      const x = hasPlace(kind) ? reader.signed() / UNITS_A_METRE : this.x[target < 0 ? unit : target];
      const y = hasPlace(kind) ? reader.signed() / UNITS_A_METRE : this.y[target < 0 ? unit : target];
      this.blows.add(kind, unit, target, ability, amount, x, y);
    }
  }

  private readUnit(reader: ByteReader, unit: number): void {
    const changes = reader.whole();
    if (changes & CHANGE.gone) this.serial[unit] = 0;
    if (changes & CHANGE.arrived) {
      this.serial[unit] = ++this.serials;
      this.kind[unit] = reader.whole();
      this.x[unit] = this.y[unit] = 0;
      this.end = Math.max(this.end, unit + 1);
    }
    if (changes & CHANGE.moved) {
      this.x[unit] += reader.signed() / UNITS_A_METRE;
      this.y[unit] += reader.signed() / UNITS_A_METRE;
    }
    if (changes & CHANGE.turned) this.heading[unit] = (reader.whole() * TAU) / UNITS_A_TURN;
    if (changes & CHANGE.health) this.health[unit] = reader.whole() / FULL_HEALTH;
    if (changes & CHANGE.activity) {
      const activity = reader.whole();
      this.activity[unit] = activity % THROWN;
      this.isThrown[unit] = activity >= THROWN ? 1 : 0;
    }
    if (changes & CHANGE.states) this.states[unit] = reader.whole();
    if (changes & CHANGE.allegiance) {
      this.team[unit] = reader.whole();
      this.seat[unit] = reader.whole() - 1;
    }
  }
}
