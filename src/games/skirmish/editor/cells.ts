import type { Point } from '../../../kit/debug-shapes.ts';
import { CELL_M, type HexGrid } from '../rules/field/hex-grid.ts';

const CORNERS = Array.from({ length: 6 }, (_, i): Point => {
  const angle = (i * Math.PI) / 3;
  return [(CELL_M * Math.sin(angle)) / Math.sqrt(3), (CELL_M * Math.cos(angle)) / Math.sqrt(3)];
});

export const outlineOf = (grid: HexGrid, cell: number): Point[] =>
  CORNERS.map(([x, y]) => [grid.xOf(cell) + x, grid.yOf(cell) + y]);

/** The cell under a place, and so many rings of cells round it. */
export function cellsAbout(grid: HexGrid, { x, y }: { x: number; y: number }, rings: number): number[] {
  let cells = [grid.cellAt(x, y)];
  for (let ring = 0; ring < rings; ring++)
    cells = [...new Set(cells.flatMap((cell) => [cell, ...grid.neighboursOf(cell)]))];
  return cells;
}

/** The side that two neighbours share. */
export function borderOf(grid: HexGrid, a: number, b: number): Point[] {
  const [x, y] = [(grid.xOf(a) + grid.xOf(b)) / 2, (grid.yOf(a) + grid.yOf(b)) / 2];
  const [east, north] = [grid.yOf(a) - grid.yOf(b), grid.xOf(b) - grid.xOf(a)].map((m) => m / Math.sqrt(12));
  return [
    [x - east, y - north],
    [x + east, y + north],
  ];
}
