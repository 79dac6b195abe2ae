import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { decode, encode } from '@msgpack/msgpack';
import type { Logger } from 'pino';
import type { Save, SaveParts, Saves } from '../game-server.ts';
import type { Database } from './database.ts';
import { Outage } from './outage.ts';
import { SaveWriter, type Lease } from './save-writer.ts';

/** How long a replaced holder has to write and release. */
const HANDOVER_MS = 2000;

interface Holder {
  save: Save;
  /** Tells the holder that it is replaced, and resolves when it can write no more. */
  evict(): Promise<void>;
}

/** Every game's saves. An account has one lease, whatever the game or the land. */
export class SaveStore {
  private readonly writer: SaveWriter;
  /** The last to ask for each account's lease. Undefined if its turn failed. */
  private readonly holders = new Map<string, Promise<Holder | undefined>>();

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
    /** Has any other process `evict` this account. If it fails, the lease is taken all the same. */
    private readonly evictElsewhere?: (accountId: string) => Promise<unknown>,
  ) {
    this.writer = new SaveWriter(database);
  }

  forGame(game: string): Saves {
    return {
      take: async (accountId, land, onReplaced) => {
        const lease: Lease = { id: randomUUID(), accountId, game, land, unwritten: new Map() };
        const forget = () => {
          if (this.holders.get(accountId) === turn) this.holders.delete(accountId);
        };
        const holder = Promise.resolve(this.holders.get(accountId))
          .then((previous) => previous?.evict())
          .then(() => this.evictElsewhere?.(accountId).catch(() => {}))
          .then(() => this.claim(lease))
          .then((parts) => this.hold(lease, parts, onReplaced, forget));
        const turn: Promise<Holder | undefined> = holder.catch(() => undefined);
        holder.catch(forget);
        this.holders.set(accountId, turn);
        return (await holder).save;
      },
    };
  }

  /** Tells this process's holder of an account's lease that it is replaced, and waits for its last write. */
  async evict(accountId: string): Promise<void> {
    await (await this.holders.get(accountId))?.evict();
  }

  /** Waits for the writes in hand. */
  async close(): Promise<void> {
    const count = await this.writer.close();
    if (count > 0)
      this.log.error({ count }, 'Some saves lack their latest changes, which were never confirmed.');
  }

  private async claim({ id, accountId, game, land }: Lease): Promise<SaveParts> {
    await this.writer.catchUp();
    return this.database.transaction().execute(async (transaction) => {
      await transaction.updateTable('accounts').set({ lease: id }).where('id', '=', accountId).execute();
      const rows = await transaction
        .selectFrom('save_parts')
        .select(['name', 'value'])
        .where((where) => where.and({ account_id: accountId, game, land }))
        .execute();
      return Object.fromEntries(rows.map(({ name, value }) => [name, decode(new Uint8Array(value))]));
    });
  }

  private hold(lease: Lease, parts: SaveParts, onReplaced: () => void, forget: () => void): Holder {
    let told = false;
    let released: Promise<void> | undefined;
    let onReleased = () => {};
    const report = (err: unknown) => {
      // An outage is logged once, and not for every player in every second.
      if (!(err instanceof Outage))
        this.log.error({ err, account: lease.accountId }, 'A save was not written.');
    };
    const tell = () => {
      if (told || released) return;
      told = true;
      void Promise.resolve().then(onReplaced).catch(report);
    };
    const write = async (changed: SaveParts) => {
      if (released) throw new Error('The lease on this save was given up.');
      const encoded = Object.entries(changed).map(([name, part]) => [name, encodePart(part)] as const);
      for (const [name, value] of encoded) lease.unwritten.set(name, value);
      if (await this.writer.flush(lease)) return;
      tell();
      throw new Error('Another server holds the lease on this save.');
    };
    const release = () =>
      (released ??= (async () => {
        if (lease.unwritten.size > 0) await this.writer.flush(lease).catch(report);
        forget();
        onReleased();
      })());
    return {
      save: {
        parts,
        release,
        write(changed) {
          const written = write(changed);
          written.catch(report);
          return written;
        },
      },
      async evict() {
        tell();
        if (!released) {
          const letGo = new Promise<void>((resolve) => (onReleased = resolve));
          await Promise.race([letGo, setTimeout(HANDOVER_MS, undefined, { ref: false })]);
        }
        await release();
      },
    };
  }
}

function encodePart(part: unknown): Uint8Array {
  return Buffer.from(encode(part, { ignoreUndefined: true }));
}
