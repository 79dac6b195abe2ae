import { createReadStream, existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '../../../kit/input-error.ts';
import { filesUnder } from '../../../loader/check/shelf.ts';
import { writeWholeFile } from '../../../world/format/whole-file.ts';
import { DATABASE_FILE } from '../data-folder.ts';
import { connect, nameOfDatabase, readSetting, refuseNewerDatabase, type Database } from '../database.ts';
import { LAST_START_FILE, readLastStart, type Club, type NamedPaths } from '../last-start.ts';
import { BACKUP_FORMAT, packArchive, type Entry } from './archive.ts';
import { pagesOf, tablesOf } from './tables.ts';

const PIECE_BYTES = 1 << 20;
/** It holds the key that signs tokens, and the passwords' hashes. */
const OWNER_ONLY = 0o600;

export interface Contents {
  madeAt: string;
  accounts: number;
  rows: number;
  files: number;
  /** The server's options, such as `--world /srv/moor.world`, whose files are not in it. */
  leftOut: string[];
}

/** What a data folder holds that cannot be made again. A name that ends in `.part` is still being written. */
export const isKeptFile = (path: string): boolean =>
  /^(worlds\/[^/]+\.world|content\/.+|published\.content)$/.test(path) && !path.endsWith('.part');

const pathIn = (folder: string, path: string) => relative(folder, path).replaceAll(sep, '/');

function leftOutOf(folder: string, paths: NamedPaths): string[] {
  const isKept = (path: string) => pathIn(folder, path) === 'content' || isKeptFile(pathIn(folder, path));
  return Object.entries(paths).flatMap(([option, path]) => (isKept(path) ? [] : `--${option} ${path}`));
}

export function count(contents: Contents, entry: Entry): void {
  if ('file' in entry) return;
  contents.rows += entry.rows.length;
  if (entry.table === 'accounts') contents.accounts += entry.rows.length;
}

/** Copies a club as it was at one moment. It only reads, so the server may be running. */
export async function backUp(club: Club, out: string): Promise<Contents> {
  const place = club.database ?? join(club.dataFolder, DATABASE_FILE);
  const name = nameOfDatabase(place);
  if (!existsSync(club.dataFolder))
    throw new InputError(`There is no folder ${club.dataFolder}. Name the server's with --data.`);
  const leftOut = leftOutOf(club.dataFolder, await readLastStart(club));
  if (!club.database && !existsSync(place))
    throw new InputError(
      `There is no database in ${club.dataFolder}. Give the server's --data and --database.`,
    );
  const within = pathIn(club.dataFolder, out);
  if (isKeptFile(within) || [DATABASE_FILE, LAST_START_FILE].includes(within.replace(/-(wal|shm)$/, '')))
    throw new InputError(`${out} is among what is to be backed up. Give --out another name.`);
  const database = await connect(place);
  try {
    return await database
      .transaction()
      .setAccessMode('read only')
      .execute(async (snapshot) => {
        const tables = await tablesOf(snapshot);
        if (!tables.includes('save_parts')) throw new InputError(`${name} is not a Trigpoint database.`);
        const databaseFormat = Number(await readSetting(snapshot, 'format'));
        refuseNewerDatabase(name, databaseFormat);
        const contents = { madeAt: new Date().toISOString(), accounts: 0, rows: 0, files: 0, leftOut };
        const heading = { trigpointBackup: BACKUP_FORMAT, madeAt: contents.madeAt, databaseFormat, leftOut };
        const entries = entriesOf(club.dataFolder, snapshot, tables, contents);
        await writeWholeFile(out, packArchive(heading, entries), OWNER_ONLY);
        return contents;
      });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot read the database ${name}: ${(error as Error).message}.`);
  } finally {
    await database.destroy().catch(() => {});
  }
}

/** The files are listed once the snapshot is taken, so every world that a save names is among them. */
async function* entriesOf(folder: string, snapshot: Database, tables: string[], contents: Contents) {
  try {
    for (const file of keptFiles(folder)) {
      contents.files++;
      yield { file, bytes: new Uint8Array() };
      for await (const bytes of createReadStream(join(folder, file), { highWaterMark: PIECE_BYTES }))
        yield { file, bytes };
    }
    for (const table of tables) {
      for await (const page of pagesOf(snapshot, table)) {
        count(contents, page);
        yield page;
      }
    }
  } catch (error) {
    throw new InputError(`The backup was not made: ${(error as Error).message}.`);
  }
}

function keptFiles(folder: string): string[] {
  const under = (part: string) =>
    existsSync(join(folder, part)) ? filesUnder(join(folder, part)).map((path) => `${part}/${path}`) : [];
  const paths = [...under('worlds'), ...under('content'), 'published.content'];
  return paths.filter((path) => isKeptFile(path) && existsSync(join(folder, path)));
}
