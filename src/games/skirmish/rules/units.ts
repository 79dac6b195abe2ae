import { atan2, cos, length, sin } from '../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../kit/sim/random.ts';
import { Buckets } from './buckets.ts';
import type { Field } from './field/field.ts';
import { areEnemies } from './teams.ts';

export const STEPS_PER_SECOND = 20;
export const STEP_S = 1 / STEPS_PER_SECOND;

/** Bodies larger than this are few, and are kept apart so that a search among the rest stays narrow. */
const SMALL_M = 0.5;
const SQUARE_M = 2;
const BULKY_SQUARE_M = 8;
/** How many cells are tried for a place that nobody has taken. */
const MOST_CELLS_TRIED = 600;

export interface NewUnit {
  /** Its row among the classes. Soldiers of one kind may take each other's slots. */
  kind: number;
  team: number;
  x: number;
  y: number;
  /** Radians clockwise from north. */
  heading?: number;
  radiusM: number;
  /** Metres a second. With 0 it is a structure, which stands just where it is put and is never moved. */
  speed: number;
  /** How far from its slot it may go to fight. */
  leewayM?: number;
}

/** Every body on the field, as a column for each property. A unit is an index, which is used again after it. */
export class Units {
  count = 0;
  /** No unit has this index or a higher one. */
  end = 0;
  /** 0 for a free index. No two units of a battle have the same. */
  readonly serial: Uint32Array;
  readonly kind: Uint16Array;
  readonly team: Uint8Array;
  readonly radiusM: Float32Array;
  readonly speed: Float32Array;
  readonly leewayM: Float32Array;

  /** Only `moveTo` changes these three. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly cell: Int32Array;
  /** The way that it looks, of length 1. */
  readonly faceX: Float32Array;
  readonly faceY: Float32Array;

  /** Combat sets these three: whom it is after or -1, the gap between their bodies that it fights at... */
  readonly target: Int32Array;
  readonly fightM: Float32Array;
  /** ...and the share of its speed that it has. At 0 it stands, and a formation does not wait for it. */
  readonly pace: Float32Array;

  /** What the last `near` found. */
  readonly found: Int32Array;
  private readonly takers: Int32Array;
  private readonly small: Buckets;
  private readonly bulky: Buckets;
  private bulkiestM = 0;
  private serials = 0;
  private readonly free: number[] = [];
  private readonly columns: { [index: number]: number }[] = [];

  constructor(
    readonly field: Field,
    readonly capacity: number,
  ) {
    this.serial = this.column(Uint32Array);
    this.kind = this.column(Uint16Array);
    this.team = this.column(Uint8Array);
    this.radiusM = this.column(Float32Array);
    this.speed = this.column(Float32Array);
    this.leewayM = this.column(Float32Array);
    this.x = this.column(Float64Array);
    this.y = this.column(Float64Array);
    this.cell = this.column(Int32Array);
    this.faceX = this.column(Float32Array);
    this.faceY = this.column(Float32Array);
    this.target = this.column(Int32Array);
    this.fightM = this.column(Float32Array);
    this.pace = this.column(Float32Array);
    this.found = new Int32Array(capacity);
    this.takers = new Int32Array(capacity);
    const [widthM, heightM] = [field.x, field.y].map((axis) => axis.reduce((a, b) => Math.max(a, b)));
    this.small = new Buckets(widthM, heightM, SQUARE_M, capacity);
    this.bulky = new Buckets(widthM, heightM, BULKY_SQUARE_M, capacity);
  }

  /** One more property, which is 0 for each new unit. */
  column<Column extends { [index: number]: number }>(Kind: new (length: number) => Column): Column {
    const column = new Kind(this.capacity);
    this.columns.push(column);
    return column;
  }

  /** Puts a walker at the nearest place with room for it. Gives -1 if the store is full, or it fits nowhere. */
  add({ kind, team, x, y, heading = 0, radiusM, speed, leewayM = 0 }: NewUnit): number {
    const place = speed > 0 ? this.vacancyNear(x, y, radiusM) : [x, y];
    if (this.count === this.capacity || !place) return -1;
    // An index rests for as long as there are others, so that whoever still names it sees that it has gone.
    const unit = this.end < this.capacity && this.free.length < 64 ? this.end++ : this.free.shift()!;
    this.count++;
    for (const column of this.columns) column[unit] = 0;
    this.serial[unit] = ++this.serials;
    this.kind[unit] = kind;
    this.team[unit] = team;
    this.radiusM[unit] = radiusM;
    this.speed[unit] = speed;
    this.leewayM[unit] = leewayM;
    this.faceX[unit] = sin(heading);
    this.faceY[unit] = cos(heading);
    this.target[unit] = -1;
    this.pace[unit] = 1;
    if (radiusM > SMALL_M) this.bulkiestM = Math.max(this.bulkiestM, radiusM);
    this.moveTo(unit, place[0], place[1]);
    return unit;
  }

