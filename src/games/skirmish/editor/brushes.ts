import { z } from 'zod';
import { ICONS } from '../../../editor/icons.ts';
import { choices } from '../../../editor/placing.ts';
import type { Spot, Tool } from '../../../editor/plugin.ts';
import { clamp } from '../../../kit/sim/exact-math.ts';
import { GROUNDS, LEVEL_SYMBOLS, type Ground } from '../rules/field/grounds.ts';
import { CELL_M } from '../rules/field/hex-grid.ts';
import type { Board } from './board.ts';
import { cellsAbout, outlineOf } from './cells.ts';

const SIZE = z.int().min(1).max(12).default(2);

/** Rewrites only the rows that change, so that a map's file diffs by row. */
function paint(
  board: Board,
  key: 'ground' | 'levels',
  cells: number[],
  symbolOf: (cell: number) => string,
): void {
  const { files } = board.editor;
  const [file, grid] = [board.mapFile.value, board.grid.value];
  if (!files.get({ file, path: [key] }))
    files.set({ file, path: [key] }, Array<string>(grid.rows).fill('0'.repeat(grid.columns)));
  const before = files.get<string[]>({ file, path: [key] })!;
  const rows = new Map<number, string[]>();
  for (const cell of cells) {
    const row = grid.rowOf(cell);
    if (!rows.has(row)) rows.set(row, before[row].split(''));
    rows.get(row)![grid.columnOf(cell)] = symbolOf(cell);
  }
  for (const [row, symbols] of rows)
    if (symbols.join('') !== before[row]) files.set({ file, path: [key, row] }, symbols.join(''));
}

export function brushes(board: Board): Tool[] {
  const { say } = board;
  const brush = (id: string, icon: string, picked: { value: { size: number } }) => ({
    id,
    icon,
    kind: 'brush' as const,
    title: say(`tools.${id}.title`),
    hint: say(`tools.${id}.hint`),
    radiusM: () => (picked.value.size - 0.5) * CELL_M,
    preview(at: Spot) {
      const rings = cellsUnder(at, picked).map((cell) => outlineOf(board.grid.value, cell));
      return [{ kind: 'polygon' as const, role: 'route' as const, rings }];
    },
  });
  const cellsUnder = (at: Spot, picked: { value: { size: number } }) =>
    cellsAbout(board.grid.value, at, picked.value.size - 1);

  const ground = choices(
    z.object({ ground: z.enum(Object.keys(GROUNDS) as Ground[]).default('forest'), size: SIZE }),
  );
  const height = choices(
    z.object({ shape: z.enum(['raise', 'cliff', 'level']).default('raise'), size: SIZE }),
  );
  /** The levels that the stroke in hand found, so that going over a cell twice raises it once. */
  const found = new Map<number, number>();
  let firstLevel = 0;
  return [
    {
      ...brush('ground', ICONS.brush, ground),
      choices: ground,
      paint: (at, { isReversed }) =>
        paint(
          board,
          'ground',
          cellsUnder(at, ground),
          () => GROUNDS[isReversed ? 'grass' : ground.value.ground].symbol,
        ),
    },
    {
      ...brush('height', ICONS.hill, height),
      choices: height,
      paint(at, { isReversed, isFirst }) {
        const grid = board.grid.value;
        if (isFirst) {
          found.clear();
          firstLevel = grid.levelOf(grid.cellAt(at.x, at.y));
        }
        const { shape } = height.value;
        const rise = (isReversed ? -1 : 1) * (shape === 'cliff' ? 5 : 1);
        paint(board, 'levels', cellsUnder(at, height), (cell) => {
          if (!found.has(cell)) found.set(cell, grid.levelOf(cell));
          const level = shape === 'level' ? firstLevel : found.get(cell)! + rise;
          return LEVEL_SYMBOLS[clamp(level, 0, LEVEL_SYMBOLS.length - 1)];
        });
      },
    },
  ];
}
