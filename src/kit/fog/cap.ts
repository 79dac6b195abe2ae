/** Rounds off a stretch of one line, revealed or hidden, that has no counterpart on the next. */
import { edgesUpTo, lineAt, lineY, UNITS_PER_CELL, type Grid } from './rows.ts';

/** Short of the next line, so that a cap never touches what is there. */
const HIGHEST = 0.95;
/** A cap is a few straight pieces. Across it, from 0 to 1, these are its corners and their shares of its height. */
const ROUND = [0, 0, 0.25, 0.75, 0.5, 1, 0.75, 0.75, 1, 0];
const POINTED = [0, 0, 0.45, 0.9, 0.55, 0.9, 1, 0];
const FROM_WEST_SIDE = [0, 0, 0, 1, 0.5, 0.75, 1, 0];
const FROM_EAST_SIDE = [0, 0, 0.5, 0.75, 1, 1, 1, 0];

/** Room for the x, y pairs of any cap. */
export const capPoints = () => new Float64Array(ROUND.length);

/**
 * Writes the corners, west to east, of the cap between edge `edge` of a line and the one after it, which
 * bulges `towards` (1 or -1) the next line. Returns how many numbers it wrote.
 */
export function shapeCap(
  grid: Grid,
  line: number,
  edge: number,
  towards: number,
  points: Float64Array,
): number {
  const row = lineAt(grid, line);
  const west = row[edge];
  const east = row[edge + 1];
  const isRevealed = edge % 2 === 0;
  const onSide = west === 0 ? FROM_WEST_SIDE : east === grid.width ? FROM_EAST_SIDE : undefined;
  const half = (east - west) / (onSide ? 1 : 2);

  // How much wider the stretch is on the line behind tells how soon it closes.
  const behind = lineAt(grid, line - towards);
  const next = edgesUpTo(behind, (west + east) / 2);
  let height = Math.min(0.5, half / UNITS_PER_CELL);
  if (next % 2 === Number(isRevealed)) {
    const westward = west > 0 && next > 0 ? west - behind[next - 1] : Infinity;
    const eastward = east < grid.width && next < behind.length ? behind[next] - east : Infinity;
    const wider = Math.min(westward, eastward);
    // The top of a circle closes as a parabola does, and the gap between two circles as a wedge.
    if (wider > 0)
      height = Math.min(HIGHEST, isRevealed ? (half * half) / (wider * (2 * half + wider)) : half / wider);
  }

  const shape = onSide ?? (isRevealed ? ROUND : POINTED);
  const y = lineY(grid, line);
  const rise = height * (lineY(grid, line + towards) - y);
  for (let i = 0; i < shape.length; i += 2) {
    points[i] = (west + shape[i] * (east - west)) * (grid.cellSize / UNITS_PER_CELL);
    points[i + 1] = y + shape[i + 1] * rise;
  }
  return shape.length;
}
