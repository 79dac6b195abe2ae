/** Writes small elevation files for tests. */
import { deflateSync } from 'node:zlib';

type HeightOf = (column: number, row: number) => number;

export function asciiGrid(
  header: Record<string, number | string>,
  height: (column: number, row: number) => number | string,
) {
  const rows = Array.from({ length: Number(header.nrows) }, (_, row) =>
    Array.from({ length: Number(header.ncols) }, (_, column) => height(column, row)).join(' '),
  );
  return `${[...Object.entries(header).map((field) => field.join(' ')), ...rows].join('\n')}\n`;
}

export function hgtTile(side: number, height: HeightOf): Buffer {
  const bytes = Buffer.alloc(2 * side * side);
  for (let i = 0; i < side * side; i++)
    bytes.writeInt16BE(Math.round(height(i % side, Math.floor(i / side))), 2 * i);
  return bytes;
}

export function packLzw(bytes: Uint8Array): Buffer {
  const known = new Map<string, number>();
  let [bits, run] = ['', bytes[0]];
  const put = (code: number) =>
    (bits += code.toString(2).padStart(Math.max(9, Math.floor(Math.log2(258 + known.size)) + 1), '0'));
  put(256);
  for (const byte of bytes.subarray(1)) {
    const longer = `${run} ${byte}`;
    if (known.has(longer)) {
      run = known.get(longer)!;
      continue;
    }
    put(run);
    known.set(longer, 258 + known.size);
    run = byte;
    if (258 + known.size < 4094) continue;
    put(256);
    known.clear();
  }
  put(run);
  known.set('', 0);
  put(257);
  return Buffer.from(bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

const SAMPLES = {
  Uint8: [1, 1],
  Int16: [2, 2],
  Uint16: [1, 2],
  Int32: [2, 4],
  Float32: [3, 4],
  Float64: [3, 8],
};
const [ASCII, SHORT, LONG, DOUBLE] = [2, 3, 4, 12];

export interface TiffOptions {
  side: number;
  height: HeightOf;
  type?: keyof typeof SAMPLES;
  bigEndian?: boolean;
  /** Tiles of 16 by 16, deflated after taking differences, in place of one plain strip a row. */
  packed?: boolean | 'lzw';
  /** Tags of doubles or text, by number. */
  tags?: Record<number, number[] | string>;
  /** GeoTIFF keys by number. A list holds a double. */
  keys?: Record<number, number | [number]>;
}

export function geoTiff({
  side,
  height,
  type = 'Float32',
  bigEndian,
  packed,
  tags = {},
  keys = {},
}: TiffOptions): Buffer {
  const [format, size] = SAMPLES[type];
  const write = (kind: string, bytes: number, values: number[]) => {
    const view = new DataView(new ArrayBuffer(bytes * values.length));
    for (const [i, value] of values.entries()) view[`set${kind as 'Float64'}`](bytes * i, value, !bigEndian);
    return Buffer.from(view.buffer);
  };
  const [width, depth] = packed ? [16, 16] : [side, 1];
  const blocks: Buffer[] = [];
  for (let top = 0; top < side; top += depth) {
    for (let left = 0; left < side; left += width) {
      const values = Array.from({ length: width * depth }, (_, i) =>
        height(left + (i % width), top + Math.floor(i / width)),
      );
      const block = write(type, size, format === 3 ? values : values.map(Math.round));
      blocks.push(
        packed
          ? (packed === 'lzw' ? packLzw : deflateSync)(differences(block, size, width, bigEndian))
          : block,
      );
    }
  }
  let end = 8;
  const offsets = blocks.map((block) => (end += block.length) - block.length);
  const doubles: number[] = [];
  const directory = Object.entries(keys).flatMap(([key, value]) =>
    typeof value === 'number'
      ? [Number(key), 0, 1, value]
      : [Number(key), 34736, 1, doubles.push(value[0]) - 1],
  );
  const fields: Record<number, [type: number, values: number[]]> = {
    256: [LONG, [side]],
    257: [LONG, [side]],
    258: [SHORT, [8 * size]],
    259: [SHORT, [packed === 'lzw' ? 5 : packed ? 8 : 1]],
    339: [SHORT, [format]],
    [packed ? 324 : 273]: [LONG, offsets],
    [packed ? 325 : 279]: [LONG, blocks.map((block) => block.length)],
    ...(packed ? { 317: [SHORT, [2]], 322: [SHORT, [16]], 323: [SHORT, [16]] } : { 278: [SHORT, [1]] }),
  };
  if (directory.length > 0) fields[34735] = [SHORT, [1, 1, 0, directory.length / 4, ...directory]];
  if (doubles.length > 0) fields[34736] = [DOUBLE, doubles];
  for (const [tag, value] of Object.entries(tags)) {
    fields[Number(tag)] = typeof value === 'string' ? [ASCII, [...Buffer.from(value), 0]] : [DOUBLE, value];
  }
  const entries = Object.entries(fields).map(([tag, [kind, values]]) => {
    const [name, bytes] = {
      [ASCII]: ['Uint8', 1],
      [SHORT]: ['Uint16', 2],
      [LONG]: ['Uint32', 4],
      [DOUBLE]: ['Float64', 8],
    }[kind] as [string, number];
    const data = write(name, bytes, values);
    const isFar = data.length > 4;
    if (isFar) blocks.push(data);
    const value = isFar ? write('Uint32', 4, [(end += data.length) - data.length]) : Buffer.concat([data], 4);
    return Buffer.concat([
      write('Uint16', 2, [Number(tag), kind]),
      write('Uint32', 4, [values.length]),
      value,
    ]);
  });
  const start = [Buffer.from(bigEndian ? 'MM' : 'II'), write('Uint16', 2, [42]), write('Uint32', 4, [end])];
  return Buffer.concat([
    ...start,
    ...blocks,
    write('Uint16', 2, [entries.length]),
    ...entries,
    Buffer.alloc(4),
  ]);
}

/** TIFF's predictor 2: each sample of a row, taken as a whole number, less the one before. */
function differences(block: Buffer, size: number, width: number, bigEndian = false): Buffer {
  const inOrder = (bytes: Buffer) => (bigEndian ? Buffer.from(bytes) : Buffer.from(bytes).reverse());
  const word = (i: number) =>
    BigInt(`0x${inOrder(block.subarray(i * size, (i + 1) * size)).toString('hex')}`);
  return Buffer.concat(
    Array.from({ length: block.length / size }, (_, i) => {
      const step = BigInt.asUintN(8 * size, word(i) - (i % width > 0 ? word(i - 1) : 0n));
      return inOrder(Buffer.from(step.toString(16).padStart(2 * size, '0'), 'hex'));
    }),
  );
}
