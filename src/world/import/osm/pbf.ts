/** Reads the OSM PBF format. The numbers are the fields of its fileformat.proto and osmformat.proto. */
import { inflateSync } from 'node:zlib';
import { PbfReader } from 'pbf';
import { InputError } from '../../../kit/input-error.ts';
import { damaged } from '../source-file.ts';
import type { Extract } from './extract.ts';
import type { Tags } from './tags.ts';

const MOST_HEADER_BYTES = 64 * 1024;
const MOST_BLOB_BYTES = 32 * 1024 * 1024;
const NANO = 1e-9;
const WAY_MEMBER = 1;
const PACKINGS: Record<number, string> = { 4: 'LZMA', 5: 'bzip2', 6: 'LZ4', 7: 'Zstandard' };

interface Block {
  extract: Extract;
  strings: string[];
  lon(stored: number): number;
  lat(stored: number): number;
}

export async function readPbf(chunks: AsyncIterable<Buffer>, extract: Extract): Promise<void> {
  let pending = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      pending = Buffer.concat([pending, chunk]);
      for (let used; (used = readBlob(pending, extract)) > 0;) pending = pending.subarray(used);
    }
  } catch (error) {
    throw damaged(extract.label, error);
  }
  if (pending.length > 0)
    throw new InputError(`${extract.label} is cut off: it ends in the middle of a block.`);
}

/** The number of bytes that the first blob took, or 0 if it is not all there yet. */
function readBlob(bytes: Buffer, extract: Extract): number {
  if (bytes.length < 4) return 0;
  const start = 4 + bytes.readUInt32BE(0);
  if (start === 4 || start > MOST_HEADER_BYTES) throw new Error('a block has no proper header');
  if (bytes.length < start) return 0;
  let type = '';
  let size = 0;
  eachField(bytes.subarray(4, start), (field, pbf) => {
    if (field === 1) type = pbf.readString();
    else if (field === 3) size = pbf.readVarint();
  });
  if (size > MOST_BLOB_BYTES) throw new Error('a block is too large');
  if (bytes.length < start + size) return 0;
  eachField(bytes.subarray(start, start + size), (field, pbf) => {
    if (field in PACKINGS) {
      throw new InputError(
        `${extract.label} is packed with ${PACKINGS[field]}. "osmium cat" writes it again as a usual PBF.`,
      );
    }
    if (field !== 1 && field !== 3) return;
    const data =
      field === 1 ? pbf.readBytes() : inflateSync(pbf.readBytes(), { maxOutputLength: MOST_BLOB_BYTES });
    if (type === 'OSMHeader') readHeader(data, extract);
    else if (type === 'OSMData') readBlock(data, extract);
  });
  return start + size;
}

function eachField(bytes: Uint8Array, read: (field: number, pbf: PbfReader) => void): void {
  const pbf = new PbfReader(bytes);
  for (let field; (field = pbf.nextField());) read(field, pbf);
}

function readHeader(bytes: Uint8Array, extract: Extract): void {
  eachField(bytes, (field, pbf) => {
    if (field === 1) {
      const edges: number[] = [];
      eachField(pbf.readBytes(), (edge, box) => (edges[edge] = box.readSVarint() * NANO));
      const [, west, east, north, south] = edges;
      if (west < east && south < north) extract.declared = { west, south, east, north };
    } else if (field === 4 && pbf.readString() === 'HistoricalInformation') {
      throw new InputError(
        `${extract.label} holds the history of a place. Use an extract of its present state.`,
      );
    }
  });
}

function readBlock(bytes: Uint8Array, extract: Extract): void {
  const strings: string[] = [];
  const groups: Uint8Array[] = [];
  let granularity = 100;
  let latOffset = 0;
  let lonOffset = 0;
  eachField(bytes, (field, pbf) => {
    if (field === 1) eachField(pbf.readBytes(), (_, table) => strings.push(table.readString().trim()));
    else if (field === 2) groups.push(pbf.readBytes());
    else if (field === 17) granularity = pbf.readVarint();
    else if (field === 19) latOffset = pbf.readVarint(true);
    else if (field === 20) lonOffset = pbf.readVarint(true);
  });
  const block: Block = {
    extract,
    strings,
    lon: (stored) => (lonOffset + granularity * stored) / 1e9,
    lat: (stored) => (latOffset + granularity * stored) / 1e9,
  };
  const readers = [undefined, readNode, readDenseNodes, readWay, readRelation];
  for (const group of groups)
    eachField(group, (field, pbf) => readers[field]?.(pbf, pbf.readVarint() + pbf.pos, block));
}

