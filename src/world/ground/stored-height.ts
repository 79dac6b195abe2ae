import { clamp, length } from '../../kit/sim/exact-math.ts';
import { TILE_MARGIN, TILE_SAMPLES, type Tile } from '../format/tile.ts';
import type { Lattice } from './lattice.ts';

/** A tile's stored heights, joined by flat facets: quick, for sight lines and far views. */
export function storedHeight({ box, cellM, heights }: Tile, x: number, y: number): number {
  return bilinear(
    heights,
    TILE_SAMPLES,
    (x - box.west) / cellM + TILE_MARGIN,
    (y - box.south) / cellM + TILE_MARGIN,
  );
}

export function bilinear(values: Float32Array, samples: number, across: number, up: number): number {
  const column = clamp(Math.floor(across), 0, samples - 2);
  const row = clamp(Math.floor(up), 0, samples - 2);
  const u = across - column;
  const at = row * samples + column;
  const south = values[at] + u * (values[at + 1] - values[at]);
  const north = values[at + samples] + u * (values[at + samples + 1] - values[at + samples]);
  return south + (up - row) * (north - south);
}

/** A tile's stored heights, joined by a Catmull-Rom surface. It holds up to one cell outside the tile. */
export function smoothHeight({ box, cellM, heights }: Tile, x: number, y: number): number {
  return bicubic(
    heights,
    TILE_SAMPLES,
    (x - box.west) / cellM + TILE_MARGIN,
    (y - box.south) / cellM + TILE_MARGIN,
  );
}

export function bicubic(values: Float32Array, samples: number, across: number, up: number): number {
  const column = clamp(Math.floor(across), 1, samples - 3);
  const row = clamp(Math.floor(up), 1, samples - 3);
  const u = across - column;
  const at = row * samples + column;
  return spline(
    rowSpline(values, at - samples, u),
    rowSpline(values, at, u),
    rowSpline(values, at + samples, u),
    rowSpline(values, at + 2 * samples, u),
    up - row,
  );
}

/**
 * For each row of a lattice, its `smoothHeight`s and the slopes of `storedHeight` over one cell, to the bit. What
 * depends only on the column, or on the stored row, is worked out once.
 */
export function eachSurfaceRow(
  { box, cellM, heights }: Tile,
  { west, south, stepM, samples }: Lattice,
  visit: (row: number, bases: number[], slopes: number[]) => void,
): void {
  const half = cellM / 2;
  const [acrosses, splines, bases, slopes]: number[][] = [[], [], [], []];
  for (let column = 0; column < samples; column++) {
    const x = west + column * stepM;
    for (let side = -1; side <= 1; side++) acrosses.push((x + side * half - box.west) / cellM + TILE_MARGIN);
  }
  let splinesRow = -1;
  for (let row = 0; row < samples; row++) {
    const y = south + row * stepM;
    const below = (y - half - box.south) / cellM + TILE_MARGIN;
    const up = (y - box.south) / cellM + TILE_MARGIN;
    const above = (y + half - box.south) / cellM + TILE_MARGIN;
    const stored = clamp(Math.floor(up), 1, TILE_SAMPLES - 3);
    for (let i = 0; stored !== splinesRow && i < 4 * samples; i++) {
      const across = acrosses[3 * (i >> 2) + 1];
      const column = clamp(Math.floor(across), 1, TILE_SAMPLES - 3);
      splines[i] = rowSpline(heights, (stored - 1 + (i & 3)) * TILE_SAMPLES + column, across - column);
    }
    splinesRow = stored;
    for (let i = 0; i < samples; i++)
      bases[i] = spline(
        splines[4 * i],
        splines[4 * i + 1],
        splines[4 * i + 2],
        splines[4 * i + 3],
        up - stored,
      );
    for (let i = 0; i < samples; i++)
      slopes[i] =
        bilinear(heights, TILE_SAMPLES, acrosses[3 * i + 2], up) -
        bilinear(heights, TILE_SAMPLES, acrosses[3 * i], up);
    for (let i = 0; i < samples; i++) {
      const across = acrosses[3 * i + 1];
      const northward =
        bilinear(heights, TILE_SAMPLES, across, above) - bilinear(heights, TILE_SAMPLES, across, below);
      slopes[i] = length(slopes[i], northward) / cellM;
    }
    visit(row, bases, slopes);
  }
}

function rowSpline(heights: Float32Array, at: number, t: number): number {
  return spline(heights[at - 1], heights[at], heights[at + 1], heights[at + 2], t);
}

/** The Catmull-Rom curve from `b` at 0 to `c` at 1. */
function spline(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
