/** The files that a person named, read alike whether they are plain, gzipped or in a zip. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import { openPromise, type Entry } from 'yauzl';
import { InputError } from '../../kit/input-error.ts';
import { explained, readWholeFile } from '../format/whole-file.ts';

const HEAD_BYTES = 4096;
const MOST_SIDECAR_BYTES = 1_000_000;
const MOST_ZIP_ENTRIES = 5000;

export interface Source {
  /** What messages call it. */
  label: string;
  /** Its own file name, without folders or `.gz`. */
  name: string;
  /** Unknown for a gzipped file. */
  size?: number;
  /** Only for a plain file, which can be read in any order. */
  path?: string;
  /** Its first few thousand bytes. */
  head: Buffer;
  chunks(): AsyncIterable<Buffer>;
  /** The text of the file beside it that has the same name with another ending. */
  sidecar(ending: string): Promise<string | undefined>;
}

type Unread = Omit<Source, 'head'>;

/** The file itself, or each file in it if it is a zip. */
export async function openSources(path: string): Promise<Source[]> {
  const { size } = await stat(path).catch((error: unknown) => {
    throw explained(error, `read ${path}`);
  });
  const file = await withHead({
    label: path,
    name: basename(path),
    size,
    path,
    chunks: () => chunksOf(path, async () => createReadStream(path, { highWaterMark: 1 << 18 })),
    sidecar: (ending) => textBeside(path, ending),
  });
  if (file.head.length === 0) throw new InputError(`${path} is empty.`);
  const start = file.head.toString('latin1', 0, 4);
  if (start.startsWith('BZh')) {
    throw new InputError(
      `${path} is packed with bzip2. Unpack it first (bunzip2, or 7-Zip), or download the .osm.pbf of the same place.`,
    );
  }
  if (start.startsWith('\x1f\x8b')) return [await withHead(gunzipped(file))];
  return start === 'PK\x03\x04' || start === 'PK\x05\x06' ? zipEntries(path) : [file];
}

export async function allBytes(source: Pick<Source, 'label' | 'chunks'>, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source.chunks()) {
    size += chunk.length;
    if (size > most)
      throw new InputError(`${source.label} unpacks to more than the limit of ${most / 1e6} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function damaged(label: string, cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new InputError(`${label} is cut off or damaged (${reason.replace(/\.$/, '')}).`);
}

async function* chunksOf(label: string, open: () => Promise<AsyncIterable<Buffer>>): AsyncIterable<Buffer> {
  try {
    yield* await open();
  } catch (error) {
    throw error instanceof Error && 'syscall' in error
      ? explained(error, `read ${label}`)
      : damaged(label, error);
  }
}

async function withHead(source: Unread): Promise<Source> {
  let head = Buffer.alloc(0);
  for await (const chunk of source.chunks()) {
    head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)]);
    if (head.length >= HEAD_BYTES) break;
  }
  return { ...source, head };
}

function gunzipped(file: Source): Unread {
  // The error reaches the reader through the last stream, so the callback has nothing to do.
  const open = async () => pipeline(file.chunks(), createGunzip({ chunkSize: 1 << 18 }), () => {});
  return {
    label: file.label,
    name: file.name.replace(/\.gz$/i, ''),
    chunks: () => chunksOf(file.label, open),
    sidecar: (ending) => textBeside(file.label.replace(/\.gz$/i, ''), ending),
  };
}

const withEnding = (path: string, ending: string) => `${path.replace(/\.[^./\\]*$/, '')}.${ending}`;

async function textBeside(path: string, ending: string): Promise<string | undefined> {
  for (const beside of [withEnding(path, ending), withEnding(path, ending.toUpperCase())]) {
    const found = await stat(beside).catch(() => undefined);
    if (found?.size) return new TextDecoder().decode(await readWholeFile(beside, MOST_SIDECAR_BYTES));
  }
  return undefined;
}

/** yauzl leaves the checksum to its caller. */
async function* checked(chunks: AsyncIterable<Buffer>, expected: number): AsyncIterable<Buffer> {
  let sum = 0;
  for await (const chunk of chunks) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== expected) throw new Error('it does not match its checksum');
}

async function zipEntries(path: string): Promise<Source[]> {
  const entries: Entry[] = [];
  try {
    for await (const entry of (await openPromise(path)).eachEntry()) {
      if (entries.length === MOST_ZIP_ENTRIES) {
        throw new InputError(`${path} holds more than the limit of ${MOST_ZIP_ENTRIES} files.`);
      }
      // A Mac adds a hidden twin of each file, with the same ending.
      if (entry.uncompressedSize > 0 && !basename(entry.fileName).startsWith('.')) entries.push(entry);
    }
  } catch (error) {
    throw damaged(path, error);
  }

  const unread = (entry: Entry): Unread => {
    const name = basename(entry.fileName);
    const label = `${name} in ${path}`;
    const open = async () => {
      if (entry.isEncrypted()) throw new InputError(`${label} is locked with a password. Unpack it first.`);
      const zip = await openPromise(path);
      // A zip stays open until the streams that it has started are done.
      return checked(await zip.openReadStreamPromise(entry).finally(() => zip.close()), entry.crc32);
    };
    const sidecar = async (ending: string) => {
      const wanted = withEnding(entry.fileName, ending).toLowerCase();
      const beside = entries.find(({ fileName }) => fileName.toLowerCase() === wanted);
      return beside && new TextDecoder().decode(await allBytes(unread(beside), MOST_SIDECAR_BYTES));
    };
    return { label, name, size: entry.uncompressedSize, chunks: () => chunksOf(label, open), sidecar };
  };
  const sources: Source[] = [];
  for (const entry of entries) sources.push(await withHead(unread(entry)));
  return sources;
}
