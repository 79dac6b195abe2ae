/** Weathers freshly eroded land: rounded spurs, level valley floors, and knolls with saddles between them. */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import { Grid } from '../grid.ts';
import { makeNoise, makeSway } from '../noise.ts';
import { distanceTo } from '../regions.ts';
import type { Eroded } from './erosion.ts';

const VALLEY_CATCHMENT_M2 = 120_000;
const RIVER_CATCHMENT_M2 = 1_500_000;

export function weather(seed: number, { heights: eroded, catchment }: Eroded, ruggedness: Grid): Grid {
  const toValley = distanceTo(eroded, (cell) => catchment[cell] > VALLEY_CATCHMENT_M2).values;
  const toRiver = distanceTo(eroded, (cell) => catchment[cell] > RIVER_CATCHMENT_M2).values;
  const near = eroded.blurred(30).values;
  const wide = eroded.blurred(90).values;
  const knolls = makeNoise(seed, 'knolls', 250, 3, 0.42);
  const knobbly = new Grid(eroded.sizeM, 128, makeNoise(seed, 'knobbly ground', 1900, 2));
  const softness = new Grid(eroded.sizeM, 128, makeNoise(seed, 'softness', 2600, 2));

  const weathered = eroded.map((height, x, y, cell) => {
    if (wide[cell] <= 0) return 0;
    let shaped = lerp(height, near[cell], 0.75);
    const standsOut = shaped - wide[cell];
    const soft = 0.55 + 0.5 * softness.at(x, y);
    shaped -= standsOut * (standsOut > 0 ? soft : smoothstep(160, 40, toRiver[cell]));
    const onCrest = smoothstep(-0.5, 4, standsOut);
    const reliefM = lerp(4.5, 9, smoothstep(0.1, 0.6, ruggedness.at(x, y))) * (1 + 0.8 * knobbly.at(x, y));
    const free = smoothstep(0, 110, toValley[cell]) * smoothstep(0, 9, shaped);
    // Leaning upwards gives many knolls and few hollows.
    return Math.max(0, shaped + reliefM * free * (1 + 0.9 * onCrest) * (knolls(x, y) + 0.2));
  });

  // Bending everything a little hides the last of the grid's grain.
  const sway = makeSway(seed, 'bend', 420, 2, 0.4);
  return new Grid(eroded.sizeM, eroded.cellM, (x, y, cell) =>
    wide[cell] <= 0 ? 0 : Math.max(0, weathered.smoothAt(x + 26 * sway[0](x, y), y + 26 * sway[1](x, y))),
  );
}
