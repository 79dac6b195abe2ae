/** A world file: a signature, the format version, the body's length and SHA-256, then the body as MessagePack. */
import { createHash } from 'node:crypto';
import { decode, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import { InputError } from '../../kit/input-error.ts';
import { tileCount } from './tile.ts';
import { readWholeFile, writeWholeFile } from './whole-file.ts';
import type { World } from './world.ts';

export const WORLD_FORMAT = 1;
const SIGNATURE = Buffer.from('TRIGPOINT WORLD\n');
const FORMAT_AT = SIGNATURE.length;
const LENGTH_AT = FORMAT_AT + 4;
const CHECKSUM_AT = LENGTH_AT + 4;
const BODY_AT = CHECKSUM_AT + 32;
const MOST_BYTES = 2_000_000_000;

/** A checksum can be made for anything. This is what is used before any tile or layer is. */
const OUTLINE = z.object({
  header: z.object({
    name: z.string(),
    hash: z.string().regex(/^\w{1,64}$/),
    widthM: z.number().positive().max(1e6),
    heightM: z.number().positive().max(1e6),
    cellM: z.number().positive(),
    levels: z.int().min(1).max(30),
    projection: z.string().nullable(),
    credits: z.array(z.string()),
  }),
  tiles: z.array(z.object({ hash: z.string(), gzip: z.instanceof(Uint8Array) })),
  layers: z.record(z.string(), z.object({ version: z.int() })),
});

const checksum = (body: Uint8Array) => createHash('sha256').update(body).digest();

export async function writeWorld(path: string, { header, tiles, layers, clubMap }: World): Promise<void> {
  const body = encode({ header, tiles, layers, clubMap }, { ignoreUndefined: true });
  const front = Buffer.alloc(CHECKSUM_AT);
  SIGNATURE.copy(front);
  front.writeUInt32LE(WORLD_FORMAT, FORMAT_AT);
  front.writeUInt32LE(body.length, LENGTH_AT);
  await writeWholeFile(path, Buffer.concat([front, checksum(body), body]));
}

export async function readWorld(path: string): Promise<World> {
  const bytes = await readWholeFile(path, MOST_BYTES);
  const start = bytes.subarray(0, SIGNATURE.length);
  if (!start.equals(SIGNATURE.subarray(0, start.length))) {
    throw new InputError(
      `${path} is not a Trigpoint world. Make one with "trigpoint world generate" or "trigpoint world import".`,
    );
  }
  if (bytes.length < BODY_AT) throw new InputError(`${path} is cut off after ${bytes.length} bytes.`);
  const format = bytes.readUInt32LE(FORMAT_AT);
  if (format > WORLD_FORMAT) {
    throw new InputError(
      `${path} has world format ${format}, and this Trigpoint reads up to ${WORLD_FORMAT}. Update Trigpoint to open it.`,
    );
  }
  const fullLength = BODY_AT + bytes.readUInt32LE(LENGTH_AT);
  if (bytes.length < fullLength) {
    throw new InputError(`${path} is cut off: it has ${bytes.length} of its ${fullLength} bytes.`);
  }
  const body = bytes.subarray(BODY_AT);
  if (!checksum(body).equals(bytes.subarray(CHECKSUM_AT, BODY_AT))) {
    throw new InputError(`${path} is damaged: its contents do not match its checksum.`);
  }
  try {
    const world = decode(body, { maxArrayLength: body.length }) as World;
    if (z.validate(OUTLINE, world) && world.tiles.length === tileCount(world.header)) return world;
  } catch {
    // It is refused below.
  }
  throw new InputError(`${path} is damaged: it was not written by Trigpoint.`);
}
