/** The land as nature left it, before the road was cut: a function of place that every machine derives alike. */
import { clamp, cos, length, lerp, sin, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { makeNoise, type Noise } from '../../../../world/generate/noise.ts';
import type { Grid } from './ground.ts';
import type { Land } from './land-schema.ts';
import { curve, type Road } from './road.ts';

/** What varies slowly is worked out on a wider grid: these, in this order, at each of its samples. */
const [OUTSIDE, FLOOR, WALL, WATER, HILLS, TOWERS] = [0, 1, 2, 3, 4, 5];
const FIELDS = 6;
const POST_FLOATS = 11;
const BASIN_DEPTH_M = 3;

export class Landform {
  private readonly posts: Float64Array;
  private readonly noises: Record<'ragged' | 'bumps' | 'hills' | 'towers' | 'peaks' | 'crags', Noise>;

  /** One station in `stationStep` shapes the land. A far view can do with fewer. */
  constructor(
    private readonly land: Land,
    road: Road,
    stationStep = 5,
  ) {
    this.posts = Float64Array.from(
      road.stations
        .filter((_, i) => i % stationStep === 0)
        .flatMap(({ x, y, z, heading, left, right }) => [
          x,
          y,
          z,
          cos(heading),
          -sin(heading),
          ...left,
          ...right,
        ]),
    );
    const noise = (name: string, sizeM: number, octaves: number) =>
      makeNoise(land.seed, name, sizeM, octaves);
    this.noises = {
      ragged: noise('ragged', 110, 3),
      bumps: noise('bumps', 75, 2),
      hills: noise('hills', 420, 4),
      towers: noise('towers', 260, 2),
      peaks: makeNoise(land.seed, 'peaks', 3400, 5, 0.4),
      crags: noise('crags', 17, 1),
    };
  }

  /** Heights at a grid's samples. The slow work is done at one sample in `stride` each way. */
  heights({ west, south, cellM, columns, rows }: Grid, stride: number): Float32Array {
    const [wide, tall] = [Math.ceil(columns / stride) + 3, Math.ceil(rows / stride) + 3];
    const slow = new Float64Array(FIELDS * wide * tall);
    const stepM = stride * cellM;
    for (let row = 0, at = 0; row < tall; row++) {
      const y = south + (row - 1) * stepM;
      const posts = this.postsFor(west, west + columns * cellM, y);
      for (let column = 0; column < wide; column++, at += FIELDS)
        this.survey(posts, west + (column - 1) * stepM, y, slow, at);
    }
    const heights = new Float32Array(columns * rows);
    const span = FIELDS * wide;
    const line = new Float64Array(span);
    const here = new Float64Array(FIELDS);
    for (let row = 0; row < rows; row++) {
      const first = span * Math.floor(row / stride);
      for (let i = 0, at = first; i < span; i++, at++)
        line[i] = curve(
          slow[at],
          slow[at + span],
          slow[at + 2 * span],
          slow[at + 3 * span],
          (row % stride) / stride,
        );
      for (let column = 0; column < columns; column++) {
        const t = (column % stride) / stride;
        for (let i = 0, at = FIELDS * Math.floor(column / stride); i < FIELDS; i++, at++)
          here[i] = curve(line[at], line[at + FIELDS], line[at + 2 * FIELDS], line[at + 3 * FIELDS], t);
        heights[row * columns + column] = this.shape(here, west + column * cellM, south + row * cellM);
      }
    }
    return heights;
  }

  /** The posts that can matter to a row: those not far more distant than the nearest is from its worst end. */
  private postsFor(west: number, east: number, y: number): Float64Array {
    const { posts } = this;
    let nearestM = Infinity;
    for (let at = 0; at < posts.length; at += POST_FLOATS)
      nearestM = Math.min(nearestM, length(Math.max(posts[at] - west, east - posts[at]), posts[at + 1] - y));
    const kept = new Float64Array(posts.length);
    let count = 0;
    for (let at = 0; at < posts.length; at += POST_FLOATS) {
      if (Math.abs(posts[at + 1] - y) > nearestM + 400) continue;
      for (let i = 0; i < POST_FLOATS; i++) kept[count++] = posts[at + i];
    }
    return kept.subarray(0, count);
  }

  /** Each post has its say by its nearness, so the land has no seam where two stretches of road are equally near. */
  private survey(posts: Float64Array, x: number, y: number, out: Float64Array, to: number): void {
    const { relief, strokes } = this.land;
    const { noises } = this;
    let [outside, weights, floor, wall, water] = [Infinity, 0, 0, 0, 0];
    for (let at = 0; at < posts.length; at += POST_FLOATS) {
      const east = x - posts[at];
      const north = y - posts[at + 1];
      const square = east * east + north * north;
      const awayM = Math.sqrt(square);
      const right = clamp(0.5 + (east * posts[at + 3] + north * posts[at + 4]) / (awayM + 1), 0, 1);
      outside = Math.min(outside, awayM - lerp(posts[at + 5], posts[at + 8], right));
      const weight = 1 / ((square + 500) * (square + 500) * (square + 500));
      weights += weight;
      floor += weight * posts[at + 2];
      wall += weight * lerp(posts[at + 6], posts[at + 9], right);
      water += weight * lerp(posts[at + 7], posts[at + 10], right);
    }
    const beyond = outside - water / weights;
    const rolling = noises.hills(x, y);
    let hills = relief.hillsM * (0.45 + rolling) * smoothstep(0, 220, beyond);
    if (beyond > 350) {
      const ridge = 1 - Math.abs(noises.peaks(x, y) + 0.025 * rolling) * 1.7;
      hills += relief.peaksM * ridge * ridge * ridge * smoothstep(350, 3000, beyond);
    }
    let swell = relief.bumpsM * noises.bumps(x, y);
    for (const { brush, at, radiusM, heightM } of strokes) {
      const share = 1 - length(x - at[0], y - at[1]) / radiusM;
      if (share <= 0) continue;
      if (brush === 'hill') swell += heightM * smoothstep(0, 1, share);
      if (brush !== 'volcano') continue;
      const cone = Math.min(share, 1.8 - share) / 0.9;
      hills += heightM * cone * cone * (1 + 0.3 * rolling * (1 - cone));
    }
    out[to + OUTSIDE] = outside + relief.raggedM * noises.ragged(x, y) * smoothstep(-30, 40, outside);
    out[to + FLOOR] = floor / weights + swell;
    out[to + WALL] = wall / weights;
    out[to + WATER] = water / weights;
    out[to + HILLS] = hills;
    out[to + TOWERS] = relief.towersM > 0 ? noises.towers(x, y) - smoothstep(130, 20, outside) : -1;
  }

  private shape(here: Float64Array, x: number, y: number): number {
    const { relief, liquid } = this.land;
    const crag = this.noises.crags(x, y);
    const outside = here[OUTSIDE];
    const beyond = outside - here[WATER] + 1.3 * crag;
    let rise = here[WALL] * smoothstep(0, relief.bankM, beyond);
    const tower = here[TOWERS] + 0.008 * crag;
    if (tower > 0.25)
      rise += relief.towersM * (0.7 * smoothstep(0.25, 0.45, tower) + 0.3 * smoothstep(0.35, 0.8, tower));
    rise += here[HILLS];
    if (relief.ledgesM > 0 && rise > 0) {
      const steps = rise / relief.ledgesM;
      const whole = Math.floor(steps);
      rise =
        relief.ledgesM *
        lerp(steps, whole + smoothstep(0.25, 0.75, steps - whole), 0.85 * smoothstep(260, 120, rise));
    }
    let floor = here[FLOOR] + 0.12 * crag;
    if (liquid && here[WATER] > 0) {
      const wet = smoothstep(0, 14, here[WATER]) * smoothstep(-14, 22, outside) * smoothstep(14, -6, beyond);
      floor = lerp(floor, liquid.z - BASIN_DEPTH_M, wet);
    }
    return floor + rise;
  }
}
