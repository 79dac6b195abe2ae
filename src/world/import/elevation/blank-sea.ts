import type { Field } from './fill-voids.ts';

/** A blank counts as sea only where the heights round it come down to this. */
const SHORE_M = 6;
const LEAST_SHARE = 0.01;

/**
 * Where a model shows the sea, as 1 among 0s: models hold it as exactly zero, or leave it blank. It must reach
 * the model's edge and be of some size, so that polders and other low land stay dry.
 */
export function blankSea({ columns, rows, values }: Field, isVoid: Uint8Array): Field | undefined {
  const wet = new Float32Array(values.length);
  const pending: number[] = [];
  let flooded = 0;
  const flood = (cell: number) => {
    if (wet[cell] || !(isVoid[cell] ? Math.abs(values[cell]) < SHORE_M : values[cell] === 0)) return;
    wet[cell] = 1;
    pending.push(cell);
    flooded++;
  };
  for (let column = 0; column < columns; column++) [column, values.length - 1 - column].forEach(flood);
  for (let row = 0; row < rows; row++) [row * columns, (row + 1) * columns - 1].forEach(flood);
  for (let cell; (cell = pending.pop()) !== undefined;) {
    if (cell % columns > 0) flood(cell - 1);
    if (cell % columns < columns - 1) flood(cell + 1);
    if (cell >= columns) flood(cell - columns);
    if (cell + columns < values.length) flood(cell + columns);
  }
  // A model that is zero all over is level ground, as there would be nowhere to stand on a sea.
  const isCoast = flooded >= LEAST_SHARE * values.length && flooded < values.length;
  return isCoast ? { columns, rows, values: wet } : undefined;
}
