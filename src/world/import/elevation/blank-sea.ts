import { edgeSamples, flooded } from '../terrain/grid.ts';
import type { Field } from './fill-voids.ts';

/** A blank counts as sea only where the heights round it come down to this. */
const SHORE_M = 6;
const LEAST_SHARE = 0.01;

/**
 * Where a model shows the sea, as 1 among 0s: models hold it as exactly zero, or leave it blank. It must reach
 * the model's edge and be of some size, so that polders and other low land stay dry.
 */
export function blankSea(field: Field, isVoid: Uint8Array): Field | undefined {
  const { columns, rows, values } = field;
  const wet = flooded(field, edgeSamples(field), (cell) =>
    isVoid[cell] ? Math.abs(values[cell]) < SHORE_M : values[cell] === 0,
  );
  const share = wet.reduce((sum, isWet) => sum + isWet, 0) / wet.length;
  // A model that is zero all over is level ground, as there would be nowhere to stand on a sea.
  return share >= LEAST_SHARE && share < 1 ? { columns, rows, values: new Float32Array(wet) } : undefined;
}
