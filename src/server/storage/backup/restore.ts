import { existsSync } from 'node:fs';
import { appendFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../../kit/input-error.ts';
import { explained } from '../../../world/format/whole-file.ts';
import { DATABASE_FILE } from '../data-folder.ts';
import { connect, migrate, nameOfDatabase, refuseNewerDatabase, type Database } from '../database.ts';
import { noteStart, type Club } from '../last-start.ts';
import { MIGRATIONS } from '../migrations.ts';
import { openArchive, type Entry } from './archive.ts';
import { count, isKeptFile, type Contents } from './back-up.ts';
import { insertPage, tablesOf } from './tables.ts';

/** Inside the data folder, which may be a disk of its own. */
const STAGE = '.restoring';
const NOT_IN_THE_WAY = [STAGE, 'lost+found'];

/** Makes a club from a backup of either kind of database: all of it or none, and never over another. */
export async function restore(path: string, club: Club): Promise<Contents> {
  const { heading, entries } = await openArchive(path);
  const { dataFolder } = club;
  const stage = join(dataFolder, STAGE);
  refuseNewerDatabase(path, heading.databaseFormat);
  await clearStage(dataFolder, stage);
  const contents = { madeAt: heading.madeAt, accounts: 0, rows: 0, files: 0, leftOut: heading.leftOut };
  const place = club.database ?? join(stage, DATABASE_FILE);
  const name = nameOfDatabase(club.database ?? join(dataFolder, DATABASE_FILE));
  try {
    const database = await connect(place);
    try {
      if ((await tablesOf(database)).length > 0)
        throw new InputError(`${name} has tables already. Restore into a new, empty database.`);
      const pages = await unpackFiles(entries, stage, contents);
      await noteStart({ ...club, dataFolder: stage });
      await database.transaction().execute(async (transaction) => {
        await migrate(transaction, name, MIGRATIONS.slice(0, heading.databaseFormat));
        await fill(transaction, pages, contents);
        await migrate(transaction, name, MIGRATIONS);
      });
    } finally {
      await database.destroy().catch(() => {});
    }
    // The database comes last, and its log before it.
    const isLast = (item: string) => Number(item === DATABASE_FILE);
    for (const item of (await readdir(stage)).sort((a, b) => isLast(a) - isLast(b)))
      await rename(join(stage, item), join(dataFolder, item));
    return contents;
  } catch (error) {
    throw error instanceof InputError ? error : explained(error, `restore ${path} into ${name}`);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

async function clearStage(dataFolder: string, stage: string): Promise<void> {
  const fail = (error: unknown) => Promise.reject(explained(error, `write ${dataFolder}`));
  const there = existsSync(dataFolder) ? await readdir(dataFolder).catch(fail) : [];
  if (there.some((item) => !NOT_IN_THE_WAY.includes(item)))
    throw new InputError(`${dataFolder} is not empty. Restore into a new folder, named with --data.`);
  await rm(stage, { recursive: true, force: true }).catch(fail);
  await mkdir(stage, { recursive: true, mode: 0o700 }).catch(fail);
}

/** Gives what follows the files. They come first so that no transaction has to wait for them. */
async function unpackFiles(entries: AsyncGenerator<Entry>, stage: string, contents: Contents) {
  let step = await entries.next();
  for (; !step.done && 'file' in step.value; step = await entries.next()) {
    const { file, bytes } = step.value;
    if (!isKeptFile(file) || /(^|\/)\.|[\\\0]/.test(file))
      throw new InputError(`The backup names ${JSON.stringify(file)}, which has no place in a data folder.`);
    const path = join(stage, file);
    if (!existsSync(path)) contents.files++;
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, bytes, { flush: true });
  }
  return (async function* () {
    if (!step.done) yield step.value;
    yield* entries;
  })();
}

async function fill(transaction: Database, pages: AsyncIterable<Entry>, contents: Contents): Promise<void> {
  await transaction.deleteFrom('settings').execute();
  for await (const page of pages) {
    if ('file' in page) throw new InputError('The backup is damaged: it has a file among its tables.');
    await insertPage(transaction, page);
    count(contents, page);
  }
}