/** Lists of ids and positions hold each one's difference from the one before. */
function readRunningSums(pbf: PbfReader, sums: number[]): void {
  const end = pbf.readPackedEnd();
  for (let sum = sums.at(-1) ?? 0; pbf.pos < end;) sums.push((sum += pbf.readSVarint()));
}

/** Reads the tags that nodes, ways and relations all keep in fields 2 and 3, and hands on the other fields. */
function readTagged(
  pbf: PbfReader,
  end: number,
  { strings }: Block,
  read: (field: number) => void,
): Tags | undefined {
  const keys: number[] = [];
  const values: number[] = [];
  for (let field; (field = pbf.nextField(end));) {
    if (field === 2 || field === 3) pbf.readPackedVarint(field === 2 ? keys : values);
    else read(field);
  }
  if (keys.length === 0) return undefined;
  const tags: Tags = {};
  for (let i = 0; i < keys.length; i++) tags[strings[keys[i]]] = strings[values[i]];
  return tags;
}

function readNode(pbf: PbfReader, end: number, block: Block): void {
  const numbers: number[] = [];
  const tags = readTagged(pbf, end, block, (field) => {
    if (field === 1 || field === 8 || field === 9) numbers[field] = pbf.readSVarint();
  });
  block.extract.addNode(numbers[1], block.lon(numbers[9]), block.lat(numbers[8]), tags);
}

function readDenseNodes(pbf: PbfReader, end: number, block: Block): void {
  const [ids, lats, lons, words]: number[][] = [[], [], [], []];
  for (let field; (field = pbf.nextField(end));) {
    if (field === 1) readRunningSums(pbf, ids);
    else if (field === 8) readRunningSums(pbf, lats);
    else if (field === 9) readRunningSums(pbf, lons);
    else if (field === 10) pbf.readPackedVarint(words);
  }
  const { extract, strings } = block;
  // Each node's keys and values take turns, and end with a 0.
  for (let i = 0, at = 0; i < ids.length; i++, at++) {
    let tags: Tags | undefined;
    for (; words[at]; at += 2) (tags ??= {})[strings[words[at]]] = strings[words[at + 1]];
    extract.addNode(ids[i], block.lon(lons[i]), block.lat(lats[i]), tags);
  }
}

function readWay(pbf: PbfReader, end: number, block: Block): void {
  let id = 0;
  const [refs, lats, lons]: number[][] = [[], [], []];
  const tags = readTagged(pbf, end, block, (field) => {
    if (field === 1) id = pbf.readVarint(true);
    else if (field === 8) readRunningSums(pbf, refs);
    else if (field === 9) readRunningSums(pbf, lats);
    else if (field === 10) readRunningSums(pbf, lons);
  });
  // A way may carry its nodes' positions, with one off the globe for a node that was missing.
  for (let i = 0; i < lats.length; i++) {
    if (Math.abs(block.lat(lats[i])) <= 90)
      block.extract.addNode(refs[i], block.lon(lons[i]), block.lat(lats[i]));
  }
  block.extract.addWay(id, refs, tags);
}

function readRelation(pbf: PbfReader, end: number, block: Block): void {
  let id = 0;
  const [roles, refs, types]: number[][] = [[], [], []];
  const tags = readTagged(pbf, end, block, (field) => {
    if (field === 1) id = pbf.readVarint(true);
    else if (field === 8) pbf.readPackedVarint(roles);
    else if (field === 9) readRunningSums(pbf, refs);
    else if (field === 10) pbf.readPackedVarint(types);
  });
  const members = refs.flatMap((ref, i) =>
    types[i] === WAY_MEMBER ? [{ ref, isInner: block.strings[roles[i]] === 'inner' }] : [],
  );
  block.extract.addRelation(id, members, tags);
}
