/** Works out once, for a level, what its ground's shaders look up: slopes, shadows, hollows and the road. */
import { clamp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { OFF_ROAD_M, type Terrain } from '../../rules/worlds/earthworks.ts';
import { holds, sampleAt, visitAround, type Grid, type Ground } from '../../rules/worlds/ground.ts';
import type { Land } from '../../rules/worlds/land-schema.ts';
import { Landform } from '../../rules/worlds/landform.ts';
import type { Look } from '../../rules/worlds/look-schema.ts';
import { DEGREE, placer, type Prop } from '../../rules/worlds/props.ts';
import { Road } from '../../rules/worlds/road.ts';

const FAR = { cellM: 50, samples: 281, stationStep: 20 };
const DASH_M = 13;
/** Thinner things, and those that reach no lower than this, cast no baked shadow. */
const CASTER = { acrossM: 1.8, footM: 6 };

export interface Baked extends Ground {
  /** The height that a thing must pass to be out of the shadow of the land. */
  shade: Float32Array;
  /** Four bytes a sample: the normal's east and north, the sun past the land, and the sun past props too. */
  light: Uint8ClampedArray;
}

/** Sweeps away from the sun. `beyond` answers for what lies off the grid. */
function shadeOf(grid: Grid, heights: Float32Array, { sun }: Look, beyond?: Baked): Float32Array {
  const { columns, rows, cellM } = grid;
  const [east, north] = [Math.sin(sun[0] * DEGREE), Math.cos(sun[0] * DEGREE)];
  const isByRow = Math.abs(north) > Math.abs(east);
  const [lead, drift] = isByRow ? [north, east] : [east, north];
  const [lines, across, lineStep, acrossStep] = isByRow
    ? [rows, columns, columns, 1]
    : [columns, rows, 1, columns];
  const slip = drift / Math.abs(lead);
  const dropM = (cellM * Math.tan(sun[1] * DEGREE)) / Math.abs(lead);
  const shade = new Float32Array(heights.length);
  const topAt = (i: number) => Math.max(shade[i], heights[i]);
  const [whole, share] = [Math.floor(slip), slip - Math.floor(slip)];
  for (let step = 0; step < lines; step++) {
    const line = lead > 0 ? lines - 1 - step : step;
    for (let at = 0; at < across; at++) {
      const i = line * lineStep + at * acrossStep;
      if (step === 0 || at + whole < 0 || at + whole + 1 >= across) {
        const [x, y] = [grid.west + (i % columns) * cellM, grid.south + Math.floor(i / columns) * cellM];
        shade[i] = beyond ? sampleAt(beyond, beyond.shade, x, y) - 8 : -100;
        continue;
      }
      const from = i + Math.sign(lead) * lineStep + whole * acrossStep;
      shade[i] = topAt(from) * (1 - share) + topAt(from + acrossStep) * share - dropM;
    }
  }
  return shade;
}

function lightOf({ columns, rows, cellM, heights }: Ground, shade: Float32Array, withProps: Float32Array) {
  const light = new Uint8ClampedArray(4 * heights.length);
  const softM = 0.5 * cellM;
  for (let row = 0, i = 0; row < rows; row++) {
    const [south, north] = [row > 0 ? columns : 0, row < rows - 1 ? columns : 0];
    for (let column = 0; column < columns; column++, i++) {
      const perEast =
        (heights[i + (column < columns - 1 ? 1 : 0)] - heights[i - (column > 0 ? 1 : 0)]) / (2 * cellM);
      const perNorth = (heights[i + north] - heights[i - south]) / (2 * cellM);
      const scale = 127 / Math.sqrt(1 + perEast * perEast + perNorth * perNorth);
      light[4 * i] = 128 - perEast * scale;
      light[4 * i + 1] = 128 - perNorth * scale;
      light[4 * i + 2] = 255 * (1 + (heights[i] - shade[i]) / (3 * softM));
      light[4 * i + 3] = 255 * (1 + (heights[i] - withProps[i]) / (2 * softM));
    }
  }
  return light;
}

/** The land of a whole world, out to its skyline. */
export function bakeFar(land: Land, look: Look): Baked {
  const road = new Road(land);
  const [first, last] = [road.stations[0], road.nearest(road.lengthM)];
  const { cellM, samples } = FAR;
  const halfM = (cellM * (samples - 1)) / 2;
  const [west, south] = [(first.x + last.x) / 2 - halfM, (first.y + last.y) / 2 - halfM];
  const grid = { west, south, cellM, columns: samples, rows: samples };
  const floor = (land.liquid?.z ?? -Infinity) - 1;
  const heights = new Landform(land, road, FAR.stationStep).heights(grid, 1).map((z) => Math.max(z, floor));
  const shade = shadeOf(grid, heights, look);
  return { ...grid, heights, shade, light: lightOf({ ...grid, heights }, shade, shade) };
}

/** The ground with the bulky parts of props on it. */
function withProps(terrain: Terrain, props: readonly Prop[]): Float32Array {
  const tops = terrain.heights.slice();
  for (const prop of props) {
    const place = placer(prop);
    for (const { shape, rings } of prop.model.lumps) {
      const [across, deep] = shape.size.map((metres) => metres * prop.size);
      if (Math.max(across, deep) < CASTER.acrossM || shape.at[2] > CASTER.footM) continue;
      const [foot, top] = [rings[0].map(place), rings[rings.length - 1].map(place)];
      const z = Math.max(...top.map((corner) => corner[2]));
      const [x, y] = [0, 1].map((axis) => foot.reduce((sum, corner) => sum + corner[axis], 0) / foot.length);
      const heading = prop.heading + shape.turn[0] * DEGREE;
      const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
      visitAround(terrain, { x, y }, Math.max(across, deep) / 2 + 0.5, (i, east, north) => {
        const isIn =
          Math.abs(east * cos - north * sin) < Math.max(1, across / 2) &&
          Math.abs(east * sin + north * cos) < Math.max(1, deep / 2);
        if (isIn) tops[i] = Math.max(tops[i], z);
      });
    }
  }
  return tops;
}

/** A running mean both ways, each of whose steps takes `share` of the next value. */
function blurred({ columns }: Grid, values: Float32Array, share: number): Float32Array {
  const out = values.slice();
  for (const step of [1, columns]) {
    for (let i = step; i < out.length; i++) out[i] = out[i - step] + share * (out[i] - out[i - step]);
    for (let i = out.length - 1 - step; i >= 0; i--)
      out[i] = out[i + step] + share * (out[i] - out[i + step]);
  }
  return out;
}

export function bakeNear(terrain: Terrain, props: readonly Prop[], look: Look, far: Baked) {
  const { heights, rightM, alongM, depthM, wear } = terrain;
  const tops = withProps(terrain, props);
  const shade = shadeOf(terrain, heights, look, far);
  const light = lightOf(terrain, shade, shadeOf(terrain, tops, look, far));
  const [wide, close] = [blurred(terrain, heights, 0.16), blurred(terrain, tops, 0.6)];
  const wet = blurred(
    terrain,
    depthM.map((depth) => (depth > 0 ? 1 : 0)),
    0.14,
  );
  /** Four bytes a sample: the open sky, wear, whether the road is near, and how near the liquid is. */
  const marks = new Uint8ClampedArray(4 * heights.length);
  /** Four numbers a sample: metres right of the road, the wave of its dashes, the liquid's depth, and `shade`. */
  const measures = new Float32Array(4 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const isNear = Math.abs(rightM[i]) < OFF_ROAD_M / 2;
    marks[4 * i] =
      255 *
      (0.85 -
        clamp(0.035 * (wide[i] - heights[i]), -0.15, 0.25) -
        clamp(0.3 * (close[i] - heights[i]), -0.1, 0.35));
    marks[4 * i + 1] = 255 * wear[i];
    marks[4 * i + 2] = isNear ? 255 : 0;
    marks[4 * i + 3] = 255 * wet[i];
    measures[4 * i] = rightM[i];
    measures[4 * i + 1] = isNear ? Math.sin((TAU * alongM[i]) / DASH_M) : 0;
    measures[4 * i + 2] = depthM[i];
    measures[4 * i + 3] = shade[i];
  }
  return { ...terrain, shade, light, marks, measures };
}

export type BakedNear = ReturnType<typeof bakeNear>;

/** How much of the sun reaches a height above a place, from 0 to 1. */
export function sunAt(baked: Baked, x: number, y: number, z: number): number {
  return holds(baked, x, y) ? smoothstep(-2, 2, z - sampleAt(baked, baked.shade, x, y)) : 1;
}
