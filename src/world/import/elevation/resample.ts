/** From a model's cells to the land's, by a cubic spline: its slope and bend have no breaks to show as facets. */
import { clamp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Transform } from '../../format/georeference.ts';
import type { HeightGrid } from '../../format/land.ts';
import { meanAround, type Field } from './fill-voids.ts';

export type GridShape = Omit<HeightGrid, 'values'>;

const UNROUNDING_SWEEPS = 10;
const RIPPLE_M = 0.2;
const POLE = Math.sqrt(3) - 2;
/** Projections bend so little over this many cells that only the corners need projecting. */
const BLOCK_CELLS = 16;

/**
 * Eases the terraces out of heights that were rounded to `stepM`, moving none further than rounding could
 * have. Slopes that climb several steps a cell show no terraces, and are left exact.
 */
export function unround(field: Field, stepM: number): void {
  const { columns, values } = field;
  const rounded = values.slice();
  const rise = (cell: number, stride: number) =>
    Math.abs(rounded[cell + stride] - rounded[cell - stride]) / 2 || 0;
  const slack = rounded.map(
    (_, cell) => 0.45 * stepM * smoothstep(4 * stepM, stepM, rise(cell, 1) + rise(cell, columns)),
  );
  for (let sweep = 0; sweep < UNROUNDING_SWEEPS; sweep++) {
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = clamp(meanAround(field, cell), rounded[cell] - slack[cell], rounded[cell] + slack[cell]);
    }
  }
}

/** Turns heights into the B-spline weights whose surface passes through them (Unser's recursive filter). */
export function fitSpline({ columns, rows, values }: Field): void {
  const fitLine = (first: number, stride: number, count: number) => {
    const last = first + (count - 1) * stride;
    values[first] /= 1 - POLE;
    for (let at = first + stride; at <= last; at += stride) values[at] += POLE * values[at - stride];
    values[last] *= (-6 * POLE) / (1 - POLE);
    for (let at = last - stride; at >= first; at -= stride)
      values[at] = POLE * (values[at + stride] - 6 * values[at]);
  };
  for (let row = 0; row < rows; row++) fitLine(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) fitLine(column, columns, rows);
}

/** The B-spline surface of a field, at a point that is at least two cells inside it. */
export function splineAt({ columns, values }: Field, across: number, down: number): number {
  const column = Math.floor(across);
  const row = Math.floor(down);
  const u = across - column;
  const at = row * columns + column;
  return bSpline(
    alongRow(values, at - columns, u),
    alongRow(values, at, u),
    alongRow(values, at + columns, u),
    alongRow(values, at + 2 * columns, u),
    down - row,
  );
}

/**
 * A spline ripples across a plateau, which scribbles any contour at the plateau's height. This stills small
 * ripples between four equal heights.
 */
export function stilled(height: number, { columns, values }: Field, across: number, down: number): number {
  const at = Math.floor(down) * columns + Math.floor(across);
  const level = values[at];
  if (values[at + 1] !== level || values[at + columns] !== level || values[at + columns + 1] !== level)
    return height;
  return level + (height - level) * smoothstep(RIPPLE_M, 3 * RIPPLE_M, Math.abs(height - level));
}

function alongRow(values: Float32Array, at: number, t: number): number {
  return bSpline(values[at - 1], values[at], values[at + 1], values[at + 2], t);
}

function bSpline(a: number, b: number, c: number, d: number, t: number): number {
  return (a + 4 * b + c + t * (3 * (c - a) + t * (3 * (a - 2 * b + c) + t * (3 * (b - c) + d - a)))) / 6;
}

/** Visits each of the land's samples with its place among a model's cells. */
export function eachSampleOn(
  { columns, rows, cellM }: GridShape,
  toCell: Transform,
  visit: (sample: number, across: number, down: number) => void,
): void {
  const cornersAt = (row: number) =>
    Array.from({ length: Math.ceil(columns / BLOCK_CELLS) + 1 }, (_, block) =>
      toCell(block * BLOCK_CELLS * cellM, row * cellM),
    );
  let south = cornersAt(0);
  let north = south;
  for (let row = 0; row < rows; row++) {
    if (row % BLOCK_CELLS === 0) [south, north] = [north, cornersAt(row + BLOCK_CELLS)];
    const up = (row % BLOCK_CELLS) / BLOCK_CELLS;
    const corner = (block: number, axis: 0 | 1) =>
      south[block][axis] + up * (north[block][axis] - south[block][axis]);
    for (let block = 0, column = 0; column < columns; block++) {
      const across = corner(block, 0);
      const down = corner(block, 1);
      const acrossStep = (corner(block + 1, 0) - across) / BLOCK_CELLS;
      const downStep = (corner(block + 1, 1) - down) / BLOCK_CELLS;
      for (let i = 0; i < BLOCK_CELLS && column < columns; i++, column++) {
        visit(row * columns + column, across + i * acrossStep, down + i * downStep);
      }
    }
  }
}
