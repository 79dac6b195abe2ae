import { decode, encode } from '@msgpack/msgpack';
import type { Author } from '../../kit/net/boards.ts';
import { Refusal } from '../http/refusal.ts';
import type { Database } from './database.ts';

const MB = 1_000_000;

export interface StorageLimits {
  item: number;
  guest: number;
  registered: number;
  /** Accounts cost nothing to make, so all but the owners also share one allowance. */
  everyone: number;
}

export const STORAGE_LIMITS: StorageLimits = {
  item: 2 * MB,
  guest: 10 * MB,
  registered: 100 * MB,
  everyone: 4000 * MB,
};

/** What a row costs beyond its contents. */
const ROW_BYTES = 300;
const EVERYONE = '*';

export const pack = (value: unknown): Uint8Array => encode(value, { ignoreUndefined: true });

/** The driver gives bytes as a buffer of one kind or another. */
export const unpack = (bytes: Uint8Array): unknown => decode(new Uint8Array(bytes));

export const authorOf = (accountId: string | null, name: string | null): Author => ({
  name,
  tag: accountId?.slice(0, 4).toUpperCase() ?? '',
});

/** Counts the bytes that players keep on boards and in documents, so that nobody can fill the disk. */
export class Allowance {
  constructor(private readonly limits = STORAGE_LIMITS) {}

  sizeOf(text: string, bytes: Uint8Array): number {
    const size = ROW_BYTES + text.length + bytes.length;
    if (size > this.limits.item) throw new Refusal(413, 'too-large', { megabytes: this.limits.item / MB });
    return size;
  }

  /** Call it in the transaction that stores the bytes. Negative bytes are given back. */
  async charge(transaction: Database, accountId: string, bytes: number): Promise<void> {
    const { name, owner } = await transaction
      .selectFrom('accounts')
      .select(['name', 'owner'])
      .where('id', '=', accountId)
      .executeTakeFirstOrThrow();
    const [own, all] = [await add(transaction, accountId, bytes), await add(transaction, EVERYONE, bytes)];
    if (bytes <= 0 || owner === 1) return;
    const most = name === null ? this.limits.guest : this.limits.registered;
    if (own > most)
      throw new Refusal(507, name === null ? 'guest-full' : 'yours-full', { megabytes: most / MB });
    if (all > this.limits.everyone) throw new Refusal(507, 'store-full');
  }
}

async function add(database: Database, holder: string, bytes: number): Promise<number> {
  await database
    .insertInto('storage_use')
    .values({ holder, bytes })
    .onConflict((conflict) =>
      conflict.column('holder').doUpdateSet((row) => ({ bytes: row('storage_use.bytes', '+', bytes) })),
    )
    .execute();
  const row = await database
    .selectFrom('storage_use')
    .select('bytes')
    .where('holder', '=', holder)
    .executeTakeFirstOrThrow();
  return Number(row.bytes);
}
