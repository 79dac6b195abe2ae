import type { Points } from '../../../../../../world/format/features.ts';
import { boxOf, ringArea, simplify } from '../../../../../../world/format/plane.ts';
import { outlinesOf } from '../../../../../../world/generate/cover/outlines.ts';
import { Grid } from '../../../../../../world/generate/grid.ts';

const BLURS = 3;
/** Over a half. The blurred shares of all areas add up to 1 at most, so no point is within two outlines. */
const LEVEL = 0.58;
const TOLERANCE_CELLS = 0.1;

/** A smooth ring about some cells of a grid. */
export function outlineOf(cells: number[], board: Grid): Points | undefined {
  if (cells.length === 0) return undefined;
  const { cellM } = board;
  const box = boxOf(cells.flatMap((cell) => [board.x(cell), board.y(cell)]));
  const marginM = (BLURS + 1) * cellM;
  const [west, south] = [box.west - marginM, box.south - marginM];
  const field = new Grid(Math.max(box.east - west, box.north - south) + marginM, cellM);
  const { values, side } = field;
  for (const cell of cells) values[field.cellAt(board.x(cell) - west, board.y(cell) - south)] = 1;
  for (let pass = 0; pass < 2 * BLURS; pass++) {
    const [before, step] = [values.slice(), pass % 2 ? side : 1];
    for (let cell = side; cell < values.length - side; cell++)
      values[cell] = (before[cell - step] + before[cell] + before[cell + step]) / 3;
  }
  const rings = outlinesOf(
    field.update((share) => share - LEVEL),
    cellM * cellM,
  );
  const [largest] = rings.sort((a, b) => Math.abs(ringArea(b)) - Math.abs(ringArea(a)));
  return (
    largest &&
    simplify(largest, TOLERANCE_CELLS * cellM).map(
      (at, i) => Math.round(8 * (at + (i % 2 ? south : west))) / 8,
    )
  );
}
