/** The shape of a battlefield as it is drawn: its cells' heights, smoothed but for cliffs, with hills around. */
import { clamp, lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import type { Ground } from '../../rules/field/grounds.ts';
import type { HexGrid } from '../../rules/field/hex-grid.ts';

export const STEP_M = 0.6;
/** Land goes on this far past each edge of the map. */
export const MARGIN_M = 48;
const SMOOTHINGS = 2;
/** How far a cell's ground blurs into the next. */
const BLUR_M = 0.8;
const RAISED_M: Partial<Record<Ground, number>> = {
  water: -0.45,
  ford: -0.25,
  marsh: -0.1,
  chasm: -9,
  rock: 1.9,
};

/** Samples from the south-west corner of the margin, a row at a time. */
export interface Relief {
  columns: number;
  rows: number;
  heights: Float32Array;
}

export const metresAt = (sample: number): number => sample * STEP_M - MARGIN_M;

export function heightAt({ columns, rows, heights }: Relief, x: number, y: number): number {
  const across = clamp((x + MARGIN_M) / STEP_M, 0, columns - 1.001);
  const up = clamp((y + MARGIN_M) / STEP_M, 0, rows - 1.001);
  const at = (up | 0) * columns + (across | 0);
  const east = across % 1;
  const south = lerp(heights[at], heights[at + 1], east);
  return lerp(south, lerp(heights[at + columns], heights[at + columns + 1], east), up % 1);
}

/** A map's cells, as a blend at any point. */
export class Cells {
  readonly grounds: Ground[];
  /** Each cell, and then its neighbours. */
  readonly patches: number[][];
  /** Of the patch that `weigh` last gave. They add up to 1. */
  readonly weights = new Float32Array(7);

  constructor(readonly grid: HexGrid) {
    const all = Array.from({ length: grid.count }, (_, cell) => cell);
    this.grounds = all.map((cell) => grid.groundOf(cell));
    this.patches = all.map((cell) => [cell, ...grid.neighboursOf(cell)]);
  }

  /** How far a point lies outside the map. */
  outsideM(x: number, y: number): number {
    const { widthM, heightM } = this.grid;
    return Math.hypot(x - clamp(x, 0, widthM), y - clamp(y, 0, heightM));
  }

  groundAt(x: number, y: number): Ground {
    return this.grounds[this.grid.cellAt(x, y)];
  }

  /** The cells about a point, nearest first. Noise hides that they are hexes. */
  weigh(givenX: number, givenY: number): number[] {
    const { grid, weights } = this;
    const wander = 0.35 + 0.12 * this.outsideM(givenX, givenY);
    const span = wander > 0.35 ? 9 : 1.7;
    const x = clamp(givenX + wander * smoothNoise(givenX / span, givenY / span, 1), 0, grid.widthM);
    const y = clamp(givenY + wander * smoothNoise(givenX / span, givenY / span, 2), 0, grid.heightM);
    const patch = this.patches[grid.cellAt(x, y)];
    let total = 0;
    for (let i = 0; i < patch.length; i++) {
      const away = (grid.xOf(patch[i]) - x) ** 2 + (grid.yOf(patch[i]) - y) ** 2;
      total += weights[i] = Math.exp(-away / (2 * BLUR_M * BLUR_M));
    }
    for (let i = 0; i < patch.length; i++) weights[i] /= total;
    return patch;
  }
}

export function shapeRelief(cells: Cells): Relief {
  const { grid, grounds, patches, weights } = cells;
  const isSheer = (cell: number) => grounds[cell] === 'chasm';
  const joined = patches.map((patch, cell) =>
    patch.map((it) => !grid.isCliff(cell, it) && isSheer(it) === isSheer(cell)),
  );
  let levels = patches.map((_, cell) => grid.heightOf(cell));
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const before = levels;
    levels = patches.map((patch, cell) => {
      const near = patch.filter((_, i) => joined[cell][i]);
      return near.reduce((sum, it) => sum + before[it], 0) / near.length;
    });
  }
  const [columns, rows] = [grid.widthM, grid.heightM].map(
    (size) => Math.ceil((size + 2 * MARGIN_M) / STEP_M) + 1,
  );
  const heights = new Float32Array(columns * rows).map((_, sample) => {
    const [x, y] = [metresAt(sample % columns), metresAt(Math.floor(sample / columns))];
    const patch = cells.weigh(x, y);
    const [nearest] = patch;
    let [sum, total, across, rocky, wet] = [0, 0, 0, 0, 0];
    patch.forEach((cell, i) => {
      if (!joined[nearest][i]) {
        across += weights[i] * (levels[cell] + (isSheer(cell) ? RAISED_M.chasm! : 0));
        return;
      }
      total += weights[i];
      sum += weights[i] * levels[cell];
      if (grounds[cell] === 'rock') rocky += weights[i];
      else sum += weights[i] * (RAISED_M[grounds[cell]] ?? 0);
      if (grounds[cell] === 'water' || grounds[cell] === 'ford') wet += weights[i];
    });
    const crag =
      RAISED_M.rock! + 0.9 * smoothNoise(x / 3.1, y / 3.1, 3) + 0.45 * smoothNoise(x / 1.1, y / 1.1, 4);
    // The south is kept low, since the camera looks from there.
    const hills =
      smoothstep(2, 34, cells.outsideM(x, y)) *
      (y < 0 ? 1.5 : 6) *
      (1 + 0.7 * smoothNoise(x / 19, y / 19, 5));
    const swell = 0.14 * smoothNoise(x / 6, y / 6, 6);
    // A cliff follows the line of equal weight, which is smoother than the edges of its cells.
    const level =
      total > 0.999 ? sum : lerp(across / (1 - total), sum / total, smoothstep(0.24, 0.76, total));
    return level + crag * smoothstep(0.45, 0.85, rocky / total) + (hills + swell) * (1 - wet / total);
  });
  return { columns, rows, heights };
}
