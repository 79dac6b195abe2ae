/** Joins elevation files that share a lattice, reading only the part that a land needs. */
import type { Box } from '../../format/features.ts';
import { transformBox, type Transform } from '../../format/georeference.ts';
import type { Dem } from './dem.ts';
import { applying, inverted } from './raster.ts';

/** Heights in metres on the files' own lattice, or on every nth line of it. No data is NaN. */
export interface Mosaic {
  columns: number;
  rows: number;
  values: Float32Array;
  /** 1 for each cell that one of the files reaches, with data or without. */
  inFile: Uint8Array;
  cellM: number;
  /** From the land's x and y to a column and row. */
  toCell: Transform;
  /** The step that its heights were rounded to, or 0. */
  roundedToM: number;
  used: Dem[];
}

/** Cells read beyond the land, so that its edge is as smooth as its middle. */
const MARGIN_CELLS = 8;
const LATTICE_SLACK = 0.02;
const LOWEST_M = -11_000;
const HIGHEST_M = 9000;

/** Groups of files whose cells line up, finest first. */
export function byLattice(dems: Dem[]): Dem[][] {
  const groups: Dem[][] = [];
  for (const dem of dems) {
    const group = groups.find(([first]) => offsetIn(first, dem));
    if (group) group.push(dem);
    else groups.push([dem]);
  }
  return groups.toSorted(([a], [b]) => a.cellM - b.cellM);
}

/** Where one file's first cell is on another's lattice, if all its cells are on it. */
function offsetIn(base: Dem, dem: Dem): [column: number, row: number] | undefined {
  if (base.projection !== dem.projection) return undefined;
  const onBase = (column: number, row: number) =>
    applying(inverted(base.affine))(...applying(dem.affine)(column, row));
  const [left, top] = onBase(0, 0).map(Math.round);
  const linesUp = (column: number, row: number) => {
    const [across, down] = onBase(column, row);
    return Math.hypot(across - left - column, down - top - row) < LATTICE_SLACK;
  };
  return linesUp(0, 0) && linesUp(dem.columns, dem.rows) ? [left, top] : undefined;
}

/** Files much finer than the land's cells are averaged down as they are read. */
export async function readMosaic(
  group: Dem[],
  land: Box,
  landCellM: number,
  toSource: Transform,
  onRow: (done: number) => void,
): Promise<Mosaic> {
  const [base] = group;
  const fromSource = applying(inverted(base.affine));
  const onLattice: Transform = (x, y) => fromSource(...toSource(x, y));
  const step = Math.max(1, Math.floor(landCellM / base.cellM + 0.01));
  const needed = transformBox(land, onLattice);
  const left = Math.floor(needed.west) - MARGIN_CELLS * step;
  const top = Math.floor(needed.south) - MARGIN_CELLS * step;
  const columns = Math.ceil((needed.east - left) / step) + MARGIN_CELLS + 1;
  const rows = Math.ceil((needed.north - top) / step) + MARGIN_CELLS + 1;

  const values = new Float32Array(columns * rows);
  const counts = new Uint32Array(values.length);
  const inFile = new Uint8Array(values.length);
  const used = new Set<Dem>();
  let isWhole = true;
  for (const [index, dem] of group.entries()) {
    const [across, down] = offsetIn(base, dem)!;
    const window = {
      left: Math.max(0, left - across),
      top: Math.max(0, top - down),
      right: Math.min(dem.columns, left + columns * step - across),
      bottom: Math.min(dem.rows, top + rows * step - down),
    };
    if (window.left >= window.right || window.top >= window.bottom) continue;
    used.add(dem);
    await dem.eachRow(window, (row, heights) => {
      const start = Math.floor((row + down - top) / step) * columns;
      const first = window.left + across - left;
      inFile.fill(1, start + Math.floor(first / step), start + Math.ceil((first + heights.length) / step));
      for (let i = 0; i < heights.length; i++) {
        const height = heights[i] * dem.unitM;
        if (!(height > LOWEST_M && height < HIGHEST_M)) continue;
        const cell = start + Math.floor((first + i) / step);
        values[cell] += height;
        counts[cell]++;
        isWhole &&= Number.isInteger(heights[i]);
      }
      onRow((index + (row - window.top) / (window.bottom - window.top)) / group.length);
    });
  }
  for (let cell = 0; cell < values.length; cell++) values[cell] /= counts[cell];

  const middle = (step - 1) / 2;
  const toCell: Transform = (x, y) => {
    const [column, row] = onLattice(x, y);
    return [(column - left - middle) / step, (row - top - middle) / step];
  };
  const roundedToM = isWhole ? base.unitM : 0;
  return { columns, rows, values, inFile, cellM: base.cellM * step, toCell, roundedToM, used: [...used] };
}
