import type { Points } from '../../format/features.ts';
import { outlineOf, transformPoints, type Transform } from '../../format/georeference.ts';

/** Column and row to x and y: `x = a * column + b * row + c` and `y = d * column + e * row + f`. */
export type Affine = [a: number, b: number, c: number, d: number, e: number, f: number];

/** A block of cells: from `left` and `top` up to but not including `right` and `bottom`. */
export interface Window {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What a file says of its coordinate system. `unknown` describes one that cannot be used. */
export type StatedCrs = { epsg: number } | { definition: string } | { unknown: string };

/** One elevation file, of which only the header has been read. */
export interface Raster {
  label: string;
  credit: string;
  columns: number;
  rows: number;
  /** Gives the middle of a cell. */
  affine: Affine;
  crs?: StatedCrs;
  /** Metres in a unit of height, if the file says. */
  unitM?: number;
  /** Visits rows of the window, whose first value is at its `left`. No data is NaN. `values` is reused. */
  eachRow(window: Window, visit: (row: number, values: Float32Array) => void): Promise<void>;
}

/** Cells finer than this are not metres, and cells coarser than this many degrees are no use. */
export const COARSEST_DEGREES = 0.05;
export const FOOT_M = 0.3048;
export const US_FOOT_M = 1200 / 3937;

export function applying([a, b, c, d, e, f]: Affine): Transform {
  return (column, row) => [a * column + b * row + c, d * column + e * row + f];
}

export function inverted([a, b, c, d, e, f]: Affine): Affine {
  const area = a * e - b * d;
  return [e / area, -b / area, (b * f - c * e) / area, -d / area, a / area, (c * d - a * f) / area];
}

/** Points round a raster's outer edge, in its own coordinates. */
export function edgeOf({ columns, rows, affine }: Raster): Points {
  const cells = { west: -0.5, south: -0.5, east: columns - 0.5, north: rows - 0.5 };
  return transformPoints(outlineOf(cells), applying(affine));
}

/** Many files use these for "no data" without saying so. */
export function isUsualNoData(value: number): boolean {
  return value === -9999 || value === -32768 || value === -32767 || value === 32767 || value === 65535;
}
