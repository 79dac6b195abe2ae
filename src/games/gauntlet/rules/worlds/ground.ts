import { clamp, length } from '../../../../kit/sim/exact-math.ts';

/** Samples on a square grid, row by row from the south-west corner. */
export interface Grid {
  west: number;
  south: number;
  cellM: number;
  /** Samples from west to east, and from south to north. */
  columns: number;
  rows: number;
}

export interface Ground extends Grid {
  heights: Float32Array;
}

/** Values between samples, and beyond the edge those at the edge. */
export function sampleAt(grid: Grid, values: ArrayLike<number>, x: number, y: number): number {
  const { columns, cellM } = grid;
  const across = clamp((x - grid.west) / cellM, 0, columns - 1.0001);
  const up = clamp((y - grid.south) / cellM, 0, grid.rows - 1.0001);
  const column = Math.floor(across);
  const row = Math.floor(up);
  const i = row * columns + column;
  const south = values[i] + (values[i + 1] - values[i]) * (across - column);
  const north = values[i + columns] + (values[i + columns + 1] - values[i + columns]) * (across - column);
  return south + (north - south) * (up - row);
}

export function heightAt(ground: Ground, x: number, y: number): number {
  return sampleAt(ground, ground.heights, x, y);
}

/** Metres up for each metre along, the steepest way, measured `reachM` to each side. */
export function slopeAt(ground: Ground, x: number, y: number, reachM = ground.cellM): number {
  const east = heightAt(ground, x + reachM, y) - heightAt(ground, x - reachM, y);
  const north = heightAt(ground, x, y + reachM) - heightAt(ground, x, y - reachM);
  return length(east, north) / (2 * reachM);
}

export function holds(
  { west, south, cellM, columns, rows }: Grid,
  x: number,
  y: number,
  insetM = 0,
): boolean {
  const [east, north] = [west + cellM * (columns - 1), south + cellM * (rows - 1)];
  return x >= west + insetM && x <= east - insetM && y >= south + insetM && y <= north - insetM;
}

/** Visits the samples within `radiusM` of a place, with their offsets from it. */
export function visitAround(
  { west, south, cellM, columns, rows }: Grid,
  { x, y }: { x: number; y: number },
  radiusM: number,
  visit: (index: number, east: number, north: number, awayM: number) => void,
): void {
  const lastRow = Math.min(rows - 1, (y + radiusM - south) / cellM);
  const lastColumn = Math.min(columns - 1, (x + radiusM - west) / cellM);
  for (let row = Math.max(0, Math.ceil((y - radiusM - south) / cellM)); row <= lastRow; row++) {
    const north = south + row * cellM - y;
    for (let column = Math.max(0, Math.ceil((x - radiusM - west) / cellM)); column <= lastColumn; column++) {
      const east = west + column * cellM - x;
      const awayM = Math.sqrt(east * east + north * north);
      if (awayM <= radiusM) visit(row * columns + column, east, north, awayM);
    }
  }
}
