/**
 * A row holds what is revealed along the line through the middles of its cells, as ascending edges: each
 * start, then its end. An edge is placed to a fraction of a cell, which is what makes outlines smooth.
 */
export type Row = number[];

export const UNITS_PER_CELL = 64;
/** Every row in which nothing is revealed, of every fog. It is never changed. */
export const HIDDEN_ROW: Row = [];

export interface Grid {
  rows: Row[];
  /** In units. */
  width: number;
  cellSize: number;
}

/** How many of a row's edges are at or before a place. An odd count means that it is revealed. */
export function edgesUpTo(row: Row, at: number): number {
  let low = 0;
  let high = row.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (row[middle] <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Reveals a circle, given in cells, in the rows from `first` to `last`. Returns the units gained. */
export function stamp(grid: Grid, x: number, y: number, radius: number, first: number, last: number): number {
  const { rows, width } = grid;
  let gained = 0;
  // The place in one row is nearly the place in the next, so the search carries on from there.
  let from = 0;
  for (let index = first; index <= last; index++) {
    const up = index + 0.5 - y;
    const half = Math.sqrt(radius * radius - up * up);
    const left = (x - half) * UNITS_PER_CELL;
    const right = (x + half) * UNITS_PER_CELL;
    if (!(right >= 0 && left < width)) continue;
    let start = left > 0 ? Math.ceil(left) | 0 : 0;
    let end = right < width ? (right | 0) + 1 : width;
    if (start >= end) continue;

    const row = rows[index] === HIDDEN_ROW ? (rows[index] = []) : rows[index];
    const count = row.length;
    if (from > count) from = count;
    while (from > 0 && row[from - 1] >= start) from -= 2;
    while (from < count && row[from + 1] < start) from += 2;
    let to = from;
    for (; to < count && row[to] <= end; to += 2) gained -= row[to + 1] - row[to];

    if (to === from) {
      row.push(0, 0);
      for (let i = count - 1; i >= from; i--) row[i + 2] = row[i];
    } else {
      if (row[from] < start) start = row[from];
      if (row[to - 1] > end) end = row[to - 1];
      const dropped = to - from - 2;
      if (dropped > 0) {
        for (let i = to; i < count; i++) row[i - dropped] = row[i];
        for (let i = 0; i < dropped; i++) row.pop();
      }
    }
    row[from] = start;
    row[from + 1] = end;
    gained += end - start;
  }
  return gained;
}

/**
 * Shapes are drawn between lines: one through each row, and one along the grid's first and last side that
 * repeats the row beside it. So line 1 is row 0.
 */
export function lineAt({ rows }: Grid, line: number): Row {
  return rows[Math.max(0, Math.min(rows.length - 1, line - 1))];
}

export function lineY({ rows, cellSize }: Grid, line: number): number {
  return Math.max(0, Math.min(rows.length, line - 0.5)) * cellSize;
}
