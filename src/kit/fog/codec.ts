/**
 * "FOG", a version byte and the cell size as a little-endian double, then variable-length integers: the
 * columns, the rows, and for each run of equal rows its length, its number of edges and those edges.
 */
import { HIDDEN_ROW, UNITS_PER_CELL, type Grid, type Row } from './rows.ts';

const MAGIC = [0x46, 0x4f, 0x47];
const VERSION = 1;
const CELL_SIZE_AT = 4;
const HEADER_BYTES = 12;
/** Only plain rows form runs, so that a few bytes cannot stand for a great deal of memory. */
const MOST_EDGES_REPEATED = 2;
export const MOST_CELLS_A_SIDE = 65_536;

/** An edge is stored as its distance from this guess: the same edge a row back, or else the edge before it. */
function guess(row: Row, count: number, previous: Row, edge: number): number {
  return previous.length === count ? previous[edge] : edge > 0 ? row[edge - 1] : 0;
}

export function encodeGrid({ rows, width, cellSize }: Grid): Uint8Array {
  const bytes = [...MAGIC, VERSION, 0, 0, 0, 0, 0, 0, 0, 0];
  const write = (value: number) => {
    for (; value >= 128; value >>= 7) bytes.push((value & 127) | 128);
    bytes.push(value);
  };
  write(width / UNITS_PER_CELL);
  write(rows.length);
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    const row = rows[first];
    const isSame = (other?: Row) =>
      other === row || (other?.length === row.length && other.every((at, edge) => at === row[edge]));
    while (row.length <= MOST_EDGES_REPEATED && isSame(rows[end])) end++;
    write(end - first);
    write(row.length);
    for (let edge = 0; edge < row.length; edge++) {
      const miss = row[edge] - guess(row, row.length, rows[first - 1] ?? [], edge);
      write((miss << 1) ^ (miss >> 31));
    }
  }
  const result = Uint8Array.from(bytes);
  new DataView(result.buffer).setFloat64(CELL_SIZE_AT, cellSize, true);
  return result;
}

export function decodeGrid(bytes: Uint8Array): Grid {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('bytes must be a Uint8Array.');
  if (MAGIC.some((byte, i) => bytes[i] !== byte)) throw new RangeError('bytes does not hold a fog.');
  const check = (isSound: boolean) => {
    if (!isSound) throw new RangeError('bytes holds a fog that is cut off or damaged.');
  };
  check(bytes.length > HEADER_BYTES);
  if (bytes[MAGIC.length] !== VERSION) {
    throw new RangeError(
      `bytes holds a fog of version ${bytes[MAGIC.length]}, and only ${VERSION} can be read.`,
    );
  }
  let at = HEADER_BYTES;
  const read = (least: number, most: number) => {
    let value = 0;
    let scale = 1;
    for (; bytes[at] >= 128; scale *= 128) value += (bytes[at++] - 128) * scale;
    value += bytes[at++] * scale;
    check(value >= least && value <= most);
    return value | 0;
  };

  const cellSize = new DataView(bytes.buffer, bytes.byteOffset).getFloat64(CELL_SIZE_AT, true);
  const width = read(1, MOST_CELLS_A_SIDE) * UNITS_PER_CELL;
  const rowCount = read(1, MOST_CELLS_A_SIDE);
  const rows: Row[] = [];
  while (rows.length < rowCount) {
    const repeats = read(1, rowCount - rows.length);
    const count = read(0, repeats > 1 ? MOST_EDGES_REPEATED : width + 1);
    const row: Row = [];
    while (row.length < count) {
      const miss = read(0, 2 * width);
      const edge = guess(row, count, rows.at(-1) ?? [], row.length) + ((miss >> 1) ^ -(miss & 1));
      check(edge > (row.at(-1) ?? -1) && edge <= width);
      row.push(edge);
    }
    check(count % 2 === 0);
    for (let i = 0; i < repeats; i++) rows.push(count === 0 ? HIDDEN_ROW : [...row]);
  }
  check(at === bytes.length && Number.isFinite(cellSize) && cellSize > 0);
  return { rows, width, cellSize };
}
