import { length } from '../../kit/sim/exact-math.ts';
import type { Points } from '../format/features.ts';
import type { Solids } from './solids.ts';
import { canStep } from './walk.ts';

const CELL_M = 2;
const UNREACHED = -1;
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

/** Where one can get on foot from a point, and back again, with no jumping or swimming. */
export class Reachable {
  /** Whether the way is open all the way out to the radius. */
  readonly escapes: boolean = false;
  private readonly half: number;
  private readonly side: number;
  /** For each cell, the number of steps to it. */
  private readonly steps: Int32Array;

  constructor(
    private readonly solids: Solids,
    private readonly from: { x: number; y: number },
    radiusM: number,
  ) {
    const half = (this.half = Math.ceil(radiusM / CELL_M));
    const side = (this.side = 2 * half + 1);
    const { widthM, heightM } = solids.ground.header;
    const steps = (this.steps = new Int32Array(side * side).fill(UNREACHED));
    const queue = new Int32Array(side * side);
    queue[0] = half * side + half;
    steps[queue[0]] = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      const x = this.xOf(cell);
      const y = this.yOf(cell);
      if (length(x - from.x, y - from.y) > radiusM - 2 * CELL_M) {
        this.escapes = true;
        continue;
      }
      for (let way = 0; way < 4; way++) {
        const next = cell + STEP_X[way] + STEP_Y[way] * side;
        const toX = x + STEP_X[way] * CELL_M;
        const toY = y + STEP_Y[way] * CELL_M;
        if (
          steps[next] !== UNREACHED ||
          toX < CELL_M ||
          toY < CELL_M ||
          toX > widthM - CELL_M ||
          toY > heightM - CELL_M
        )
          continue;
        if (!canStep(solids, x, y, toX, toY) || !canStep(solids, toX, toY, x, y)) continue;
        steps[next] = steps[cell] + 1;
        queue[tail++] = next;
      }
    }
  }

  /** The reachable point that stands for x, y, with the length of a walk to it along the grid. */
  at(x: number, y: number): { x: number; y: number; walkM: number } | undefined {
    const cell = this.cellAt(x, y);
    return cell === UNREACHED
      ? undefined
      : { x: this.xOf(cell), y: this.yOf(cell), walkM: this.steps[cell] * CELL_M };
  }

  /** Points a step apart, from x, y back to the start. */
  wayBack(x: number, y: number): Points | undefined {
    let cell = this.cellAt(x, y);
    if (cell === UNREACHED) return undefined;
    const points = [this.xOf(cell), this.yOf(cell)];
    while (this.steps[cell] > 0) {
      const [fromX, fromY] = points.slice(-2);
      const nearer = this.steps[cell] - 1;
      const away = (next: number) => length(this.xOf(next) - this.from.x, this.yOf(next) - this.from.y);
      [cell] = [cell + 1, cell - 1, cell + this.side, cell - this.side]
        .filter(
          (next) =>
            this.steps[next] === nearer && canStep(this.solids, fromX, fromY, this.xOf(next), this.yOf(next)),
        )
        .sort((a, b) => away(a) - away(b));
      points.push(this.xOf(cell), this.yOf(cell));
    }
    return points;
  }

  private cellAt(x: number, y: number): number {
    const column = Math.round((x - this.from.x) / CELL_M) + this.half;
    const row = Math.round((y - this.from.y) / CELL_M) + this.half;
    if (column < 0 || row < 0 || column >= this.side || row >= this.side) return UNREACHED;
    const cell = row * this.side + column;
    return this.steps[cell] === UNREACHED ? UNREACHED : cell;
  }

  private xOf(cell: number): number {
    return this.from.x + ((cell % this.side) - this.half) * CELL_M;
  }

  private yOf(cell: number): number {
    return this.from.y + (Math.floor(cell / this.side) - this.half) * CELL_M;
  }
}
