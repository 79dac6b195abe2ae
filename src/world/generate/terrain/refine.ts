/** Takes the land to its stored cell, adding what is too small to erode: hummocks, crags and sea cliffs. */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import { dryLagoons, type Coast } from './coast.ts';

export const CELL_M = 8;
/** The height from one hard bed of rock to the next. */
const BED_M = 38;
const CLIFF_SLOPE = 2.2;
const CLIFF_RETREAT_M = 85;
const ROWS_AT_ONCE = 128;

export function refine(
  seed: number,
  coarse: Grid,
  { shore, exposure }: Coast,
  onProgress: (done: number) => void,
): Grid {
  const { sizeM } = coarse;
  const slopes = coarse.slopes().blurred(60);
  const hummocks = makeNoise(seed, 'hummocks', 75, 2, 0.4);
  const dip = new Grid(sizeM, 64, makeNoise(seed, 'dip', 1500, 2));
  const craggy = new Grid(sizeM, 128, makeNoise(seed, 'craggy', 2400));
  const outcrops = makeNoise(seed, 'outcrops', 330);
  const battered = makeNoise(seed, 'battered', 900, 3);
  const retreatM = Math.min(CLIFF_RETREAT_M, sizeM / 55);

  const shape = (_: number, x: number, y: number) => {
    const plain = coarse.at(x, y);
    if (plain < -12) return plain;
    const inland = shore.at(x, y);
    let height = coarse.smoothAt(x, y);
    const slope = slopes.at(x, y);
    const dry = smoothstep(1, 8, height);
    height += dry * lerp(0.25, 1.1, smoothstep(0.03, 0.3, slope)) * hummocks(x, y);
    if (slope > 0.16) {
      const bare = smoothstep(0.3, 0.7, 0.6 * craggy.at(x, y) + 0.65 * outcrops(x, y));
      const bed = (height + 30 * dip.at(x, y)) / BED_M;
      const within = bed - Math.floor(bed);
      const stepM = 12 * dry * bare * smoothstep(0.16, 0.34, slope);
      height += stepM * (smoothstep(0, 0.55 * Math.min(slope, 0.6), within) - within - 0.4);
    }
    if (inland > 2 * retreatM + 40) return height;
    const waves = exposure.at(x, y) + 0.001 * inland + 0.3 * battered(x, y);
    const cut = smoothstep(0.42, 0.62, waves) * smoothstep(0.06, 0.18, slope);
    // The waves spare enough of an islet to stand on.
    const spared = 0.85 * smoothstep(0.62, 0.78, exposure.at(x, y));
    const behind = inland - cut * (1 - spared) * retreatM + 4 * hummocks(x, y);
    const face = behind > 0 ? CLIFF_SLOPE * behind : (3 * behind) / (8 - behind);
    return lerp(height, Math.min(height, face), smoothstep(0, 0.2, cut));
  };

  const heights = new Grid(sizeM, CELL_M);
  for (let row = 0; row < heights.side; row += ROWS_AT_ONCE) {
    heights.updateRows(row, row + ROWS_AT_ONCE, shape);
    onProgress(row / heights.side);
  }
  dryLagoons(heights);
  return heights;
}
