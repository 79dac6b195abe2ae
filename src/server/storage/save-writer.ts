import { setImmediate } from 'node:timers/promises';
import type { Database } from './database.ts';

/** One holder's right to write one save. */
export interface Lease {
  id: string;
  accountId: string;
  game: string;
  land: string;
  /** Encoded parts that are not yet on the disk. A failed commit leaves them here for the next. */
  unwritten: Map<string, Uint8Array>;
}

/** Commits saves in groups: all that is written during one commit shares the next, and its one sync. */
export class SaveWriter {
  private next?: { leases: Set<Lease>; stillHeld: Promise<Set<Lease>> };
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  /** True once the unwritten parts are on the disk. False, with nothing written, if the lease has moved on. */
  async flush(lease: Lease): Promise<boolean> {
    if (!this.next) {
      const leases = new Set<Lease>();
      const stillHeld = this.idle.then(() => setImmediate()).then(() => this.commit(leases));
      this.next = { leases, stillHeld };
      this.idle = stillHeld.catch(() => {});
    }
    this.next.leases.add(lease);
    return (await this.next.stillHeld).has(lease);
  }

  async drain(): Promise<void> {
    await this.idle;
  }

  private async commit(leases: Set<Lease>): Promise<Set<Lease>> {
    this.next = undefined;
    const group = [...leases].map((lease) => ({ lease, parts: [...lease.unwritten] }));
    const stillHeld = new Set<Lease>();
    await this.database.transaction().execute(async (transaction) => {
      for (const { lease, parts } of group) {
        if (!(await isHeld(transaction, lease))) continue;
        for (const [name, value] of parts) await writePart(transaction, lease, name, value);
        stillHeld.add(lease);
      }
    });
    for (const { lease, parts } of group) {
      for (const [name, value] of parts)
        if (lease.unwritten.get(name) === value) lease.unwritten.delete(name);
    }
    return stillHeld;
  }
}

async function isHeld(database: Database, { id, accountId }: Lease): Promise<boolean> {
  const account = await database
    .selectFrom('accounts')
    .select('lease')
    .where('id', '=', accountId)
    .executeTakeFirst();
  return account?.lease === id;
}

async function writePart(database: Database, lease: Lease, name: string, value: Uint8Array): Promise<void> {
  await database
    .insertInto('save_parts')
    .values({ account_id: lease.accountId, game: lease.game, land: lease.land, name, value })
    .onConflict((conflict) =>
      conflict
        .columns(['account_id', 'game', 'land', 'name'])
        .doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}