  remove(unit: number): void {
    if (!this.has(unit)) return;
    this.bucketsOf(unit).drop(unit);
    this.serial[unit] = 0;
    this.count--;
    this.free.push(unit);
  }

  has(unit: number): boolean {
    return unit >= 0 && this.serial[unit] > 0;
  }

  /** Sets a body down, whatever is in the way. */
  moveTo(unit: number, x: number, y: number, cell = this.field.cellAt(x, y)): void {
    this.x[unit] = x;
    this.y[unit] = y;
    this.cell[unit] = cell;
    this.bucketsOf(unit).put(unit, x, y);
  }

  headingOf(unit: number): number {
    return atan2(this.faceX[unit], this.faceY[unit]);
  }

  areFoes(a: number, b: number): boolean {
    return areEnemies(this.team[a], this.team[b]);
  }

  /** Between their bodies, not their centres. */
  gapM(a: number, b: number): number {
    return length(this.x[a] - this.x[b], this.y[a] - this.y[b]) - this.radiusM[a] - this.radiusM[b];
  }

  canStrike(a: number, b: number): boolean {
    return this.isClear(a, b, 'canStrike');
  }

  canShoot(a: number, b: number): boolean {
    return this.isClear(a, b, 'canShoot');
  }

  /** Lists in `into` each unit whose body reaches into a circle, and says how many there are. */
  near(x: number, y: number, radiusM: number, into = this.found): number {
    const count = this.gather(this.small, SMALL_M, x, y, radiusM, into, 0);
    return this.bulkiestM > 0 ? this.gather(this.bulky, this.bulkiestM, x, y, radiusM, into, count) : count;
  }

  /** The place itself if a body can stand there, or else the nearest cell that is open and not taken. */
  vacancyNear(x: number, y: number, radiusM: number): [x: number, y: number] | undefined {
    const { field } = this;
    const { first, to } = field.graph;
    const asked = field.cellAt(x, y);
    const start = field.paths.nearestRoom(asked, radiusM);
    if (start < 0) return undefined;
    const isVacant = (atX: number, atY: number) => this.near(atX, atY, radiusM, this.takers) === 0;
    if (start === asked && isVacant(x, y)) return [x, y];
    const tried = new Set([start]);
    for (const cell of tried) {
      // A little off the centre, so that a crowd does not stand in rows.
      const atX = field.x[cell] + field.strideM * (hashUnit(cell, 0, 0) - 0.5);
      const atY = field.y[cell] + field.strideM * (hashUnit(cell, 1, 0) - 0.5);
      if (isVacant(atX, atY)) return [atX, atY];
      for (let edge = first[cell]; edge < first[cell + 1] && tried.size < MOST_CELLS_TRIED; edge++)
        if (field.mayStep(cell, to[edge], radiusM)) tried.add(to[edge]);
    }
    return [field.x[start], field.y[start]];
  }

  /** For a state hash. */
  state(): unknown {
    return [this.serial, this.x, this.y].map((column) => column.subarray(0, this.end));
  }

  /** A structure may stand on cells that it blocks, so a line to it ends at its side. */
  private isClear(a: number, b: number, test: 'canStrike' | 'canShoot'): boolean {
    const { x, y, speed, radiusM, field } = this;
    const east = x[b] - x[a];
    const north = y[b] - y[a];
    const apart = length(east, north);
    const from = speed[a] > 0 ? 0 : (radiusM[a] + 2 * field.strideM) / apart;
    const to = speed[b] > 0 ? 1 : 1 - (radiusM[b] + 2 * field.strideM) / apart;
    return (
      from >= to || field[test](x[a] + east * from, y[a] + north * from, x[a] + east * to, y[a] + north * to)
    );
  }

  private bucketsOf(unit: number): Buckets {
    return this.radiusM[unit] > SMALL_M ? this.bulky : this.small;
  }

  private gather(
    buckets: Buckets,
    largestM: number,
    atX: number,
    atY: number,
    withinM: number,
    into: Int32Array,
    count: number,
  ): number {
    const { x, y, radiusM } = this;
    const { head, next, columns } = buckets;
    const span = withinM + largestM;
    const west = buckets.column(atX - span);
    const east = buckets.column(atX + span);
    for (let row = buckets.row(atY - span), last = buckets.row(atY + span); row <= last; row++)
      for (let square = row * columns + west; square <= row * columns + east; square++)
        for (let unit = head[square]; unit >= 0; unit = next[unit]) {
          const offX = x[unit] - atX;
          const offY = y[unit] - atY;
          const reach = withinM + radiusM[unit];
          if (offX * offX + offY * offY < reach * reach) into[count++] = unit;
        }
    return count;
  }
}
