/** Distances to, and connected parts of, a set of a grid's cells. */
import { length } from '../../kit/sim/exact-math.ts';
import { Grid } from './grid.ts';

/** Metres to the nearest cell that is `inSet`. Each cell inherits a neighbour's nearest, in two sweeps. */
export function distanceTo(like: Grid, inSet: (cell: number) => boolean): Grid {
  const { side, cellM } = like;
  const far = 2 * side;
  const across = new Int16Array(side * side);
  const up = new Int16Array(side * side);
  for (let cell = 0; cell < across.length; cell++) if (!inSet(cell)) across[cell] = up[cell] = far;
  const inherit = (cell: number, columns: number, rows: number) => {
    const other = cell + rows * side + columns;
    const x = across[other] + columns;
    const y = up[other] + rows;
    if (x * x + y * y >= across[cell] * across[cell] + up[cell] * up[cell]) return;
    across[cell] = x;
    up[cell] = y;
  };
  for (const step of [1, -1]) {
    for (let row = step > 0 ? 1 : side - 2; row >= 0 && row < side; row += step) {
      const start = row * side;
      for (let column = 0; column < side; column++) {
        inherit(start + column, 0, -step);
        if (column > 0) inherit(start + column, -1, 0);
      }
      for (let column = side - 2; column >= 0; column--) inherit(start + column, 1, 0);
    }
  }
  return new Grid(like.sizeM, cellM, (_x, _y, cell) => cellM * length(across[cell], up[cell]));
}

/** Metres inside the edge of a set, and negative outside it. */
export function depthInside(like: Grid, inSet: (cell: number) => boolean): Grid {
  const outside = distanceTo(like, inSet).values;
  const half = like.cellM / 2;
  return distanceTo(like, (cell) => !inSet(cell)).update((inside, _x, _y, cell) =>
    inside > 0 ? inside - half : half - outside[cell],
  );
}

/** Marks with 1 the largest connected part of a set. */
export function largestPart({ side }: Grid, inSet: (cell: number) => boolean): Uint8Array {
  const marks = new Uint8Array(side * side);
  const queue = new Int32Array(marks.length);
  let end = 0;
  const reach = (cell: number) => {
    if (cell < 0 || cell >= marks.length || marks[cell] || !inSet(cell)) return;
    marks[cell] = 1;
    queue[end++] = cell;
  };
  let largest = queue.subarray(0, 0);
  for (let seed = 0; seed < marks.length; seed++) {
    const start = end;
    reach(seed);
    for (let next = start; next < end; next++) {
      reach(queue[next] - 1);
      reach(queue[next] + 1);
      reach(queue[next] - side);
      reach(queue[next] + side);
    }
    if (end - start > largest.length) largest = queue.subarray(start, end);
  }
  marks.fill(0);
  for (const cell of largest) marks[cell] = 1;
  return marks;
}
