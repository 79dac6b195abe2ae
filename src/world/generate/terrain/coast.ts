/** Lets the sea into the valleys, then builds beaches, a salt flat and the sea bed. */
import { clamp, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import { depthInside, largestPart } from '../regions.ts';
import { fillHollows } from './drainage.ts';
import { hillsideSlope } from './erosion.ts';
import { OPEN_SEA_M, solve, type Outline } from './outline.ts';

export interface Coast {
  /** Metres from the shore, negative at sea, before any cliff is cut. */
  shore: Grid;
  /** How much of the surroundings is sea: over 0.5 on a headland, under it in a bay. */
  exposure: Grid;
  /** Positive on sand. */
  beach: Grid;
  /** Positive on the salt flat. */
  salt: Grid;
}

const DEEPEST_M = 90;
const BEACH_SLOPE = 0.045;
const BEACH_M = 27;
/** Cliffs will take this much of the land. */
const CLIFF_ALLOWANCE = 1.012;

export function shapeCoast(seed: number, heights: Grid, outline: Outline): Coast {
  const rugged = outline.ruggedness.blurred(400);
  drown(heights, outline, rugged);
  const shore = depthInside(heights, (cell) => heights.values[cell] > 0).blurred(30);
  const exposure = new Grid(heights.sizeM, 32, (x, y) => (shore.at(x, y) < 0 ? 1 : 0)).blurred(
    Math.min(420, heights.sizeM / 10),
  );
  laySeaBed(seed, heights, shore, rugged);
  const beach = buildBeaches(seed, heights, shore, exposure);
  const salt = levelSaltFlat(seed, heights, shore);
  dryLagoons(heights);
  fillHollows(heights);
  return { shore, exposure, beach, salt };
}

/** Sinks the coast, most where it is steep, until the right share of the square is dry. */
function drown(heights: Grid, { inland, landShare }: Outline, rugged: Grid): void {
  const reachM = Math.min(3000, heights.sizeM / 4);
  const sinking = rugged
    .map((value, x, y) => hillsideSlope(value) * smoothstep(reachM, reachM / 6, inland.at(x, y)))
    .resampled(heights.cellM).values;
  const { values } = heights;
  const amount = solve(0, 400, (tried) => {
    let dry = 0;
    for (let cell = 0; cell < values.length; cell++) if (values[cell] > tried * sinking[cell]) dry++;
    return dry < CLIFF_ALLOWANCE * landShare * values.length;
  });
  heights.update((height, x, y, cell) =>
    Math.min(height - amount * sinking[cell], heights.toRim(x, y) - OPEN_SEA_M),
  );
  dryLagoons(heights);
}

/** Only the open sea may lie below sea level. */
export function dryLagoons(heights: Grid): void {
  const { values } = heights;
  const sea = largestPart(heights, (cell) => values[cell] <= 0);
  for (let cell = 0; cell < values.length; cell++) if (!sea[cell] && values[cell] <= 0) values[cell] = 0.2;
}

function laySeaBed(seed: number, heights: Grid, shore: Grid, rugged: Grid): void {
  const banks = makeNoise(seed, 'banks', 1300, 3);
  const shelving = rugged
    .map((value, x, y) => lerp(0.03, 0.11, value) * (1 + 0.6 * banks(x, y)))
    .blurred(200);
  const offshore = shore.blurred(120).values;
  heights.update((height, x, y, cell) => {
    if (height > 0) return height;
    const fall = shelving.at(x, y) * Math.max(-offshore[cell], -0.5 * shore.values[cell], 1);
    const bed = (-DEEPEST_M * fall) / (fall + DEEPEST_M);
    return lerp(Math.max(height, 1.5 * bed - 1), bed, smoothstep(0, -140, shore.values[cell]));
  });
}

/** Sand gathers in smooth arcs where the shore is low and sheltered. */
function buildBeaches(seed: number, heights: Grid, shore: Grid, exposure: Grid): Grid {
  const arc = shore.blurred(110).values;
  const backing = heights.map((height) => Math.max(0, height)).blurred(70).values;
  const drift = makeNoise(seed, 'drift', Math.min(1500, heights.sizeM / 3), 2);
  const beach = new Grid(heights.sizeM, heights.cellM);
  beach.values.fill(-1);
  heights.update((height, x, y, cell) => {
    if (Math.abs(arc[cell]) > 130) return height;
    const low = smoothstep(3, 1, backing[cell] - 0.06 * Math.max(0, arc[cell] + 20));
    const sandy = low * smoothstep(0.5, 0.4, exposure.at(x, y) + 0.0016 * arc[cell] + 0.36 * drift(x, y));
    beach.values[cell] = Math.min(sandy - 0.5, (BEACH_M * sandy - arc[cell]) / 40);
    return lerp(height, BEACH_SLOPE * arc[cell], sandy * smoothstep(130, 35, Math.abs(arc[cell])));
  });
  return beach;
}

/** The salt flat takes the lowest ground that lies just behind the shore. */
function levelSaltFlat(seed: number, heights: Grid, shore: Grid): Grid {
  const radius = clamp(heights.sizeM / 36, 45, 620);
  const around = heights.resampled(32).update(Math.abs).blurred(radius);
  let best = { x: 0, y: 0, height: Infinity };
  around.update((height, x, y) => {
    const inland = shore.at(x, y) / radius;
    if (inland > 1 && inland < 1.3 && height < best.height) best = { x, y, height };
    return height;
  });
  const edge = makeNoise(seed, 'salt', 1.5 * radius, 4, 0.6);
  const salt = new Grid(heights.sizeM, heights.cellM);
  salt.values.fill(-1);
  heights.eachNear(best.x, best.y, 2.8 * radius, (cell, distance) => {
    const height = heights.values[cell];
    if (height <= 0) return;
    const outline = 1 - distance / radius + 0.6 * edge(heights.x(cell), heights.y(cell));
    // Higher ground pushes the edge in, so the flat reaches up valleys and not into hills.
    const inside = Math.min(outline + 0.4 * (0.7 - height / best.height), (shore.values[cell] - 55) / radius);
    salt.values[cell] = inside;
    heights.values[cell] = lerp(height, Math.min(height, 0.7), smoothstep(-0.7, 0, inside));
  });
  return salt;
}
