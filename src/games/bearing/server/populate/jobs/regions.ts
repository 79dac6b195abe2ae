import { length } from '../../../../../kit/sim/exact-math.ts';
import type { LandHeader } from '../../../../../world/format/land.ts';
import { tileIndex, tileSize, type Tile } from '../../../../../world/format/tile.ts';
import type { Point } from '../../../../../world/generate/polyline.ts';
import { ring } from '../camp-site.ts';
import { passableCells } from './passable.ts';

export const NO_REGION = -1;
const CELL_M = 2;
/** Nearer than the first open cell on the far side of any wall. */
const LINK_M = 2.2;
/** A smaller region is a yard or a ledge that the careful cells have cut off from the land about it. */
const ROOMY_CELLS = 5000;
const SEARCH_RINGS_M = [0, 3, 6, 10, 16, 25, 40, 60, 90, 130];

/**
 * The parts of the land that hang together on foot. Fine ground for a whole island would take minutes, so they
 * are found on careful 2 m cells, kept as runs along each row, and joined by union-find.
 */
export class Regions {
  private readonly side: number;
  private readonly cellM: number;
  /** For each tile: the first run of each row, and one past the last. */
  private readonly rows = new Map<number, Int32Array>();
  private readonly from: number[] = [];
  private readonly to: number[] = [];
  private readonly parent: number[] = [];
  private readonly size: number[] = [];

  constructor(private readonly header: LandHeader) {
    this.side = Math.round(tileSize(header, 0) / CELL_M);
    this.cellM = tileSize(header, 0) / this.side;
  }

  /** Tiles must come in rows from the south-west. */
  add(tile: Tile): void {
    const { side, cellM, header, from, to } = this;
    const lattice = {
      west: tile.box.west + cellM / 2,
      south: tile.box.south + cellM / 2,
      stepM: cellM,
      samples: side,
    };
    const cells = passableCells(header, tile, lattice);
    const west = this.rows.get(tileIndex(header, 0, tile.column - 1, tile.row));
    const south = this.rows.get(tileIndex(header, 0, tile.column, tile.row - 1));
    const rows = new Int32Array(side + 1).fill(from.length);
    for (let row = 0; row < side; row++) {
      this.addRuns(cells.subarray(row * side, (row + 1) * side));
      rows[row + 1] = from.length;
      if (row > 0) this.joinRows(rows, row - 1, rows, row);
      else if (south) this.joinRows(south, side - 1, rows, 0);
      const meetsWest = west && west[row + 1] > west[row] && to[west[row + 1] - 1] === side;
      if (meetsWest && from[rows[row]] === 0) this.join(west[row + 1] - 1, rows[row]);
    }
    this.rows.set(tileIndex(header, 0, tile.column, tile.row), rows);
  }

  /** The region of the nearest open cell, if that is a stride away. It holds once all tiles are added. */
  at(x: number, y: number): number {
    const [across, up] = [x / this.cellM - 0.5, y / this.cellM - 0.5];
    let [nearest, gap] = [NO_REGION, LINK_M / this.cellM];
    for (let row = Math.floor(up); row <= Math.floor(up) + 1; row++) {
      for (let column = Math.floor(across); column <= Math.floor(across) + 1; column++) {
        const apart = length(column - across, row - up);
        const run = apart < gap ? this.runAt(column, row) : NO_REGION;
        if (run !== NO_REGION) [nearest, gap] = [run, apart];
      }
    }
    return nearest === NO_REGION ? NO_REGION : this.rootOf(nearest);
  }

  /** The region that somebody who stands at a point walks out into. */
  around(point: Point): number {
    let [best, most] = [NO_REGION, 0];
    for (const radiusM of SEARCH_RINGS_M) {
      for (const { x, y } of ring(point, radiusM, 16)) {
        const region = this.at(x, y);
        if (region !== NO_REGION && this.size[region] > most) [best, most] = [region, this.size[region]];
      }
      if (most >= ROOMY_CELLS && radiusM >= 10) break;
    }
    return best;
  }

  private addRuns(cells: Uint8Array): void {
    for (let start = cells.indexOf(1); start >= 0;) {
      const shut = cells.indexOf(0, start);
      const end = shut < 0 ? cells.length : shut;
      this.parent.push(this.from.length);
      this.from.push(start);
      this.to.push(end);
      this.size.push(end - start);
      start = cells.indexOf(1, end);
    }
  }

  private joinRows(lower: Int32Array, lowerRow: number, upper: Int32Array, upperRow: number): void {
    const { from, to } = this;
    for (let a = lower[lowerRow], b = upper[upperRow]; a < lower[lowerRow + 1] && b < upper[upperRow + 1];) {
      if (from[a] < to[b] && from[b] < to[a]) this.join(a, b);
      if (to[a] < to[b]) a++;
      else b++;
    }
  }

  private join(a: number, b: number): void {
    const [one, other] = [this.rootOf(a), this.rootOf(b)];
    if (one === other) return;
    const root = this.size[one] >= this.size[other] ? one : other;
    this.parent[one + other - root] = root;
    this.size[root] = this.size[one] + this.size[other];
  }

  private rootOf(run: number): number {
    const { parent } = this;
    while (parent[run] !== run) run = parent[run] = parent[parent[run]];
    return run;
  }

  private runAt(column: number, row: number): number {
    const { side } = this;
    const rows = this.rows.get(tileIndex(this.header, 0, Math.floor(column / side), Math.floor(row / side)));
    if (!rows) return NO_REGION;
    for (let run = rows[row % side]; run < rows[(row % side) + 1]; run++) {
      if (column % side < this.to[run]) return column % side >= this.from[run] ? run : NO_REGION;
    }
    return NO_REGION;
  }
}
