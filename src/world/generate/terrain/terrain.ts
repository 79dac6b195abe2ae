import type { OnProgress } from '../../format/land.ts';
import type { Grid } from '../grid.ts';
import { distanceTo, largestPart } from '../regions.ts';
import { eachSampleNear } from '../../ground/lattice.ts';
import { shapeCoast, type Coast } from './coast.ts';
import { erode } from './erosion.ts';
import { weather } from './landforms.ts';
import { drawOutline } from './outline.ts';
import { refine } from './refine.ts';
import { cutStreams, type Waters } from './streams.ts';

/** The bare land, and what those who settle and plant it need to know. */
export interface Terrain extends Coast, Waters {
  seed: number;
  sizeM: number;
  landKm2: number;
  /** The highest ground. */
  topM: number;
  /** The heights that are stored. Later stages cut and fill them. */
  ground: Grid;
  /** Every other height of `ground`, before any building. Routes and cover are planned on its cells. */
  plan: Grid;
  /** 1 on the cells of `plan` that are joined to most of the land. */
  mainland: Uint8Array;
  /** The cells of `plan` on the land or just off it. */
  ashore: number[];
  slope: Grid;
  /** The slope averaged over about a field. */
  steepness: Grid;
  /** Metres above the surroundings: positive on spurs and knolls, negative in valleys. */
  relief: Grid;
  toStream: Grid;
  toSea: Grid;
}

export function raiseTerrain(seed: number, sizeM: number, onProgress: OnProgress): Terrain {
  onProgress('Drawing the coast', 0);
  const outline = drawOutline(seed, sizeM);
  const eroded = erode(seed, outline, (done) => onProgress('Eroding hills', 0.03 + 0.42 * done));
  onProgress('Weathering ridges', 0.45);
  const coarse = weather(seed, eroded, outline.ruggedness);
  onProgress('Flooding bays', 0.57);
  const coast = shapeCoast(seed, coarse, outline);
  const ground = refine(seed, coarse, coast, (done) => onProgress('Cutting cliffs', 0.7 + 0.16 * done));
  onProgress('Running streams', 0.87);
  const waters = cutStreams(seed, ground, ground.resampled(coarse.cellM));
  onProgress('Running streams', 0.95);

  const plan = ground.resampled(coarse.cellM);
  const wet = new Uint8Array(plan.values.length);
  for (const { points } of waters.streams) {
    eachSampleNear(plan.lattice, points, 0.55 * plan.cellM, (cell) => (wet[cell] = 1));
  }
  let dry = 0;
  let topM = 0;
  const ashore: number[] = [];
  for (let cell = 0; cell < plan.values.length; cell++) {
    const height = plan.values[cell];
    if (height > 0) dry++;
    if (height > 0 || coast.shore.values[cell] > -30) ashore.push(cell);
    topM = Math.max(topM, height);
  }
  const slope = plan.slopes();
  return {
    ...coast,
    ...waters,
    seed,
    sizeM,
    landKm2: (dry * plan.cellM * plan.cellM) / 1e6,
    topM,
    ground,
    plan,
    mainland: largestPart(plan, (cell) => plan.values[cell] > 0.3),
    ashore,
    slope,
    steepness: slope.blurred(70),
    relief: plan.blurred(170).update((around, _x, _y, cell) => plan.values[cell] - around),
    toStream: distanceTo(plan, (cell) => wet[cell] === 1),
    toSea: distanceTo(plan, (cell) => plan.values[cell] <= 0),
  };
}
