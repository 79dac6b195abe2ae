/** The only part of the rules that knows of hexes: it turns a map's rows into a graph. */
import { clamp, length } from '../../../../kit/sim/exact-math.ts';
import type { CellGraph } from './cell-graph.ts';
import {
  GROUND_OF_SYMBOL,
  GROUNDS,
  LEVEL_M,
  LEVEL_SYMBOLS,
  LOW,
  MOST_LEVELS_A_STEP,
  OPEN,
  SOLID,
  type Ground,
} from './grounds.ts';
import { PROP_RADII_M, type Terrain } from './map.ts';

/** Between the centres of neighbours. */
export const CELL_M = 1.5;
export const ROW_M = (CELL_M * Math.sqrt(3)) / 2;
/** How much longer a step takes for each level that it climbs. */
const CLIMB_COST = 0.12;
/** A thinner prop stops nobody. */
const STOUT_M = 0.5;
/** A prop closes the cells whose centres are this near to its side. */
const BERTH_M = 0.2;

/** Cells are numbered along each row of the map's text, from its top left. x runs east, and y north. */
export class HexGrid {
  readonly columns: number;
  readonly rows: number;
  readonly count: number;
  readonly widthM: number;
  readonly heightM: number;

  constructor(private readonly map: Terrain) {
    this.columns = map.ground[0].length;
    this.rows = map.ground.length;
    this.count = this.columns * this.rows;
    this.widthM = (this.columns - 0.5) * CELL_M;
    this.heightM = (this.rows - 1) * ROW_M;
  }

  columnOf = (cell: number): number => cell % this.columns;
  rowOf = (cell: number): number => Math.floor(cell / this.columns);
  xOf = (cell: number): number => (this.columnOf(cell) + (this.rowOf(cell) & 1) / 2) * CELL_M;
  yOf = (cell: number): number => this.heightM - this.rowOf(cell) * ROW_M;
  heightOf = (cell: number): number => this.levelOf(cell) * LEVEL_M;

  groundOf(cell: number): Ground {
    return GROUND_OF_SYMBOL.get(this.map.ground[this.rowOf(cell)][this.columnOf(cell)])!;
  }

  levelOf(cell: number): number {
    const { levels } = this.map;
    return levels ? LEVEL_SYMBOLS.indexOf(levels[this.rowOf(cell)][this.columnOf(cell)]) : 0;
  }

  isCliff(cell: number, neighbour: number): boolean {
    return Math.abs(this.levelOf(cell) - this.levelOf(neighbour)) > MOST_LEVELS_A_STEP;
  }

  /** The cell whose centre is nearest, also for a point off the map. */
  cellAt(x: number, y: number): number {
    const { columns } = this;
    const down = clamp((this.heightM - y) * (1 / ROW_M), 0, this.rows - 1.000001);
    const across = clamp(x * (1 / CELL_M), 0, columns - 0.500001);
    const row = down | 0;
    const shift = (row & 1) * 0.5;
    const upper = (across - shift + 0.5) | 0;
    const lower = (across + shift) | 0;
    const offUpper = across - shift - upper;
    const offLower = across - 0.5 + shift - lower;
    const below = down - row;
    const isUpper = offUpper * offUpper - offLower * offLower <= 0.75 - 1.5 * below;
    return isUpper ? row * columns + upper : (row + 1) * columns + lower;
  }

  neighboursOf(cell: number): number[] {
    const [column, row] = [this.columnOf(cell), this.rowOf(cell)];
    const west = column - 1 + (row & 1);
    const found: number[] = [];
    const add = (c: number, r: number) =>
      c >= 0 && c < this.columns && r >= 0 && r < this.rows && found.push(r * this.columns + c);
    add(column + 1, row);
    add(west + 1, row + 1);
    add(west, row + 1);
    add(column - 1, row);
    add(west, row - 1);
    add(west + 1, row - 1);
    return found;
  }

  private cellsUnderProps(): number[] {
    return (this.map.props ?? []).flatMap(({ kind, x, y, scale }) => {
      const radiusM = scale * PROP_RADII_M[kind];
      if (radiusM < STOUT_M) return [];
      const under = new Set([this.cellAt(x, y)]);
      for (const cell of under)
        for (const next of this.neighboursOf(cell))
          if (length(this.xOf(next) - x, this.yOf(next) - y) <= radiusM + BERTH_M) under.add(next);
      return [...under];
    });
  }

  toGraph(): CellGraph {
    const cells = Array.from({ length: this.count }, (_, cell) => cell);
    const grounds = cells.map((cell) => GROUNDS[this.groundOf(cell)]);
    const levels = cells.map((cell) => this.levelOf(cell));
    const neighbours = cells.map((cell) => this.neighboursOf(cell));
    const isInside = (cell: number) =>
      this.columnOf(cell) % (this.columns - 1) > 0 && this.rowOf(cell) % (this.rows - 1) > 0;
    const form = Uint8Array.from(cells, (cell) => (isInside(cell) ? grounds[cell].form : SOLID));
    for (const cell of this.cellsUnderProps()) if (form[cell] === OPEN) form[cell] = LOW;
    const first = new Int32Array(this.count + 1);
    for (const cell of cells) first[cell + 1] = first[cell] + neighbours[cell].length;
    const to = new Int32Array(first[this.count]);
    const seconds = new Float64Array(to.length).fill(Infinity);
    for (const cell of cells) {
      to.set(neighbours[cell], first[cell]);
      for (let edge = first[cell]; edge < first[cell + 1]; edge++) {
        const next = to[edge];
        const climb = levels[next] - levels[cell];
        if (form[cell] !== OPEN || form[next] !== OPEN || Math.abs(climb) > MOST_LEVELS_A_STEP) continue;
        const level = CELL_M / 2 / grounds[cell].pace + CELL_M / 2 / grounds[next].pace;
        seconds[edge] = level * (1 + CLIMB_COST * Math.max(0, climb));
      }
    }
    return {
      x: Float64Array.from(cells, this.xOf),
      y: Float64Array.from(cells, this.yOf),
      height: Float32Array.from(levels, (level) => level * LEVEL_M),
      form,
      first,
      to,
      seconds,
      spacingM: CELL_M,
      locator: this,
    };
  }
}
