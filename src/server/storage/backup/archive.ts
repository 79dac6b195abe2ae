/** A backup is a gzipped stream of MessagePack entries: a heading, files in pieces, rows in pages, and an end. */
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { decodeMultiStream, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import { InputError } from '../../../kit/input-error.ts';
import { explained } from '../../../world/format/whole-file.ts';

export const BACKUP_FORMAT = 1;
/** A damaged length must not have memory set aside for it. */
const LIMITS = {
  maxArrayLength: 10_000,
  maxMapLength: 10,
  maxStrLength: 1e8,
  maxBinLength: 1e9,
  maxExtLength: 0,
};

const BYTES = z.instanceof(Uint8Array);
const FRONT = z.object({ trigpointBackup: z.int() });
const HEADING = FRONT.extend({
  madeAt: z.string(),
  databaseFormat: z.int().positive(),
  leftOut: z.array(z.string()).default([]),
});
const ENTRY = z.union([
  z.object({ file: z.string(), bytes: BYTES }),
  z.object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.union([z.string(), z.number(), z.null(), BYTES]))),
  }),
]);
const END = 'end';

export type Heading = z.infer<typeof HEADING>;
export type Entry = z.infer<typeof ENTRY>;
export type Page = Extract<Entry, { table: string }>;

export function packArchive(heading: Heading, entries: AsyncIterable<Entry>): Readable {
  async function* encoded() {
    yield encode(heading);
    for await (const entry of entries) yield encode(entry);
    yield encode(END);
  }
  // Most of the bytes are tiles, which are gzipped already. A fault reaches whoever reads the result.
  return pipeline(Readable.from(encoded(), { objectMode: false }), createGzip({ level: 1 }), () => {});
}

/** `entries` throws unless the file proves whole, so keep nothing before it has ended. */
export async function openArchive(
  path: string,
): Promise<{ heading: Heading; entries: AsyncGenerator<Entry> }> {
  const values = decodeMultiStream<undefined>(
    pipeline(createReadStream(path), createGunzip(), () => {}),
    LIMITS,
  );
  const damaged = (cause: string) => new InputError(`${path} is ${cause}. Nothing was restored.`);
  const next = (otherwise: string) =>
    values.next().catch((error: NodeJS.ErrnoException) => {
      if (error.syscall) throw explained(error, `read ${path}`);
      throw damaged(error.code === 'Z_BUF_ERROR' ? 'cut off' : otherwise);
    });

  const { value: first } = await next('damaged, or not a Trigpoint backup');
  const format = FRONT.safeParse(first).data?.trigpointBackup ?? 0;
  if (format > BACKUP_FORMAT) {
    throw new InputError(
      `${path} has backup format ${format}, and this Trigpoint reads up to ${BACKUP_FORMAT}. Update Trigpoint to open it.`,
    );
  }
  const heading = HEADING.safeParse(first).data;
  if (!heading) throw damaged('not a Trigpoint backup');

  async function* entries() {
    for (let step = await next('damaged'); step.value !== END; step = await next('damaged')) {
      const entry = ENTRY.safeParse(step.value).data;
      if (!entry) throw damaged(step.done ? 'cut off' : 'damaged');
      yield entry;
    }
    // The checksum comes last.
    if (!(await next('damaged')).done) throw damaged('damaged');
  }
  return { heading, entries: entries() };
}
