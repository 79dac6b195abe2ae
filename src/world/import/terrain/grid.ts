/** Walks over the samples of a land's height grid. */
import type { Points } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { eachRunInside, eachSampleNear } from '../../ground/lattice.ts';
import { between } from '../elevation/fill-voids.ts';

export function heightAt(grid: HeightGrid, x: number, y: number): number {
  return between(grid, x / grid.cellM, y / grid.cellM);
}

export function heightsAlong(grid: HeightGrid, points: Points): number[] {
  return Array.from({ length: points.length / 2 }, (_, i) =>
    heightAt(grid, points[2 * i], points[2 * i + 1]),
  );
}

export function nearestOn({ columns, rows, cellM }: HeightGrid, x: number, y: number): number {
  const within = (metres: number, count: number) =>
    Math.min(Math.max(Math.round(metres / cellM), 0), count - 1);
  return within(y, rows) * columns + within(x, columns);
}

/** The least square lattice that holds the grid, and the way back from its samples: -1 if off the grid. */
function squareOver({ columns, rows, cellM }: HeightGrid) {
  const samples = Math.max(columns, rows);
  const onGrid = (sample: number) => {
    const row = Math.floor(sample / samples);
    const column = sample - row * samples;
    return row < rows && column < columns ? row * columns + column : -1;
  };
  return { lattice: { west: 0, south: 0, stepM: cellM, samples }, onGrid };
}

/** Visits the samples within `reach` of each segment. `at` is counted in points, as 2.5 or the like. */
export function eachNear(
  grid: HeightGrid,
  points: Points,
  reach: number,
  visit: (sample: number, distance: number, at: number) => void,
): void {
  const { lattice, onGrid } = squareOver(grid);
  eachSampleNear(lattice, points, reach, (square, distance, at) => {
    const sample = onGrid(square);
    if (sample >= 0) visit(sample, distance, at);
  });
}

export function samplesInside(grid: HeightGrid, rings: Points[]): number[] {
  const { lattice, onGrid } = squareOver(grid);
  const inside: number[] = [];
  eachRunInside(lattice, rings, (from, to) => {
    for (let square = from; square < to; square++) {
      const sample = onGrid(square);
      if (sample >= 0) inside.push(sample);
    }
  });
  return inside;
}

export function cellsApart({ columns }: { columns: number }, a: number, b: number): number {
  const across = (a % columns) - (b % columns);
  const up = Math.floor(a / columns) - Math.floor(b / columns);
  return Math.sqrt(across * across + up * up);
}

/** For each sample, the nearest whose `isSeed` is not 0, or very nearly; -1 if there is none. */
export function nearestSeeds(
  { columns, rows }: { columns: number; rows: number },
  isSeed: Uint8Array,
): Int32Array {
  // A seed is packed as its row and column, which spares a division in the inner loop.
  const nearest = new Int32Array(isSeed.length).fill(-1);
  const sweep = (step: 1 | -1) => {
    for (let row = step > 0 ? 0 : rows - 1; row >= 0 && row < rows; row += step) {
      const hasBefore = row - step >= 0 && row - step < rows;
      for (let pass = 0; pass < 2; pass++) {
        const along = pass === 0 ? 1 : -1;
        for (let column = pass === 0 ? 0 : columns - 1; column >= 0 && column < columns; column += along) {
          const sample = row * columns + column;
          let best = isSeed[sample] ? (row << 16) | column : nearest[sample];
          if (hasBefore && pass === 0) best = nearer(best, nearest[sample - step * columns], column, row);
          if (column - along >= 0 && column - along < columns)
            best = nearer(best, nearest[sample - along], column, row);
          nearest[sample] = best;
        }
      }
    }
  };
  sweep(1);
  sweep(-1);
  for (let sample = 0; sample < nearest.length; sample++) {
    if (nearest[sample] >= 0)
      nearest[sample] = (nearest[sample] >> 16) * columns + (nearest[sample] & 0xffff);
  }
  return nearest;
}

function nearer(a: number, b: number, column: number, row: number): number {
  if (a === b || b < 0) return a;
  return a < 0 || squaredTo(b, column, row) < squaredTo(a, column, row) ? b : a;
}

function squaredTo(seed: number, column: number, row: number): number {
  const across = (seed & 0xffff) - column;
  const up = (seed >> 16) - row;
  return across * across + up * up;
}

/** Marks with 1 all that can be reached from some samples by steps onto samples that `isOpen`. */
export function flooded(
  { columns, rows }: { columns: number; rows: number },
  from: number[],
  isOpen: (sample: number) => boolean,
): Uint8Array {
  const reached = new Uint8Array(columns * rows);
  const pending: number[] = [];
  const enter = (sample: number) => {
    if (reached[sample] || !isOpen(sample)) return;
    reached[sample] = 1;
    pending.push(sample);
  };
  from.forEach(enter);
  for (let sample; (sample = pending.pop()) !== undefined;) {
    if (sample % columns > 0) enter(sample - 1);
    if (sample % columns < columns - 1) enter(sample + 1);
    if (sample >= columns) enter(sample - columns);
    if (sample + columns < reached.length) enter(sample + columns);
  }
  return reached;
}

export function edgeSamples({ columns, rows }: { columns: number; rows: number }): number[] {
  const across = Array.from({ length: columns }, (_, column) => [column, (rows - 1) * columns + column]);
  const up = Array.from({ length: rows }, (_, row) => [row * columns, (row + 1) * columns - 1]);
  return [...across, ...up].flat();
}
