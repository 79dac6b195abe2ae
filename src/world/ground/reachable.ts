import { length } from '../../kit/sim/exact-math.ts';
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
  /** The cells reached, the start first. */
  private readonly cells: Int32Array;
  /** For each cell, the way by which it was reached, which is open in both directions. */
  private readonly ways: Int8Array;

  /** `mayEnter` narrows the search to a part of the circle. */
  constructor(
    private readonly solids: Solids,
    private readonly from: { x: number; y: number },
    radiusM: number,
    mayEnter?: (x: number, y: number) => boolean,
  ) {
    const half = (this.half = Math.ceil(radiusM / CELL_M));
    const side = (this.side = 2 * half + 1);
    const { widthM, heightM } = solids.ground.header;
    const steps = (this.steps = new Int32Array(side * side).fill(UNREACHED));
    const ways = (this.ways = new Int8Array(side * side).fill(UNREACHED));
    const queue = new Int32Array(side * side);
    queue[0] = half * side + half;
    steps[queue[0]] = 0;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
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
          toY > heightM - CELL_M ||
          mayEnter?.(toX, toY) === false
        )
          continue;
        if (!canStep(solids, x, y, toX, toY) || !canStep(solids, toX, toY, x, y)) continue;
        steps[next] = steps[cell] + 1;
        ways[next] = way;
        queue[tail++] = next;
      }
    }
    this.cells = queue.subarray(0, tail);
  }

  /** The reachable point that stands for x, y, with the length of a walk to it along the grid. */
  at(x: number, y: number): { x: number; y: number; walkM: number } | undefined {
    const cell = this.cellAt(x, y);
    return cell === UNREACHED
      ? undefined
      : { x: this.xOf(cell), y: this.yOf(cell), walkM: this.steps[cell] * CELL_M };
  }

  /** The reachable points and the steps between them, for a router. Node 0 is the start. */
  graph(): { nodeCount: number; x: number[]; y: number[]; from: number[]; to: number[] } {
    const { cells, side, solids, ways } = this;
    const nodeOf = new Map(Array.from(cells, (cell, node) => [cell, node]));
    const x = Array.from(cells, (cell) => this.xOf(cell));
    const y = Array.from(cells, (cell) => this.yOf(cell));
    const from: number[] = [];
    const to: number[] = [];
    for (const [node, cell] of cells.entries()) {
      for (let way = 0; way < 4; way++) {
        const next = nodeOf.get(cell + STEP_X[way] + STEP_Y[way] * side);
        if (next === undefined) continue;
        const isKnown = ways[cells[next]] === way || ways[cell] === (way + 2) % 4;
        if (!isKnown && !canStep(solids, x[node], y[node], x[next], y[next])) continue;
        from.push(node);
        to.push(next);
      }
    }
    return { nodeCount: cells.length, x, y, from, to };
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
