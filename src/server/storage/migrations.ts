import type { Kysely } from 'kysely';

export type Migration = (database: Kysely<unknown>) => Promise<void>;

/** The database's format is the number of these that it has had. Add to the end, and never change one. */
export const MIGRATIONS: Migration[] = [
  async ({ schema }) => {
    await schema
      .createTable('accounts')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text')
      .addColumn('name_key', 'text', (column) => column.unique())
      .addColumn('password', 'text')
      .addColumn('owner', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('lease', 'text')
      .addColumn('created_at', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('sessions')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('account_id', 'text', (column) => column.notNull().references('accounts.id'))
      .execute();
    await schema
      .createTable('save_parts')
      .addColumn('account_id', 'text', (column) => column.notNull().references('accounts.id'))
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('land', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      // PostgreSQL's name for bytes. SQLite takes any name, and stores bytes as they are.
      .addColumn('value', 'bytea', (column) => column.notNull())
      .addPrimaryKeyConstraint('save_parts_key', ['account_id', 'game', 'land', 'name'])
      .execute();
    await schema
      .createTable('places')
      .addColumn('file', 'text', (column) => column.primaryKey())
      .addColumn('stamp', 'text', (column) => column.notNull())
      .addColumn('listing', 'text', (column) => column.notNull())
      .execute();
  },
];
