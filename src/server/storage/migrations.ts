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
  async ({ schema }) => {
    await schema
      .createTable('board_entries')
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('account_id', 'text', (column) => column.notNull().references('accounts.id'))
      .addColumn('score', 'double precision', (column) => column.notNull())
      .addColumn('figures', 'text', (column) => column.notNull())
      .addColumn('size', 'integer', (column) => column.notNull())
      .addColumn('set_at', 'text', (column) => column.notNull())
      .addColumn('attachment', 'bytea', (column) => column.notNull())
      .addPrimaryKeyConstraint('board_entries_key', ['game', 'board', 'account_id'])
      .execute();
    await schema.createIndex('board_order').on('board_entries').columns(['game', 'board', 'score']).execute();
    await schema
      .createTable('documents')
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('shelf', 'text', (column) => column.notNull())
      .addColumn('account_id', 'text', (column) => column.references('accounts.id'))
      .addColumn('summary', 'text', (column) => column.notNull())
      .addColumn('size', 'integer', (column) => column.notNull())
      .addColumn('made_at', 'text', (column) => column.notNull())
      .addColumn('value', 'bytea', (column) => column.notNull())
      .addPrimaryKeyConstraint('documents_key', ['game', 'id'])
      .execute();
    for (const by of ['shelf', 'account_id'])
      await schema
        .createIndex(`documents_by_${by}`)
        .on('documents')
        .columns(['game', 'kind', by, 'made_at'])
        .execute();
    await schema
      .createTable('storage_use')
      .addColumn('holder', 'text', (column) => column.primaryKey())
      .addColumn('bytes', 'bigint', (column) => column.notNull())
      .execute();
  },
  async ({ schema }) => {
    await schema
      .createTable('shared_files')
      .addColumn('path', 'text', (column) => column.notNull())
      .addColumn('piece', 'integer', (column) => column.notNull())
      .addColumn('version', 'text', (column) => column.notNull())
      .addColumn('touched_at', 'text', (column) => column.notNull())
      .addColumn('bytes', 'bytea', (column) => column.notNull())
      .addPrimaryKeyConstraint('shared_files_key', ['path', 'piece'])
      .execute();
  },
  async ({ schema }) => {
    for (const table of ['documents', 'board_entries'])
      await schema.createIndex(`${table}_of_account`).on(table).column('account_id').execute();
  },
];
