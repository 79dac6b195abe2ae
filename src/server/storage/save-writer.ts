import { setImmediate, setTimeout as pause } from 'node:timers/promises';
import { lockAccounts, type Database } from './database.ts';
import { Outage, RETRY_MS } from './outage.ts';
import { rowWriter } from './row-writer.ts';

/** One holder's right to write one save. */
export interface Lease {
  id: string;
  accountId: string;
  game: string;
  land: string;
  /** Encoded parts that are not yet on the disk. A failed commit leaves them here for the next. */
  unwritten: Map<string, Uint8Array>;
}

/** While many are saving, a group stays open this long. A commit costs far more than a save in it. */
const GATHER_MS = 20;
const MANY_SAVERS = 50;

const BLANK_PART = { account_id: '', game: '', land: '', name: '', value: new Uint8Array() };

/** Commits saves in groups: all that is written during one commit shares the next, and its one sync. */
export class SaveWriter {
  private next?: { leases: Set<Lease>; stillHeld: Promise<Set<Lease>> };
  private idle: Promise<unknown> = Promise.resolve();
  /** Those whose commit an outage stopped. They go with each commit until one succeeds, even once released. */
  private owed = new Set<Lease>();
  private retry?: NodeJS.Timeout;
  /** Who has saved within the last second or two. */
  private savers = { leases: new Set<string>(), sinceMs: 0, wereMany: false };
  private readonly writeParts: ReturnType<typeof rowWriter>;

  constructor(private readonly database: Database) {
    this.writeParts = rowWriter((count) =>
      database
        .insertInto('save_parts')
        .values(Array.from({ length: count }, () => BLANK_PART))
        .onConflict((conflict) =>
          conflict
            .columns(['account_id', 'game', 'land', 'name'])
            .doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
        )
        .compile(),
    );
  }

  /** True once the unwritten parts are on the disk. False, with nothing written, if the lease has moved on. */
  async flush(lease: Lease): Promise<boolean> {
    const { leases, stillHeld } = this.nextGroup();
    leases.add(lease);
    this.savers.leases.add(lease.id);
    return (await stillHeld).has(lease);
  }

  /** Writes what an outage has held up, or throws if it is not over. */
  async catchUp(): Promise<void> {
    if (this.owed.size > 0) await this.nextGroup().stillHeld;
  }

  /** Gives the number of saves that could not be written. */
  async close(): Promise<number> {
    await this.idle;
    await this.catchUp().catch(() => {});
    clearTimeout(this.retry);
    return this.owed.size;
  }

  private nextGroup() {
    if (this.next) return this.next;
    const leases = new Set<Lease>();
    const { savers } = this;
    if (performance.now() - savers.sinceMs > 2000)
      this.savers = {
        leases: new Set(),
        sinceMs: performance.now(),
        wereMany: savers.leases.size >= MANY_SAVERS,
      };
    const gathered = this.savers.wereMany && pause(GATHER_MS);
    const stillHeld = this.idle.then(() => gathered || setImmediate()).then(() => this.commit(leases));
    this.idle = stillHeld.catch(() => {});
    return (this.next = { leases, stillHeld });
  }

  private async commit(leases: Set<Lease>): Promise<Set<Lease>> {
    this.next = undefined;
    clearTimeout(this.retry);
    for (const lease of this.owed) leases.add(lease);
    const group = [...leases].map((lease) => ({ lease, parts: [...lease.unwritten] }));
    const stillHeld = new Set<Lease>();
    if (group.length === 0) return stillHeld;
    try {
      await this.database.transaction().execute(async (transaction) => {
        const accounts = await lockAccounts(transaction, padded(group.map(({ lease }) => lease.accountId)));
        const current = new Set(accounts.map(({ lease }) => lease));
        const rows: unknown[][] = [];
        for (const { lease, parts } of group) {
          if (!current.has(lease.id)) continue;
          stillHeld.add(lease);
          for (const [name, value] of parts)
            rows.push([lease.accountId, lease.game, lease.land, name, value]);
        }
        await this.writeParts(transaction, rows);
      });
    } catch (error) {
      this.owed = error instanceof Outage ? leases : new Set();
      this.retry = setTimeout(() => void this.catchUp().catch(() => {}), RETRY_MS).unref();
      throw error;
    }
    this.owed = new Set();
    for (const { lease, parts } of group) {
      for (const [name, value] of parts)
        if (lease.unwritten.get(name) === value) lease.unwritten.delete(name);
    }
    return stillHeld;
  }
}

/** To a power of two, so that few statements have to be prepared. */
function padded(ids: string[]): string[] {
  return Array.from({ length: 2 ** Math.ceil(Math.log2(ids.length)) }, (_, i) => ids[i] ?? ids[0]);
}
