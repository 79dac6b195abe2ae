import { Kysely, type Generated } from 'kysely';
import { InputError } from '../../kit/input-error.ts';
import { libsqlDialect } from './libsql-dialect.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';

interface Tables {
  settings: { name: string; value: string };
  accounts: {
    id: string;
    name: string | null;
    /** The name as it is compared. */
    name_key: string | null;
    password: string | null;
    owner: Generated<number>;
    /** Names the only holder who may write this account's saves. */
    lease: string | null;
    created_at: string;
  };
  sessions: { id: string; account_id: string };
  save_parts: { account_id: string; game: string; land: string; name: string; value: Uint8Array };
  /** Spares a start from reading every world. `stamp` tells when a file has changed. */
  places: { file: string; stamp: string; listing: string };
  board_entries: Record<'game' | 'board' | 'account_id' | 'figures' | 'set_at', string> & {
    score: number;
    size: number;
    attachment: Uint8Array;
  };
  documents: Record<'game' | 'id' | 'kind' | 'shelf' | 'summary' | 'made_at', string> & {
    account_id: string | null;
    size: number;
    value: Uint8Array;
  };
  /** The bytes that each account keeps in the two tables above, and that all do together. */
  storage_use: { holder: string; bytes: number };
}

export type Database = Kysely<Tables>;

/** Opens or makes the database, and brings it to the present format, all or nothing. */
export async function openDatabase(file: string, migrations = MIGRATIONS): Promise<Database> {
  const database = new Kysely<Tables>({ dialect: libsqlDialect(file) });
  try {
    await database.transaction().execute((transaction) => migrate(transaction, file, migrations));
    return database;
  } catch (error) {
    await database.destroy().catch(() => {});
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot open the database ${file}: ${(error as Error).message}.`);
  }
}

async function migrate(database: Database, file: string, migrations: Migration[]): Promise<void> {
  await database.schema
    .createTable('settings')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  const format = Number((await readSetting(database, 'format')) ?? 0);
  if (format > migrations.length) {
    throw new InputError(
      `${file} has database format ${format}, and this Trigpoint reads up to ${migrations.length}. Update Trigpoint to open it.`,
    );
  }
  for (const migration of migrations.slice(format)) await migration(database as Kysely<unknown>);
  await writeSetting(database, 'format', String(migrations.length));
}

export async function readSetting(database: Database, name: string): Promise<string | undefined> {
  const row = await database
    .selectFrom('settings')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value;
}

export async function writeSetting(database: Database, name: string, value: string): Promise<void> {
  await database
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** A setting that never changes once it is made. */
export async function lastingSetting(database: Database, name: string, first: string): Promise<string> {
  await database
    .insertInto('settings')
    .values({ name, value: first })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readSetting(database, name))!;
}
