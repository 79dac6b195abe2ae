import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { filesUnder } from '../../loader/check/shelf.ts';
import { checkContentFormat } from '../../loader/content-format.ts';
import { partPlayedBy } from '../../loader/content-kind.ts';
import { shortHash } from '../../world/format/world.ts';

/** Files by their path within a folder of content, or within a game's. */
export type Files = Map<string, Buffer>;

export async function readFolder(folder: string): Promise<Files> {
  checkContentFormat(folder);
  const paths = existsSync(folder) ? filesUnder(folder) : [];
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path))] as const)),
  );
}

/** An empty file above takes away the one below, and a workbook stands in for a CSV. */
export function stacked(below: Files, above: Files): Files {
  const covered = new Set([...above.keys()].map(partPlayedBy));
  const files = [...[...below].filter(([path]) => !covered.has(partPlayedBy(path))), ...above];
  return new Map(files.filter(([, bytes]) => bytes.length > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function within(files: Files, folder: string): Files {
  const own = [...files].filter(([path]) => path.startsWith(`${folder}/`));
  return new Map(own.map(([path, bytes]) => [path.slice(folder.length + 1), bytes]));
}

export const hashOf = (files: Files): string =>
  shortHash(Buffer.from(Array.from(files, ([path, bytes]) => `${path}\0${shortHash(bytes)}`).join('\0')));

export async function writeFolder(folder: string, files: Files): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  for (const path of new Set([...files.keys()].map(dirname)))
    await mkdir(join(folder, path), { recursive: true });
  await Promise.all(Array.from(files, ([path, bytes]) => writeFile(join(folder, path), bytes)));
}
