import { length } from '../../sim/exact-math.ts';
import type { TerrainOptions, XY } from './options.ts';

/** Naismith's rule: a climb takes as long as eight times its height on the level. */
const naismith = (grade: number) => 1 + 8 * Math.max(0, grade);
const PIECE = 0.5;

/** The ground, measured in cells: sample `row * columns + column` is at `column`, `row`. */
export class Surface {
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  readonly origin: XY;
  readonly slope: (grade: number, steepness: number) => number;
  /** The time that a cell takes on the level. */
  readonly slowness: Float32Array;
  readonly heights: Float32Array;
  readonly steepness: Float32Array;
  readonly blocked: Uint8Array;
  readonly leastSlowness: number = Infinity;
  readonly leastSlopeFactor: number = Infinity;

  constructor({
    columns,
    rows,
    cellSize,
    origin = [0, 0],
    speeds,
    heights,
    slope = naismith,
  }: TerrainOptions) {
    const count = columns * rows;
    this.columns = columns;
    this.rows = rows;
    this.cellSize = cellSize;
    this.origin = [origin[0], origin[1]];
    this.slope = slope;
    this.slowness = new Float32Array(count);
    this.heights = new Float32Array(count);
    this.steepness = new Float32Array(count);
    this.blocked = new Uint8Array(count);
    for (let i = 0; i < count; i++) {
      if (heights) this.heights[i] = heights[i] / cellSize;
      if (speeds[i] === 0) this.blocked[i] = 1;
      // The open ground beside a blocked square keeps its own speed right up to it.
      this.slowness[i] = cellSize / (speeds[i] || this.speedAbout(speeds, i));
      if (speeds[i] > 0) this.leastSlowness = Math.min(this.leastSlowness, this.slowness[i]);
    }
    if (heights) this.measureSteepness();
    for (let percent = -200; percent <= 200; percent++) {
      const factor = slope(percent / 100, 0);
      if (!(factor > 0))
        throw new RangeError(`slope must give more than 0, but slope(${percent / 100}, 0) is ${factor}.`);
      if (heights || percent === 0) this.leastSlopeFactor = Math.min(this.leastSlopeFactor, factor);
    }
  }

  toCells([x, y]: XY): [number, number] {
    return [(x - this.origin[0]) / this.cellSize, (y - this.origin[1]) / this.cellSize];
  }

  fromCells(x: number, y: number): [number, number] {
    return [this.origin[0] + x * this.cellSize, this.origin[1] + y * this.cellSize];
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x <= this.columns - 1 && y <= this.rows - 1;
  }

  nearest(x: number, y: number): number {
    return ((y + 0.5) | 0) * this.columns + ((x + 0.5) | 0);
  }

  isOpen(x: number, y: number): boolean {
    return this.holds(x, y) && !this.blocked[this.nearest(x, y)];
  }

  between(values: Float32Array, x: number, y: number): number {
    const { columns } = this;
    const column = Math.min(x | 0, columns - 2);
    const row = Math.min(y | 0, this.rows - 2);
    const at = row * columns + column;
    const south = values[at] + (x - column) * (values[at + 1] - values[at]);
    const north = values[at + columns] + (x - column) * (values[at + columns + 1] - values[at + columns]);
    return south + (y - row) * (north - south);
  }

  /** The time that a straight line takes, barriers aside. */
  time(fromX: number, fromY: number, toX: number, toY: number): number {
    const whole = length(toX - fromX, toY - fromY);
    const pieces = Math.ceil(whole / PIECE);
    const east = (toX - fromX) / pieces;
    const north = (toY - fromY) / pieces;
    const run = whole / pieces;
    let z = this.between(this.heights, fromX, fromY);
    let time = 0;
    for (let piece = 0.5; piece < pieces; piece++) {
      const x = fromX + piece * east;
      const y = fromY + piece * north;
      const next = this.between(this.heights, x + east / 2, y + north / 2);
      const factor = this.slope((next - z) / run, this.between(this.steepness, x, y));
      time += run * this.between(this.slowness, x, y) * factor;
      z = next;
    }
    return time;
  }

  /** The sum of the rises along a straight line. */
  climb(fromX: number, fromY: number, toX: number, toY: number): number {
    const pieces = Math.ceil(length(toX - fromX, toY - fromY));
    let z = this.between(this.heights, fromX, fromY);
    let climb = 0;
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      const next = this.between(this.heights, fromX + share * (toX - fromX), fromY + share * (toY - fromY));
      climb += Math.max(0, next - z);
      z = next;
    }
    return climb;
  }

  private speedAbout(speeds: ArrayLike<number>, sample: number): number {
    const { columns, rows } = this;
    const column = sample % columns;
    const row = (sample - column) / columns;
    let sum = 0;
    let open = 0;
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        sum += speeds[y * columns + x];
        if (speeds[y * columns + x] > 0) open++;
      }
    }
    return open > 0 ? sum / open : 1;
  }

  private measureSteepness(): void {
    const { columns, rows, heights } = this;
    for (let row = 0, at = 0; row < rows; row++) {
      const down = row > 0 ? 1 : 0;
      const up = row < rows - 1 ? 1 : 0;
      for (let column = 0; column < columns; column++, at++) {
        const left = column > 0 ? 1 : 0;
        const right = column < columns - 1 ? 1 : 0;
        this.steepness[at] = length(
          (heights[at + right] - heights[at - left]) / (left + right),
          (heights[at + up * columns] - heights[at - down * columns]) / (up + down),
        );
      }
    }
  }
}
