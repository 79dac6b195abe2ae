import type { DebugShape } from '../debug-shapes.ts';
import { requireFinite, requireNotNegative, requirePositive, requireWhole } from '../sim/arguments.ts';
import { decodeGrid, encodeGrid, MOST_CELLS_A_SIDE } from './codec.ts';
import { Mesher } from './mesher.ts';
import { traceOutline } from './outline.ts';
import type { FogMesh } from './quads.ts';
import { edgesUpTo, HIDDEN_ROW, stamp, UNITS_PER_CELL, type Grid } from './rows.ts';
import { fogShapes } from './shapes.ts';

export type { FogMesh };

export interface FogOptions {
  columns: number;
  rows: number;
  /** In your own units. The fog covers 0, 0 to `columns * cellSize`, `rows * cellSize`. */
  cellSize: number;
}

/** Forgives the rounding in a place that was worked out from the cell size. */
const SLACK_UNITS = 1e-6;

/** Fog of war: a grid that starts hidden, and in which circles are revealed. */
export class Fog {
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  private readonly grid: Grid;
  private revealedUnits = 0;
  private mesher: Mesher | undefined;

  constructor(options: FogOptions) {
    const { columns, rows, cellSize } = { ...options };
    requireWhole('columns', columns, 1, MOST_CELLS_A_SIDE);
    requireWhole('rows', rows, 1, MOST_CELLS_A_SIDE);
    requirePositive('cellSize', cellSize);
    this.columns = columns;
    this.rows = rows;
    this.cellSize = cellSize;
    this.grid = {
      rows: Array.from({ length: rows }, () => HIDDEN_ROW),
      width: columns * UNITS_PER_CELL,
      cellSize,
    };
  }

  /** Reads what `toBytes` wrote. */
  static fromBytes(bytes: Uint8Array): Fog {
    return Fog.fromGrid(decodeGrid(bytes));
  }

  private static fromGrid({ rows, width, cellSize }: Grid): Fog {
    const fog = new Fog({ columns: width / UNITS_PER_CELL, rows: rows.length, cellSize });
    for (const [index, row] of rows.entries()) {
      if (row.length > 0) fog.grid.rows[index] = [...row];
      for (let edge = 0; edge < row.length; edge += 2) fog.revealedUnits += row[edge + 1] - row[edge];
    }
    return fog;
  }

  get revealedArea(): number {
    return this.areaOf(this.revealedUnits);
  }

  /** Reveals a circle, which may lie partly or wholly off the grid. Returns the area that was hidden until now. */
  reveal(x: number, y: number, radius: number): number {
    requireFinite('x', x);
    requireFinite('y', y);
    requireNotNegative('radius', radius);
    if (radius === 0) return 0;
    const { cellSize } = this;
    const first = Math.max(0, Math.ceil((y - radius) / cellSize - 0.5));
    const last = Math.min(this.rows - 1, Math.floor((y + radius) / cellSize - 0.5));
    if (first > last) return 0;
    const gained = stamp(this.grid, x / cellSize, y / cellSize, radius / cellSize, first | 0, last | 0);
    if (gained > 0) this.mesher?.touch(first, last);
    this.revealedUnits += gained;
    return this.areaOf(gained);
  }

  /** Points off the grid are never revealed. */
  isRevealed(x: number, y: number): boolean {
    requireFinite('x', x);
    requireFinite('y', y);
    const row = this.grid.rows[Math.floor(y / this.cellSize)];
    return (
      row !== undefined &&
      x >= 0 &&
      edgesUpTo(row, (x / this.cellSize) * UNITS_PER_CELL + SLACK_UNITS) % 2 === 1
    );
  }

  /** Triangles that cover the hidden area. The arrays are the fog's own, and last until the next `reveal`. */
  mesh(): FogMesh {
    return (this.mesher ??= new Mesher(this.grid)).mesh();
  }

  /** Closed rings of x, y pairs around the revealed area, to be filled by the even-odd rule. */
  outline(): number[][] {
    return traceOutline(this.grid);
  }

  /** The hidden area, its triangles and its edge. */
  debugShapes(): DebugShape[] {
    return fogShapes(this.columns * this.cellSize, this.rows * this.cellSize, this.mesh(), this.outline());
  }

  clone(): Fog {
    return Fog.fromGrid(this.grid);
  }

  toBytes(): Uint8Array {
    return encodeGrid(this.grid);
  }

  private areaOf(units: number): number {
    return (units / UNITS_PER_CELL) * this.cellSize * this.cellSize;
  }
}
