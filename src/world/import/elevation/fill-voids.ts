/** A grid of numbers, row after row. */
export interface Field {
  columns: number;
  rows: number;
  values: Float32Array;
}

const SWEEPS = 16;

/**
 * Replaces each NaN with a smooth surface that meets the heights round it, like a soap film. A half-size copy
 * is filled first and gives the starting guess, so the time does not depend on how wide a void is. At least
 * one value must be known.
 */
export function fillVoids(field: Field): void {
  const { columns, values } = field;
  let count = 0;
  for (let cell = 0; cell < values.length; cell++) if (Number.isNaN(values[cell])) count++;
  if (count === 0 || count === values.length) return;
  const voids = new Int32Array(count);
  for (let cell = 0, i = 0; cell < values.length; cell++) if (Number.isNaN(values[cell])) voids[i++] = cell;

  const coarse = halved(field);
  fillVoids(coarse);
  for (const cell of voids) {
    values[cell] = between(coarse, ((cell % columns) - 0.5) / 2, (Math.floor(cell / columns) - 0.5) / 2);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let i = 0; i < count; i++) values[voids[i]] = meanAround(field, voids[i]);
  }
}

/** The mean of a cell's four neighbours, where it stands in for any that are off the grid. */
export function meanAround({ columns, values }: Field, cell: number): number {
  const column = cell % columns;
  const across = values[column > 0 ? cell - 1 : cell] + values[column < columns - 1 ? cell + 1 : cell];
  const below = cell + columns;
  return (
    (across +
      values[cell >= columns ? cell - columns : cell] +
      values[below < values.length ? below : cell]) /
    4
  );
}

/** Bilinear, and level beyond the edges. */
export function between({ columns, rows, values }: Field, across: number, up: number): number {
  const x = Math.min(Math.max(across, 0), columns - 1);
  const y = Math.min(Math.max(up, 0), rows - 1);
  const column = Math.floor(x);
  const row = Math.floor(y);
  const at = row * columns + column;
  const right = column < columns - 1 ? 1 : 0;
  const next = row < rows - 1 ? at + columns : at;
  const near = values[at] + (x - column) * (values[at + right] - values[at]);
  const far = values[next] + (x - column) * (values[next + right] - values[next]);
  return near + (y - row) * (far - near);
}

function halved({ columns, rows, values }: Field): Field {
  const half = { columns: Math.ceil(columns / 2), rows: Math.ceil(rows / 2) };
  const sums = new Float32Array(half.columns * half.rows);
  const counts = new Uint8Array(sums.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[row * columns + column];
      if (Number.isNaN(value)) continue;
      const cell = (row >> 1) * half.columns + (column >> 1);
      sums[cell] += value;
      counts[cell]++;
    }
  }
  for (let cell = 0; cell < sums.length; cell++) sums[cell] /= counts[cell];
  return { ...half, values: sums };
}
