import { InputError } from '../../../kit/input-error.ts';
import { allBytes, type Source } from '../source-file.ts';
import type { Raster } from './raster.ts';

const MOST_BYTES = 250_000_000;
const VOID = -32768;

/** An SRTM tile: one degree square of big-endian heights, named after its south-west corner. */
export async function openHgt(source: Source): Promise<Raster> {
  const { label, name } = source;
  const cornerIn = (text: string) => /([NS])(\d\d)_?([EW])(\d\d\d)[^/\\]*$/i.exec(text);
  const corner = cornerIn(name) ?? cornerIn(label);
  if (!corner) {
    throw new InputError(
      `${label} does not say where it lies. An SRTM tile must keep its name, such as N43E007.hgt.`,
    );
  }
  const south = Number(corner[2]) * (/s/i.test(corner[1]) ? -1 : 1);
  const west = Number(corner[4]) * (/w/i.test(corner[3]) ? -1 : 1);
  const size = source.size ?? (await allBytes(source, MOST_BYTES)).length;
  // Far from the equator, some one-second tiles have half as many columns as rows.
  const [columns, rows] =
    size === 2 * 1801 * 3601 ? [1801, 3601] : [Math.sqrt(size / 2), Math.sqrt(size / 2)];
  if (!Number.isInteger(columns) || columns < 2) {
    throw new InputError(
      `${label} is cut off, or is not an SRTM tile: it has ${size} bytes, where a tile has 2884802 or 25934402.`,
    );
  }
  return {
    label,
    credit: 'NASA Shuttle Radar Topography Mission',
    columns,
    rows,
    affine: [1 / (columns - 1), 0, west, 0, -1 / (rows - 1), south + 1],
    crs: { epsg: 4326 },
    unitM: 1,
    async eachRow({ left, top, right, bottom }, visit) {
      const bytes = await allBytes(source, MOST_BYTES);
      const values = new Float32Array(right - left);
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const height = bytes.readInt16BE(2 * (row * columns + column));
          values[column - left] = height === VOID ? NaN : height;
        }
        visit(row, values);
      }
    },
  };
}
