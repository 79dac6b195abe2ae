import { capPoints, shapeCap } from './cap.ts';
import { edgesUpTo, lineAt, lineY, UNITS_PER_CELL, type Grid } from './rows.ts';

/** Follows the boundary from edge to edge, pairing them just as the mesher does. Rings keep the fog on their left. */
export function traceOutline(grid: Grid): number[][] {
  const lastLine = grid.rows.length + 1;
  const seen = Array.from({ length: lastLine + 1 }, (_, line) => lineAt(grid, line).map(() => false));
  const cap = capPoints();

  const traceFrom = (line: number, edge: number) => {
    const ring: number[] = [];
    while (!seen[line][edge]) {
      seen[line][edge] = true;
      const row = lineAt(grid, line);
      ring.push(row[edge] * (grid.cellSize / UNITS_PER_CELL), lineY(grid, line));
      const towards = edge % 2 === 0 ? 1 : -1;
      if (line + towards < 0 || line + towards > lastLine) {
        edge += towards;
        continue;
      }
      // Of two edges at one place, the southern line's counts as the first.
      const other = lineAt(grid, line + towards);
      const othersBefore = (own: number) => edgesUpTo(other, row[own] - Number(towards > 0));
      const before = othersBefore(edge);
      const step = (edge + before) % 2 === 0 ? 1 : -1;
      if (edge + step < 0 || edge + step >= row.length || othersBefore(edge + step) !== before) {
        line += towards;
        edge = step > 0 ? before : before - 1;
        continue;
      }
      const count = shapeCap(grid, line, Math.min(edge, edge + step), towards, cap);
      for (let i = 2; i < count - 2; i += 2) {
        const at = step > 0 ? i : count - 2 - i;
        ring.push(cap[at], cap[at + 1]);
      }
      edge += step;
    }
    return ring;
  };

  return seen.flatMap((edges, line) =>
    edges.flatMap((_, edge) => (edges[edge] ? [] : [traceFrom(line, edge)])),
  );
}
