/** Lays a smooth surface through contours: a thin plate under tension, relaxed on ever finer grids. */
import type { HeightGrid } from '../../../format/land.ts';
import { between } from '../../elevation/fill-voids.ts';
import type { GridShape } from '../../elevation/resample.ts';
import { nearestSeeds } from '../../terrain/grid.ts';

/** Points of known height, in intervals. `upX` and `upY` point uphill from a contour, and are 0 where that says nothing. */
export interface Soundings {
  x: number[];
  y: number[];
  z: number[];
  upX: number[];
  upY: number[];
  spacingM: number;
}

/** The pull of a cell's length of contour, against a stiffness of 20. */
const PULL = 24;
const SWEEPS = { finest: 14, most: 120 };
const OVER_RELAXED = 1.4;
/** The ground between two contours stays this far from either, so that no false contour appears on a flat. */
const CLEAR = 0.1;

/** The plate carries a slope on for about `stiffM` past the last contour. */
export function fitSurface(
  soundings: Soundings,
  shape: GridShape,
  stiffM: number,
  sweeps = SWEEPS.finest,
): HeightGrid {
  const { columns, rows, cellM } = shape;
  const values = new Float32Array(columns * rows);
  if (Math.max(columns, rows) > 5) {
    const half = { columns: (columns >> 1) + 1, rows: (rows >> 1) + 1, cellM: 2 * cellM };
    const coarse = fitSurface(soundings, half, stiffM, Math.min(SWEEPS.most, 2 * sweeps));
    for (let row = 0, i = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) values[i++] = between(coarse, column / 2, row / 2);
    }
  } else values.fill(soundings.z.reduce((sum, z) => sum + z, 0) / soundings.z.length);
  const grid = { ...shape, values };
  relax(grid, pullsOf(soundings, shape), bandsOf(soundings, shape), (cellM / stiffM) ** 2, sweeps);
  return grid;
}

/** For each sample that a sounding is near: its target, and its coupling to itself and the eight around it. */
interface Pulls {
  slots: Int32Array;
  terms: Float64Array;
}
const TERMS = 10;

function pullsOf({ x, y, z, spacingM }: Soundings, { columns, rows, cellM }: GridShape): Pulls {
  const slots = new Int32Array(columns * rows).fill(-1);
  const terms = new Float64Array(TERMS * Math.min(slots.length, 4 * z.length));
  const pull = (PULL * spacingM) / cellM;
  const shares = new Float64Array(4);
  let used = 0;
  for (let k = 0; k < z.length; k++) {
    const column = Math.max(0, Math.min(columns - 2, Math.floor(x[k] / cellM)));
    const row = Math.max(0, Math.min(rows - 2, Math.floor(y[k] / cellM)));
    const u = x[k] / cellM - column;
    const v = y[k] / cellM - row;
    for (let corner = 0; corner < 4; corner++)
      shares[corner] = (corner & 1 ? u : 1 - u) * (corner & 2 ? v : 1 - v);
    for (let corner = 0; corner < 4; corner++) {
      const sample = (row + (corner >> 1)) * columns + column + (corner & 1);
      if (slots[sample] < 0) slots[sample] = TERMS * used++;
      const at = slots[sample];
      terms[at + 9] += pull * shares[corner] * z[k];
      for (let other = 0; other < 4; other++) {
        const around = 4 + 3 * ((other >> 1) - (corner >> 1)) + (other & 1) - (corner & 1);
        terms[at + around] += pull * shares[corner] * shares[other];
      }
    }
  }
  return { slots, terms };
}

/** The lower edge of the band that each sample is in, by the nearest contour. NaN where that cannot tell. */
function bandsOf({ x, y, z, upX, upY }: Soundings, shape: GridShape): Float32Array {
  const { columns, rows, cellM } = shape;
  const isSeed = new Uint8Array(columns * rows);
  const soundingAt = new Int32Array(isSeed.length);
  for (let k = 0; k < z.length; k++) {
    const sample = Math.round(y[k] / cellM) * columns + Math.round(x[k] / cellM);
    isSeed[sample] = 1;
    soundingAt[sample] = k;
  }
  const nearest = nearestSeeds(shape, isSeed);
  const bands = new Float32Array(isSeed.length);
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      const k = soundingAt[nearest[i]];
      const uphill = (column * cellM - x[k]) * upX[k] + (row * cellM - y[k]) * upY[k];
      bands[i] = uphill > 2 * cellM ? z[k] : uphill < -2 * cellM ? z[k] - 1 : NaN;
    }
  }
  return bands;
}

function relax(
  { columns, rows, values }: HeightGrid,
  { slots, terms }: Pulls,
  bands: Float32Array,
  tension: number,
  sweeps: number,
): void {
  // Off the grid a sample stands in for its own neighbour, which leaves the edges free.
  const bends = new Float32Array(values.length);
  const last = values.length - 1;
  for (let sweep = -1; sweep < sweeps; sweep++) {
    // The last sweeps smooth away the creases that the bands leave.
    const isBanded = sweep < sweeps - 2;
    for (let row = 0, i = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, i++) {
        const west = column > 0 ? i - 1 : i;
        const east = column < columns - 1 ? i + 1 : i;
        const south = row > 0 ? i - columns : i;
        const north = row < rows - 1 ? i + columns : i;
        if (sweep < 0) {
          bends[i] = values[west] + values[east] + values[south] + values[north] - 4 * values[i];
          continue;
        }
        let strain = bends[west] + bends[east] + bends[south] + bends[north] - (4 + tension) * bends[i];
        let stiffness = 20 + 4 * tension;
        const at = slots[i];
        if (at >= 0) {
          for (let around = 0; around < 9; around++) {
            const other = i + (((around / 3) | 0) - 1) * columns + (around % 3) - 1;
            if (other >= 0 && other <= last) strain += terms[at + around] * values[other];
          }
          strain -= terms[at + 9];
          stiffness += terms[at + 4];
        }
        let height = values[i] - (OVER_RELAXED * strain) / stiffness;
        if (isBanded && height < bands[i] + CLEAR)
          height = Math.min(bands[i] + CLEAR, Math.max(height, bands[i]) + CLEAR / 10);
        else if (isBanded && height > bands[i] + 1 - CLEAR)
          height = Math.max(bands[i] + 1 - CLEAR, Math.min(height, bands[i] + 1) - CLEAR / 10);
        const change = height - values[i];
        values[i] = height;
        bends[west] += change;
        bends[east] += change;
        bends[south] += change;
        bends[north] += change;
        bends[i] -= 4 * change;
      }
    }
  }
}
