import { randomUUID } from 'node:crypto';
import { access, constants, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../kit/input-error.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EACCES: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function explained(error: unknown, action: string): InputError {
  const { code, message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${action}: ${CAUSES[code ?? ''] ?? message}.`);
}

/** Reads a file that a person named, refusing one that is missing, empty or larger than `mostBytes`. */
export async function readWholeFile(path: string, mostBytes: number): Promise<Buffer> {
  const fail = (error: unknown): never => {
    throw explained(error, `read ${path}`);
  };
  const { size } = await stat(path).catch(fail);
  if (size > mostBytes) {
    const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
    throw new InputError(`${path} is ${megabytes(size)}, and the limit is ${megabytes(mostBytes)}.`);
  }
  const bytes = await readFile(path).catch(fail);
  if (bytes.length === 0) throw new InputError(`${path} is empty.`);
  return bytes;
}

/** Writes all of a file or none of it: what was at the path stays until the new one is complete. */
export async function writeWholeFile(
  path: string,
  data: Uint8Array | string | AsyncIterable<Uint8Array>,
  mode?: number,
): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, data, { flush: true, mode });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error instanceof InputError ? error : explained(error, `write ${path}`);
  }
}

/** Refuses a path that cannot be written, so that long work is not done for nothing. */
export async function checkWritable(path: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw explained(error, `write ${path}`);
  }
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw explained({ code: 'EISDIR' }, `write ${path}`);
}
