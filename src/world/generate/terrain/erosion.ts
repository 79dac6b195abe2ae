/**
 * Land in balance between uplift and the stream power law: the more water a place drains, the gentler its
 * slope. Heights follow from slopes, and drainage from heights, so the two are solved in turn. Each halving of
 * the cell keeps the valleys so far and lets smaller ones branch from them.
 */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import { Grid } from '../grid.ts';
import { makeNoise, makeSway } from '../noise.ts';
import { drain, fillHollows, neighbourSteps, startFromShore } from './drainage.ts';
import type { Outline } from './outline.ts';

const ERODED_CELL_M = 16;
const COARSEST_CELL_M = 256;

/** The slope of a hillside that gathers no water, at even steps of ruggedness. */
const HILLSIDE_SLOPES = [0.035, 0.06, 0.1, 0.16, 0.23, 0.3, 0.38, 0.47, 0.56];

export interface Eroded {
  heights: Grid;
  catchment: Float32Array;
}

export function erode(seed: number, outline: Outline, onProgress: (done: number) => void): Eroded {
  const { sizeM } = outline.inland;
  let cellM = COARSEST_CELL_M;
  while (cellM > sizeM / 30) cellM /= 2;
  const coves = makeNoise(seed, 'coves', 420, 3);
  const coveM = Math.min(70, sizeM / 60);
  const isLand = (x: number, y: number) => {
    const inland = outline.inland.at(x, y);
    return Math.abs(inland) > coveM ? inland > 0 : inland + coveM * coves(x, y) > 0;
  };
  const bumps = makeNoise(seed, 'first bumps', 6 * cellM, 2);
  let heights = outline.inland.map((inland, x, y) => 0.02 * (inland + 2 * cellM * bumps(x, y)));
  for (; ; cellM /= 2) {
    const coarse = heights;
    const sway = makeSway(seed, `meander ${cellM}`, 14 * cellM);
    const swayM = 1.3 * cellM;
    heights = new Grid(sizeM, cellM, (x, y) => {
      if (!isLand(x, y) || coarse.toRim(x, y) < 2 * cellM) return 0;
      return Math.max(0.01, coarse.smoothAt(x + swayM * sway[0](x, y), y + swayM * sway[1](x, y)));
    });
    // Each level is about three times the work of all before it.
    const doneAfter = (ERODED_CELL_M * ERODED_CELL_M) / (cellM * cellM);
    const order = balance(seed, outline, heights, (done) => onProgress(doneAfter * lerp(0.25, 1, done)));
    if (cellM <= ERODED_CELL_M) return { heights, catchment: drain(heights, order, seed).catchment };
  }
}

/** Returns the land's cells from low to high. */
function balance(seed: number, { ruggedness }: Outline, heights: Grid, onProgress: (done: number) => void) {
  const { cellM } = heights;
  const hardness = makeNoise(seed, 'hardness', 1100, cellM > 100 ? 2 : 4, 0.7);
  const texture = new Grid(heights.sizeM, 256, makeNoise(seed, 'texture', 3500, 2));
  let order = fillHollows(heights);
  const hillside = new Float32Array(heights.values.length);
  const channelHead = new Float32Array(hillside.length);
  for (const cell of order) {
    const [x, y] = [heights.x(cell), heights.y(cell)];
    const rugged = ruggedness.at(x, y);
    hillside[cell] = hillsideSlope(rugged) * (1 + 0.8 * hardness(x, y));
    channelHead[cell] = lerp(11_000, 42_000, smoothstep(0.6, 1, rugged)) * (1 + 0.7 * texture.at(x, y));
  }
  const slopes = new Float32Array(hillside.length);
  const rounds = cellM > 32 ? 10 : cellM > 16 ? 5 : 2;
  for (let round = 0; round < rounds; round++) {
    const { catchment } = drain(heights, order, seed);
    for (const cell of order) {
      const root = Math.sqrt(1 + catchment[cell] / channelHead[cell]);
      // The usual concavity of rivers: slope falls as catchment to the power 7/16.
      const slope = (hillside[cell] * Math.sqrt(Math.sqrt(Math.sqrt(root)))) / root;
      slopes[cell] = Math.max(0.004, round === 0 ? slope : lerp(slopes[cell], slope, 0.6));
    }
    order = climb(heights, slopes);
    onProgress((round + 1) / rounds);
  }
  return order;
}

export function hillsideSlope(ruggedness: number): number {
  const at = Math.min(0.9999, Math.max(0, ruggedness)) * (HILLSIDE_SLOPES.length - 1);
  const below = Math.floor(at);
  return lerp(HILLSIDE_SLOPES[below], HILLSIDE_SLOPES[below + 1], at - below);
}

/** Rebuilds the heights from the shore up so that they have the given slopes, by fast marching. */
function climb(heights: Grid, slopes: Float32Array): Int32Array {
  const { side, cellM, values } = heights;
  const steps = neighbourSteps(side);
  const { settled, queue, order } = startFromShore(heights);
  for (let cell = 0; cell < values.length; cell++) if (!settled[cell]) values[cell] = Infinity;
  let count = 0;
  while (queue.size > 0) {
    const cell = queue.pop();
    const height = values[cell];
    if (height > 0) {
      if (settled[cell]) continue;
      settled[cell] = 1;
      order[count++] = cell;
    }
    for (let way = 0; way < 8; way++) {
      const next = cell + steps[way];
      if (settled[next]) continue;
      let rise = slopes[next] * cellM;
      if (way >= 4) rise *= Math.SQRT2;
      else {
        // Part of the slope may run across the step, which keeps hillsides from facing only eight ways.
        const aside = way < 2 ? side : 1;
        const across = height - Math.min(values[cell - aside], values[cell + aside]);
        if (across > 0 && across < rise * Math.SQRT1_2) rise = Math.sqrt(rise * rise - across * across);
      }
      const reached = Math.fround(height + rise);
      if (reached >= values[next]) continue;
      values[next] = reached;
      queue.push(next, reached);
    }
  }
  return order;
}
