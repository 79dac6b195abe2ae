import { existsSync, writeFileSync } from 'node:fs';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql/promise';
import { LruCache } from '../../kit/lru-cache.ts';
import { Outage, type OnOutage } from './outage.ts';

const STATEMENTS_KEPT = 200;
const BUSY_TIMEOUT_MS = 5000;
const PASSING = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)/;

interface Statement {
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely over libsql's promise interface. Its `exec` runs on another thread, and every commit goes through
 * it, so the event loop never waits for the disk to sync.
 */
export function libsqlDialect(file: string, onOutage: OnOutage): Dialect {
  return {
    createDriver: () => new LibsqlDriver(file, onOutage),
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
  private hasWritten = false;

  constructor(
    private readonly file: string,
    private readonly onOutage: OnOutage,
  ) {}

  async init(): Promise<void> {
    // It will hold the key that signs tokens, and its folder may be one that others can read.
    if (!existsSync(this.file)) writeFileSync(this.file, '', { flag: 'a', mode: 0o600 });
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

  /** One that only reads sees a snapshot, and holds up no other process. */
  async beginTransaction(_?: unknown, { accessMode }: TransactionSettings = {}): Promise<void> {
    const writes = accessMode !== 'read only';
    await this.sqlite.exec(writes ? 'begin immediate' : 'begin').catch(this.fail);
    this.hasWritten ||= writes;
    this.inTransaction = true;
  }

  async commitTransaction(): Promise<void> {
    await this.sqlite.exec('commit').catch(this.fail);
    this.inTransaction = false;
  }

  async rollbackTransaction(): Promise<void> {
    this.inTransaction = false;
    // After some faults, such as a full disk, SQLite has rolled back already and refuses to do it again.
    await this.sqlite.exec('rollback').catch(() => {});
  }

  executeQuery<Row>(compiled: CompiledQuery): Promise<QueryResult<Row>> {
    return this.run<Row>(compiled).catch(this.fail);
  }

  private async run<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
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
    // libsql keeps the file open until its statements are collected, so closing would not fold the log in.
    // On a full disk the log stays, and the next start reads it.
    if (this.hasWritten) await this.sqlite.exec('pragma wal_checkpoint(truncate)').catch(() => {});
    this.sqlite.close();
  }

  private readonly fail = (error: Error & { code?: string }): never => {
    if (!PASSING.test(error.code ?? '')) throw error;
    const outage = new Outage(error.code === 'SQLITE_FULL' ? 'storage-full' : 'storage-away', error);
    this.onOutage(outage);
    throw outage;
  };
}
