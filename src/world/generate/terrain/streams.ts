/** Traces streams and dry gullies down the drainage, and cuts the streams' beds. */
import { clamp, length, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import type { Grid } from '../grid.ts';
import { makeSway } from '../noise.ts';
import { evened, relaxed, spans, swayed, valuesAlong } from '../polyline.ts';
import { drain, fillHollows, type Drainage } from './drainage.ts';
import { layBed } from './earthworks.ts';

export interface Stream {
  /** From the source to the sea, or to a point of the stream that it joins. */
  points: Points;
  width: number;
  joinsAnother: boolean;
}

export interface Waters {
  /** Each comes after the one that it joins. */
  streams: Stream[];
  gullies: Points[];
  catchment: Float32Array;
}

const STREAM_CATCHMENT_M2 = 300_000;
const GULLY_CATCHMENT_M2 = 35_000;
const LEAST_CELLS = 7;
const STEP_M = 14;
const MEANDER_M = 13;
const INCISION_M = 1;
const LEAST_SLOPE = 0.001;
const LEAST_FALL_M = 0.004;

export function cutStreams(seed: number, ground: Grid, coarse: Grid): Waters {
  const filled = coarse.copy();
  const drainage = drain(filled, fillHollows(filled), seed);
  const { order, outlet, catchment } = drainage;
  const least = Math.min(STREAM_CATCHMENT_M2, (order.length * coarse.cellM * coarse.cellM) / 45);
  const lineOf = (cells: number[]) => cells.flatMap((cell) => [coarse.x(cell), coarse.y(cell)]);
  const beds: (Stream & { heights: number[] })[] = [];
  const bedThrough = new Map<number, (typeof beds)[number]>();
  const gullies: Points[] = [];
  const sway = makeSway(seed, 'stream sway', 120);

  for (const cells of branches(drainage)) {
    const wet = cells.filter((cell) => catchment[cell] >= least);
    const dry = cells.slice(0, cells.length - wet.length - 1);
    if (dry.length >= LEAST_CELLS) gullies.push(relaxed(evened(lineOf(dry), STEP_M), 4));
    const mouth = outlet[cells[cells.length - 1]];
    const trunk = bedThrough.get(mouth);
    if (wet.length < LEAST_CELLS || (!trunk && coarse.values[mouth] > 0)) continue;
    const joins = trunk ? nearestPoint(trunk.points, coarse.x(mouth), coarse.y(mouth)) : 0;
    const end = trunk ? trunk.points.slice(2 * joins, 2 * joins + 2) : lineOf([mouth]);
    const valley = relaxed([...lineOf(wet), ...end], 5);
    const course = evened(
      swayed(valley, sway, (x, y) => meanderAt(coarse, x, y)),
      STEP_M,
    );
    const inSea = valuesAlong(course, (x, y) => ground.at(x, y) <= 0).indexOf(true);
    const points = inSea < 0 ? course : course.slice(0, 2 * inSea + 2);
    if (points.length < LEAST_CELLS) continue;
    const width = clamp(0.9 + Math.sqrt(catchment[wet[wet.length - 1]]) / 1500, 1, 3.5);
    const joinsAnother = trunk !== undefined && inSea < 0;
    const bed = {
      points,
      width,
      joinsAnother,
      heights: profile(ground, points, joinsAnother ? trunk.heights[joins] : 0.1),
    };
    beds.push(bed);
    for (const cell of wet.slice(0, points.length / 2 + 2)) bedThrough.set(cell, bed);
  }
  for (const bed of beds.toReversed()) layBed(ground, { ...bed, levelM: 5, bankM: 20 });
  return { streams: beds, gullies, catchment };
}

/** The drainage as chains of cells that run downhill, each after the chain that it flows into. */
function* branches({ order, outlet, catchment }: Drainage): Generator<number[]> {
  const feeder = new Map<number, number>();
  const carrying = order.filter((cell) => catchment[cell] >= GULLY_CATCHMENT_M2);
  const onLand = new Set(carrying);
  for (const cell of carrying) {
    const rival = feeder.get(outlet[cell]);
    if (rival === undefined || catchment[cell] > catchment[rival]) feeder.set(outlet[cell], cell);
  }
  for (const cell of carrying) {
    if (onLand.has(outlet[cell]) && feeder.get(outlet[cell]) === cell) continue;
    const cells: number[] = [];
    for (let next: number | undefined = cell; next !== undefined; next = feeder.get(next)) cells.push(next);
    yield cells.reverse();
  }
}

/** A stream winds where its valley's floor is level. */
function meanderAt(heights: Grid, x: number, y: number): number {
  return MEANDER_M * smoothstep(0.06, 0.015, Math.max(heights.slopeAt(x, y, 16), heights.slopeAt(x, y, 40)));
}

function nearestPoint(points: Points, toX: number, toY: number): number {
  const distances = valuesAlong(points, (x, y) => length(x - toX, y - toY));
  return distances.indexOf(Math.min(...distances));
}

/** A bed that cuts through whatever rises in its way, yet stays above where it ends. */
function profile(ground: Grid, points: Points, endHeight: number): number[] {
  const lengths = spans(points);
  const heights = valuesAlong(points, (x, y) => ground.at(x, y) - INCISION_M);
  heights[0] += INCISION_M;
  for (let i = 1; i < heights.length; i++) {
    heights[i] = Math.min(heights[i], heights[i - 1] - LEAST_SLOPE * lengths[i - 1]);
  }
  heights[heights.length - 1] = endHeight;
  for (let i = heights.length - 2; i >= 0; i--) {
    heights[i] = Math.max(heights[i], heights[i + 1] + LEAST_SLOPE * lengths[i]);
  }
  return relaxed(heights, 1, 1);
}

/** Digs out whatever later work has left in the streams' way, until each of their points is below the last. */
export function keepDownhill(ground: Grid, streams: Stream[]): void {
  const { side, cellM, values } = ground;
  for (let dug = true, pass = 0; dug && pass < 200; pass++) {
    dug = false;
    for (const { points, joinsAnother } of streams) {
      for (let i = 2; i < points.length; i += 2) {
        const isMouth = !joinsAnother && i === points.length - 2;
        const ceiling = Math.min(ground.at(points[i - 2], points[i - 1]), isMouth ? 0 : Infinity);
        const rise = ground.at(points[i], points[i + 1]) - ceiling;
        if (rise < -LEAST_FALL_M / 2) continue;
        const corner = Math.floor(points[i + 1] / cellM) * side + Math.floor(points[i] / cellM);
        for (const step of [0, 1, side, side + 1]) values[corner + step] -= rise + LEAST_FALL_M;
        dug = true;
      }
    }
  }
}
