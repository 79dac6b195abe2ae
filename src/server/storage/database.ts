import { Kysely, PostgresAdapter, sql, type Generated } from 'kysely';
import { InputError } from '../../kit/input-error.ts';
import { libsqlDialect } from './libsql-dialect.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';
import type { OnOutage } from './outage.ts';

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
  /** What several processes share of the data folder, in pieces. A file that was removed has an empty `version`. */
  shared_files: Record<'path' | 'version', string> & { piece: number; touched_at: string; bytes: Uint8Array };
  /** The bytes that each account keeps in the two tables above, and that all do together. */
  storage_use: { holder: string; bytes: number };
}

export type Database = Kysely<Tables>;

/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 7_474_676_808;

const isPostgresUrl = (place: string): boolean => /^postgres(ql)?:\/\//i.test(place);

/** A file's path, or a URL without the parts that can hold a password. */
export const nameOfDatabase = (place: string): string =>
  isPostgresUrl(place)
    ? place
        .replace(/password=[^&]*/gi, '')
        .replace(/\/\/.*@/s, '//')
        .replace(/[?#].*/s, '')
    : place;

export const isPostgres = (database: Database): boolean =>
  database.getExecutor().adapter instanceof PostgresAdapter;

/** Connects to a file or a PostgreSQL URL, and leaves its format as it is. */
export async function connect(place: string, onOutage: OnOutage = () => {}): Promise<Database> {
  const dialect = isPostgresUrl(place)
    ? (await import('./postgres-dialect.ts')).postgresDialect(place, onOutage)
    : libsqlDialect(place, onOutage);
  return new Kysely<Tables>({ dialect });
}

/** Opens or makes the database, and brings it to the present format, all or nothing. */
export async function openDatabase(
  place: string,
  migrations = MIGRATIONS,
  onOutage?: OnOutage,
): Promise<Database> {
  const [database, name] = [await connect(place, onOutage), nameOfDatabase(place)];
  try {
    await database.transaction().execute((transaction) => migrate(transaction, name, migrations));
    return database;
  } catch (error) {
    await database.destroy().catch(() => {});
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot open the database ${name}: ${(error as Error).message}.`);
  }
}

/** Call it in a transaction. Of several processes that start at once, one migrates while the others wait. */
export async function migrate(database: Database, name: string, migrations: Migration[]): Promise<void> {
  if (isPostgres(database)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(database);
  await database.schema
    .createTable('settings')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  const format = Number((await readSetting(database, 'format')) ?? 0);
  refuseNewerDatabase(name, format, migrations.length);
  if (format === migrations.length) return;
  for (const migration of migrations.slice(format)) await migration(database as Kysely<unknown>);
  await writeSetting(database, 'format', String(migrations.length));
}

export function refuseNewerDatabase(name: string, format: number, newest = MIGRATIONS.length): void {
  if (format <= newest) return;
  throw new InputError(
    `${name} has database format ${format}, and this Trigpoint reads up to ${newest}. Update Trigpoint to open it.`,
  );
}

/**
 * Makes other transactions that lock any of these accounts wait for this one, and gives each one's lease.
 * The embedded database has one writer at a time, so it needs no lock.
 */
export function lockAccounts(transaction: Database, ids: string[]) {
  return transaction
    .selectFrom('accounts')
    .select(['id', 'lease'])
    .where('id', 'in', ids)
    .$if(isPostgres(transaction), (query) => query.orderBy('id').forNoKeyUpdate())
    .execute();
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
