import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../kit/input-error.ts';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { nameOfDatabase } from './database.ts';

export const LAST_START_FILE = 'last-start.json';

const PATHS = z.object({ world: z.string(), content: z.string(), record: z.string() }).partial();
const LAST_START = PATHS.extend({ database: z.string().optional() });

/** What `serve` was given with the options of these names. */
export type NamedPaths = z.infer<typeof PATHS>;

/** Where a server keeps its things: as `serve` is told with `--data` and `--database`. */
export interface Club {
  dataFolder: string;
  database?: string;
}

/**
 * What a data folder's server last kept outside it. It refuses a club whose `--database` has been forgotten, which
 * would otherwise be served, or backed up, from an empty or outdated embedded one.
 */
export async function readLastStart({ dataFolder, database }: Club): Promise<NamedPaths> {
  const file = join(dataFolder, LAST_START_FILE);
  const last = await readFile(file, 'utf8')
    .then((text) => LAST_START.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (last?.database && !database)
    throw new InputError(
      `The players of ${dataFolder} are in PostgreSQL, at ${last.database}. Name it with --database or TRIGPOINT_DATABASE. To use the embedded database instead, delete ${file}.`,
    );
  return PATHS.parse(last ?? {});
}

/** Nothing is written if nothing has changed, so that a server can start on a full disk. */
export async function noteStart({ dataFolder, database }: Club, paths: NamedPaths = {}): Promise<void> {
  const file = join(dataFolder, LAST_START_FILE);
  const whole = Object.entries(paths).map(([option, path]) => [option, path && resolve(path)]);
  const start = { format: 1, database: database && nameOfDatabase(database), ...Object.fromEntries(whole) };
  const text = `${JSON.stringify(start, null, 2)}\n`;
  if (text !== (await readFile(file, 'utf8').catch(() => ''))) await writeWholeFile(file, text);
}
