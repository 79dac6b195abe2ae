import {
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { Outage, type OnOutage } from './outage.ts';

/** A network that has gone away closes no socket, so silence has to count as a fault. */
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 20_000;
/** A machine that vanishes in a transaction must not keep its players' rows locked. */
const ABANDONED_AFTER_MS = 15_000;
/** By SQLSTATE: a lost connection, a deadlock, a lack of resources, a shutdown, a bad disk, or a standby. */
const PASSING = /^(08|40|53|57|58|25006|25P03)/;
const DISK_FULL = '53100';

/** Kysely over a pool of connections that mends itself. It tells an `Outage` from a fault in a query. */
export function postgresDialect(url: string, onOutage: OnOutage): Dialect {
  return {
    createDriver: () => new PostgresDriver(url, onOutage),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (database) => new PostgresIntrospector(database),
  };
}

class PostgresDriver implements Driver {
  private readonly pool: pg.Pool;

  constructor(
    connectionString: string,
    private readonly onOutage: OnOutage,
  ) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.pool = new pg.Pool({
      connectionString,
      types,
      application_name: 'trigpoint',
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
    });
    // The pool drops a connection that breaks, and whoever was using it gets the error from the query.
    this.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(await this.pool.connect().catch(this.fail), this.fail);
  }

  async releaseConnection({ client, isBroken }: Connection): Promise<void> {
    client.release(isBroken);
  }

  async beginTransaction(connection: Connection, { accessMode }: TransactionSettings): Promise<void> {
    await connection.query(
      accessMode === 'read only'
        ? 'begin isolation level repeatable read read only'
        : `begin; set local idle_in_transaction_session_timeout = ${ABANDONED_AFTER_MS}`,
    );
  }

  async commitTransaction(connection: Connection): Promise<void> {
    const { command } = await connection.query('commit');
    if (command !== 'COMMIT') throw new Error('A transaction went on after one of its queries had failed.');
  }

  /** Closing a broken connection rolls back too. */
  async rollbackTransaction(connection: Connection): Promise<void> {
    if (!connection.isBroken) await connection.query('rollback').catch(() => {});
  }

  destroy(): Promise<void> {
    return this.pool.end();
  }

  private readonly fail = (error: Error & { code?: string }): never => {
    const outage = new Outage(error.code === DISK_FULL ? 'storage-full' : 'storage-away', error);
    this.onOutage(outage);
    throw outage;
  };
}

class Connection implements DatabaseConnection {
  isBroken = false;

  constructor(
    readonly client: pg.PoolClient,
    private readonly fail: (error: Error) => never,
  ) {}

  async query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    try {
      return await this.client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !PASSING.test(error.code ?? '')) throw error;
      this.isBroken = true;
      return this.fail(error as Error);
    }
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, rowCount } = await this.query(sql, parameters.map(storable));
    return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error('This driver does not stream.');
  }
}

/** PostgreSQL's text cannot hold a null character, and a player can type one. */
const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
