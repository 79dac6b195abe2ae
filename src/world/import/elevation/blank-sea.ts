import { edgeSamples, flooded, nearestSeeds } from '../terrain/grid.ts';
import type { Field } from './fill-voids.ts';
import type { Mosaic } from './mosaic.ts';

/** A blank counts as sea only where the heights round it come down to this. */
const SHORE_M = 6;
const LEAST_SHARE = 0.01;
/** In a model with this much ground below zero, the blanks are canals and roofs. */
const POLDER = { belowM: -0.5, share: 0.1 };

/**
 * Where a model shows the sea, as 1 among 0s: models hold it as exactly zero, or leave it blank. It must reach
 * the model's edge and be of some size, so that polders and other low land stay dry.
 */
export function blankSea(mosaic: Mosaic, isVoid: Uint8Array): Field | undefined {
  const { columns, rows, values, inFile } = mosaic;
  const isBlank = (cell: number) => (isVoid[cell] ? Math.abs(values[cell]) < SHORE_M : values[cell] === 0);
  if (!values.some((_, cell) => inFile[cell] && isBlank(cell))) return undefined;
  // Beyond the files, the land or sea at their edge carries on.
  const nearest = nearestSeeds(mosaic, inFile);
  const wet = flooded(mosaic, edgeSamples(mosaic), (cell) => isBlank(nearest[cell]));
  let [sea, dry, sunken] = [0, 0, 0];
  for (let cell = 0; cell < wet.length; cell++) {
    if (!inFile[cell]) continue;
    if (wet[cell]) sea++;
    else dry++;
    if (!wet[cell] && values[cell] < POLDER.belowM) sunken++;
  }
  // A model that is zero all over is level ground, as there would be nowhere to stand on a sea.
  const isCoast = dry > 0 && sea >= LEAST_SHARE * (sea + dry) && sunken < POLDER.share * dry;
  return isCoast ? { columns, rows, values: new Float32Array(wet) } : undefined;
}
