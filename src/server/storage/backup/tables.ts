import { sql } from 'kysely';
import { isPostgres, type Database } from '../database.ts';
import type { Page } from './archive.ts';

/** A row can be megabytes long. */
const ROWS_A_PAGE = 64;

type Row = Record<string, Page['rows'][number][number] | ArrayBuffer>;

/** In the order of their making, so each comes after those that it refers to. */
export async function tablesOf(database: Database): Promise<string[]> {
  const query = isPostgres(database)
    ? sql<{ name: string }>`select relname as name from pg_class
        where relkind = 'r' and relnamespace = current_schema()::regnamespace order by oid`
    : sql<{ name: string }>`select name from sqlite_schema
        where type = 'table' and name not like 'sqlite%' order by rowid`;
  return (await query.execute(database)).rows.map(({ name }) => name);
}

/** All of a table, as a transaction sees it. It asks the database for the columns, so no table can be forgotten. */
export async function* pagesOf(snapshot: Database, table: string): AsyncGenerator<Page> {
  for await (const rows of (isPostgres(snapshot) ? byCursor : byRowId)(snapshot, table)) {
    yield {
      table,
      columns: Object.keys(rows[0]),
      rows: rows.map((row) =>
        Object.values(row).map((value) => (value instanceof ArrayBuffer ? new Uint8Array(value) : value)),
      ),
    };
  }
}

async function* byCursor(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  await sql`declare pages no scroll cursor for select * from ${sql.table(table)}`.execute(snapshot);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_A_PAGE)} from pages`.execute(snapshot);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close pages`.execute(snapshot);
}

async function* byRowId(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  for (let last: unknown = 0; ;) {
    const { rows } = await sql<Row>`select rowid as row_id, * from ${sql.table(table)}
      where rowid > ${last} order by rowid limit ${ROWS_A_PAGE}`.execute(snapshot);
    if (rows.length === 0) return;
    last = rows.at(-1)!.row_id;
    for (const row of rows) delete row.row_id;
    yield rows;
  }
}

export async function insertPage(transaction: Database, { table, columns, rows }: Page): Promise<void> {
  const values = rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])));
  await transaction.withTables<Record<string, Row>>().insertInto(table).values(values).execute();
}
