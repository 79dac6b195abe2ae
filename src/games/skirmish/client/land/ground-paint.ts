/** Colours the ground, with a texel for each sample of the relief. */
import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import type { Ground } from '../../rules/field/grounds.ts';
import { heightAt, MARGIN_M, metresAt, STEP_M, type Cells, type Relief } from './relief.ts';

/** Metres towards the sun for each metre along the ground. It stands higher here, so that ranks do not shade each other. */
export const SUN = { east: -0.78, north: -0.62, rise: 0.85 };

interface Soil {
  /** sRGB. */
  dry: number;
  lush: number;
  /** From 0 for bare earth to 1 for tall grass. */
  growth: number;
  depth?: number;
  paving?: number;
}

export const SOILS: Record<Ground, Soil> = {
  grass: { dry: 0xb3aa72, lush: 0x82955a, growth: 0.6 },
  meadow: { dry: 0xc6b472, lush: 0xa2a362, growth: 1 },
  earth: { dry: 0xb8966a, lush: 0xa5865c, growth: 0.12 },
  road: { dry: 0xdcc398, lush: 0xd0b488, growth: 0 },
  paving: { dry: 0xc9bca2, lush: 0xbcb097, growth: 0, paving: 1 },
  bridge: { dry: 0xc2b59c, lush: 0xb5a88f, growth: 0, paving: 1 },
  sand: { dry: 0xe6d3a3, lush: 0xdcc896, growth: 0 },
  scrub: { dry: 0x9d9862, lush: 0x778650, growth: 0.8 },
  marsh: { dry: 0x768550, lush: 0x55784a, growth: 1, depth: 0.27 },
  ford: { dry: 0xcdbf92, lush: 0xbdb184, growth: 0, depth: 0.5 },
  water: { dry: 0xc4b88c, lush: 0xb0a87c, growth: 0, depth: 1 },
  chasm: { dry: 0x26252d, lush: 0x1c1d26, growth: 0 },
  fence: { dry: 0xb0a468, lush: 0x8a9552, growth: 0.8 },
  forest: { dry: 0x79794a, lush: 0x586c3e, growth: 0.4 },
  rock: { dry: 0xbcb09a, lush: 0xa09a80, growth: 0.1 },
  wall: { dry: 0xa5977a, lush: 0x948a6c, growth: 0.15 },
};

/** The top of a cliff is bare, so that one which faces away from the camera can be seen. */
const BRINK = [196, 182, 156, 0];
const AROUND = [
  [0, 1],
  [0.87, 0.5],
  [-0.87, 0.5],
  [0, -0.7],
];

/** Something that stands on the ground and shades it. */
export interface Caster {
  x: number;
  y: number;
  radiusM: number;
  heightM: number;
}

export interface GroundPaint {
  /** sRGB and growth. */
  colours: Uint8ClampedArray;
  /** The water's depth, paving, the sun that gets past casters, and the sun that gets past hills. */
  marks: Uint8ClampedArray;
}

export function paintGround(cells: Cells, relief: Relief, casters: Caster[]): GroundPaint {
  const { columns, heights } = relief;
  const colours = new Uint8ClampedArray(4 * heights.length);
  const marks = new Uint8ClampedArray(4 * heights.length).fill(255);
  const sum = new Float32Array(6);
  heights.forEach((z, sample) => {
    const [x, y] = [metresAt(sample % columns), metresAt(Math.floor(sample / columns))];
    const hollow =
      (heightAt(relief, x + 1.5, y + 1.5) +
        heightAt(relief, x - 1.5, y - 1.5) +
        heightAt(relief, x + 1.5, y - 1.5) +
        heightAt(relief, x - 1.5, y + 1.5)) /
        4 -
      z;
    const lushness = smoothstep(
      -0.7,
      0.7,
      smoothNoise(x / 17, y / 17, 7) + 0.5 * smoothNoise(x / 5, y / 5, 8) + 2 * hollow,
    );
    sum.fill(0);
    cells.weigh(x, y).forEach((cell, i) => {
      const { dry, lush, growth, depth = 0, paving = 0 } = SOILS[cells.grounds[cell]];
      const weight = cells.weights[i];
      for (let part = 0; part < 3; part++)
        sum[part] += weight * lerp((dry >> (16 - 8 * part)) & 255, (lush >> (16 - 8 * part)) & 255, lushness);
      sum[3] += weight * growth;
      sum[4] += weight * depth;
      sum[5] += weight * paving;
    });
    const drop = Math.max(...AROUND.map(([east, north]) => z - heightAt(relief, x + east, y + north)));
    const brink = smoothstep(0.6, 1.1, drop + 0.3 * smoothNoise(x / 1.5, y / 1.5, 9));
    BRINK.forEach((value, part) => (sum[part] = lerp(sum[part], value, brink)));
    const light =
      (1 - 0.25 * smoothstep(0.1, 1, hollow)) * (1 - 0.3 * smoothstep(0, 12, cells.outsideM(x, y)));
    colours.set([light * sum[0], light * sum[1], light * sum[2], 255 * sum[3]], 4 * sample);
    marks[4 * sample] = 255 * sum[4];
    marks[4 * sample + 1] = 255 * sum[5];
    marks[4 * sample + 3] = 255 * sunPastHills(relief, x, y, z);
  });
  for (const caster of casters) shade(relief, caster, colours, marks);
  return { colours, marks };
}

function sunPastHills(relief: Relief, x: number, y: number, z: number): number {
  let over = -1;
  for (let along = 0.7; along < 12; along *= 1.5)
    over = Math.max(
      over,
      (heightAt(relief, x + SUN.east * along, y + SUN.north * along) - z) / along - SUN.rise,
    );
  return 1 - smoothstep(-0.2, 0.15, over);
}

function shade(
  { columns, rows }: Relief,
  { x, y, radiusM, heightM }: Caster,
  colours: Uint8ClampedArray,
  marks: Uint8ClampedArray,
): void {
  const blot = (
    atX: number,
    atY: number,
    reachM: number,
    darken: (sample: number, share: number) => void,
  ) => {
    const [across, up, reach] = [(atX + MARGIN_M) / STEP_M, (atY + MARGIN_M) / STEP_M, reachM / STEP_M];
    for (let row = Math.max(0, Math.ceil(up - reach)); row < Math.min(rows, up + reach); row++)
      for (
        let column = Math.max(0, Math.ceil(across - reach));
        column < Math.min(columns, across + reach);
        column++
      )
        darken(
          4 * (row * columns + column),
          1 - smoothstep(0.5 * reach, reach, Math.hypot(column - across, row - up)),
        );
  };
  blot(x, y, radiusM + 0.7, (at, share) => {
    for (let part = 0; part < 3; part++) colours[at + part] *= 1 - 0.07 * share;
  });
  for (const height of [0.35 * heightM, 0.75 * heightM]) {
    const along = height / SUN.rise;
    blot(
      x - SUN.east * along,
      y - SUN.north * along,
      radiusM + 0.3,
      (at, share) => (marks[at + 2] *= 1 - 0.75 * share),
    );
  }
}
