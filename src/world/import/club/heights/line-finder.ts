import type { Points } from '../../../format/features.ts';
import { boxOfPaths } from '../items.ts';

export interface Hit {
  line: number;
  distance: number;
  /** Of the angle at which it is met: positive when the ray comes from the line's left. */
  sine: number;
}

/** Casts rays among many lines of short segments. */
export class LineFinder {
  private readonly west: number;
  private readonly south: number;
  private readonly columns: number;
  private readonly rows: number;
  /** For each cell, pairs of a line and the offset of a segment's first point. */
  private readonly cells: (number[] | undefined)[];

  constructor(
    private readonly lines: Points[],
    private readonly cellM: number,
  ) {
    const { west, south, east, north } = boxOfPaths(lines);
    [this.west, this.south] = [west, south];
    this.columns = Math.floor((east - west) / cellM) + 1;
    this.rows = Math.floor((north - south) / cellM) + 1;
    this.cells = Array.from({ length: this.columns * this.rows });
    const cellOf = (metres: number) => Math.floor(metres / cellM);
    for (const [line, p] of lines.entries()) {
      for (let i = 0; i + 2 < p.length; i += 2) {
        for (
          let row = cellOf(Math.min(p[i + 1], p[i + 3]) - south);
          row <= cellOf(Math.max(p[i + 1], p[i + 3]) - south);
          row++
        ) {
          for (
            let column = cellOf(Math.min(p[i], p[i + 2]) - west);
            column <= cellOf(Math.max(p[i], p[i + 2]) - west);
            column++
          ) {
            (this.cells[row * this.columns + column] ??= []).push(line, i);
          }
        }
      }
    }
  }

  /** The first line met between two distances along a unit vector. */
  cast(x: number, y: number, aheadX: number, aheadY: number, fromM: number, toM: number): Hit | undefined {
    const { cellM, columns, rows } = this;
    let column = Math.floor((x - this.west) / cellM);
    let row = Math.floor((y - this.south) / cellM);
    let hit: Hit | undefined;
    while (column >= 0 && row >= 0 && column < columns && row < rows) {
      const segments = this.cells[row * columns + column];
      for (let k = 0; segments && k < segments.length; k += 2) {
        const p = this.lines[segments[k]];
        const i = segments[k + 1];
        const alongX = p[i + 2] - p[i];
        const alongY = p[i + 3] - p[i + 1];
        const turn = aheadX * alongY - aheadY * alongX;
        const distance = ((p[i] - x) * alongY - (p[i + 1] - y) * alongX) / turn;
        const share = ((p[i] - x) * aheadY - (p[i + 1] - y) * aheadX) / turn;
        if (!(share >= 0 && share <= 1 && distance > fromM && distance < (hit?.distance ?? toM))) continue;
        hit = { line: segments[k], distance, sine: turn / Math.sqrt(alongX * alongX + alongY * alongY) };
      }
      const toColumn =
        aheadX === 0 ? Infinity : (this.west + (column + Number(aheadX > 0)) * cellM - x) / aheadX;
      const toRow = aheadY === 0 ? Infinity : (this.south + (row + Number(aheadY > 0)) * cellM - y) / aheadY;
      if (Math.min(toColumn, toRow) > (hit?.distance ?? toM)) break;
      if (toColumn < toRow) column += Math.sign(aheadX);
      else row += Math.sign(aheadY);
    }
    return hit;
  }
}
