import { clamp } from '../../kit/sim/exact-math.ts';
import { TILE_MARGIN, TILE_SAMPLES, type Tile } from '../format/tile.ts';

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

function rowSpline(heights: Float32Array, at: number, t: number): number {
  return spline(heights[at - 1], heights[at], heights[at + 1], heights[at + 2], t);
}

/** The Catmull-Rom curve from `b` at 0 to `c` at 1. */
function spline(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
