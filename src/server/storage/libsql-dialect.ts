import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import Libsql from 'libsql/promise';
import { LruCache } from '../../kit/lru-cache.ts';

const STATEMENTS_KEPT = 200;
const BUSY_TIMEOUT_MS = 5000;

interface Statement {
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely over libsql's promise interface. Its `exec` runs on another thread, and every commit goes through
 * it, so the event loop never waits for the disk to sync.
 */
export function libsqlDialect(file: string): Dialect {
  return {
    createDriver: () => new LibsqlDriver(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}

/** One connection, lent to one caller at a time. */
class LibsqlDriver implements Driver, DatabaseConnection {
  private sqlite!: Libsql;
  private readonly statements = new LruCache<string, Statement>(STATEMENTS_KEPT);
  private lastInLine: Promise<void> = Promise.resolve();
  private giveBack = () => {};
  private inTransaction = false;

  constructor(private readonly file: string) {}

  async init(): Promise<void> {
    this.sqlite = new Libsql(this.file, {});
    await this.sqlite.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    await this.sqlite.exec('pragma journal_mode = wal');
    await this.sqlite.exec('pragma synchronous = full; pragma foreign_keys = on');
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((lend) => {
      this.lastInLine = this.lastInLine.then(
        () =>
          new Promise((giveBack) => {
            this.giveBack = giveBack;
            lend(this);
          }),
      );
    });
  }

  async releaseConnection(): Promise<void> {
    this.giveBack();
  }

  async beginTransaction(): Promise<void> {
    await this.sqlite.exec('begin immediate');
    this.inTransaction = true;
  }

  async commitTransaction(): Promise<void> {
    await this.sqlite.exec('commit');
    this.inTransaction = false;
  }

  async rollbackTransaction(): Promise<void> {
    this.inTransaction = false;
    // After some faults, such as a full disk, SQLite has rolled back already and refuses to do it again.
    await this.sqlite.exec('rollback').catch(() => {});
  }

  async executeQuery<Row>(compiled: CompiledQuery): Promise<QueryResult<Row>> {
    const { sql, parameters, query } = compiled;
    const statement = this.statements.get(sql) ?? this.statements.set(sql, await this.sqlite.prepare(sql));
    if (query.kind === 'SelectQueryNode' || query.kind === 'RawNode') {
      return { rows: (await statement.all(parameters)) as Row[] };
    }
    const run = () => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
    if (this.inTransaction) return run();
    await this.beginTransaction();
    try {
      const result = run();
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('This driver does not stream.');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      // libsql keeps the file open until its statements are collected, so closing would not fold the log in.
      await this.sqlite.exec('pragma wal_checkpoint(truncate)');
    } finally {
      this.sqlite.close();
    }
  }
}
