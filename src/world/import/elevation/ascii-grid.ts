import { InputError } from '../../../kit/input-error.ts';
import type { Source } from '../source-file.ts';
import { crsOfPrj } from './prj.ts';
import { isUsualNoData, type Raster, type Window } from './raster.ts';

const HEADER_LINE =
  /\s*(ncols|nrows|[xy]llcorner|[xy]llcent(?:er|re)|cellsize|d[xy]|nodata\w*)[ \t]+(\S+)(?=\s)/iy;
const NOT_A_NUMBER = /^([+-]?(nan|inf(inity)?|1\.#\w+)|na|null|\*)$/i;
const SPACE = 32;

/** Values are parted by white space alone, so a comma can only be a decimal one. */
const numberIn = (word: string) => Number(word.replace(',', '.'));

/** An ESRI ASCII grid, with its coordinate system in a .prj file beside it. */
export async function openAsciiGrid(source: Source): Promise<Raster> {
  const { label, name } = source;
  const header = new Map<string, string>();
  const head = new TextDecoder().decode(source.head);
  const line = new RegExp(HEADER_LINE);
  let headerWords = 0;
  for (let match; (match = line.exec(head)); headerWords += 2) {
    header.set(
      match[1]
        .toLowerCase()
        .replace('centre', 'center')
        .replace(/^nodata.*/, 'nodata'),
      match[2],
    );
  }
  const field = (keys: string[], isFit: (value: number) => boolean = Number.isFinite) => {
    const key = keys.find((it) => header.has(it));
    if (!key) throw new InputError(`${label} is cut off or damaged: its header has no ${keys[0]}.`);
    const value = numberIn(header.get(key)!);
    if (!isFit(value))
      throw new InputError(`${label} has "${header.get(key)}" for ${key}, which cannot be right.`);
    return value;
  };
  const isCount = (value: number) => Number.isInteger(value) && value > 0;
  const isSize = (value: number) => Number.isFinite(value) && value > 0;
  const columns = field(['ncols'], isCount);
  const rows = field(['nrows'], isCount);
  const cellX = field(['cellsize', 'dx'], isSize);
  const cellY = field(['cellsize', 'dy'], isSize);
  const west = field(['xllcorner', 'xllcenter']) + (header.has('xllcorner') ? cellX / 2 : 0);
  const south = field(['yllcorner', 'yllcenter']) + (header.has('yllcorner') ? cellY / 2 : 0);
  const noData = numberIn(header.get('nodata') ?? 'NaN');

  const heightIn = (word: string, row: number, column: number) => {
    const height = numberIn(word);
    if (Number.isNaN(height) && !NOT_A_NUMBER.test(word)) {
      throw new InputError(
        `${label} has ${JSON.stringify(word.slice(0, 20))} in place of a height, in row ${row + 1}, column ${column + 1}.`,
      );
    }
    return height === noData || isUsualNoData(height) ? NaN : height;
  };

  /** Words outside the window are only counted, which shows whether the file is whole. */
  async function eachRow({ left, top, right, bottom }: Window, visit: Parameters<Raster['eachRow']>[1]) {
    const values = new Float32Array(right - left);
    let row = 0;
    let column = -headerWords;
    const scan = (text: string) => {
      let start = 0;
      for (let at = 0; at < text.length; at++) {
        if (text.charCodeAt(at) > SPACE) continue;
        if (at > start) {
          const wanted = row >= top && row < bottom;
          if (wanted && column >= left && column < right) {
            values[column - left] = heightIn(text.slice(start, at), row, column);
          }
          if (++column === columns) {
            if (wanted) visit(row, values);
            column = 0;
            row++;
          }
        }
        start = at + 1;
      }
      return text.slice(start, start + 1000);
    };
    const decoder = new TextDecoder();
    let rest = '';
    for await (const chunk of source.chunks()) rest = scan(rest + decoder.decode(chunk, { stream: true }));
    scan(`${rest} `);
    const found = row * columns + column;
    if (found === columns * rows) return;
    const fault = found < columns * rows ? 'is cut off' : 'does not match its header';
    throw new InputError(
      `${label} ${fault}: it has ${found} heights, where ${columns} columns and ${rows} rows make ${columns * rows}.`,
    );
  }

  return {
    label,
    credit: name,
    columns,
    rows,
    affine: [cellX, 0, west, 0, -cellY, south + (rows - 1) * cellY],
    ...crsOfPrj(await source.sidecar('prj')),
    eachRow,
  };
}
