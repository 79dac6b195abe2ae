import { clamp } from '../../../kit/sim/exact-math.ts';

/** Units sorted into squares, each a linked list, so that a unit moves between them at no cost to the rest. */
export class Buckets {
  readonly columns: number;
  readonly rows: number;
  /** Each square's first unit, and each unit's next in its square. -1 ends a list. */
  readonly head: Int32Array;
  readonly next: Int32Array;
  private readonly before: Int32Array;
  private readonly squareOf: Int32Array;
  private readonly perM: number;

  constructor(widthM: number, heightM: number, sideM: number, capacity: number) {
    this.perM = 1 / sideM;
    this.columns = Math.floor(widthM / sideM) + 1;
    this.rows = Math.floor(heightM / sideM) + 1;
    this.head = new Int32Array(this.columns * this.rows).fill(-1);
    this.next = new Int32Array(capacity);
    this.before = new Int32Array(capacity);
    this.squareOf = new Int32Array(capacity).fill(-1);
  }

  column(x: number): number {
    return clamp(x * this.perM, 0, this.columns - 1) | 0;
  }

  row(y: number): number {
    return clamp(y * this.perM, 0, this.rows - 1) | 0;
  }

  put(unit: number, x: number, y: number): void {
    const square = this.row(y) * this.columns + this.column(x);
    if (square === this.squareOf[unit]) return;
    this.drop(unit);
    const second = this.head[square];
    if (second >= 0) this.before[second] = unit;
    this.next[unit] = second;
    this.before[unit] = -1;
    this.head[square] = unit;
    this.squareOf[unit] = square;
  }

  drop(unit: number): void {
    if (this.squareOf[unit] < 0) return;
    const before = this.before[unit];
    const after = this.next[unit];
    if (before >= 0) this.next[before] = after;
    else this.head[this.squareOf[unit]] = after;
    if (after >= 0) this.before[after] = before;
    this.squareOf[unit] = -1;
  }
}
