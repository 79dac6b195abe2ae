import { randomBytes } from 'node:crypto';
import { Refusal } from '../http/refusal.ts';
import { readSetting, writeSetting, type Database } from '../storage/database.ts';
import { nameKey } from './accounts.ts';

const KEY = 'owner-key';

/** The owner's role: the one-time key that grants it, and who has it. */
export class Owners {
  constructor(private readonly database: Database) {}

  /** The key that has yet to be used. One is made when the server has no owner, or when asked to `renew`. */
  async unusedKey(renew: boolean): Promise<string | undefined> {
    const unused = await readSetting(this.database, KEY);
    if (!renew && (unused || (await this.names()).length > 0)) return unused;
    const key = randomBytes(18).toString('base64url');
    await writeSetting(this.database, KEY, key);
    return key;
  }

  claim(accountId: string, key: string): Promise<void> {
    return this.database.transaction().execute(async (transaction) => {
      const { numDeletedRows } = await transaction
        .deleteFrom('settings')
        .where((where) => where.and({ name: KEY, value: key }))
        .executeTakeFirstOrThrow();
      if (numDeletedRows === 0n) throw new Refusal(403, 'owner-link-used');
      await transaction.updateTable('accounts').set({ owner: 1 }).where('id', '=', accountId).execute();
    });
  }

  async grant(name: string): Promise<void> {
    const { numUpdatedRows } = await this.database
      .updateTable('accounts')
      .set({ owner: 1 })
      .where('name_key', '=', nameKey(name))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Refusal(404, 'no-such-account', { name });
  }

  /** Null for each owner who is a guest. */
  async names(): Promise<(string | null)[]> {
    const owners = await this.database
      .selectFrom('accounts')
      .select('name')
      .where('owner', '=', 1)
      .orderBy('created_at')
      .execute();
    return owners.map(({ name }) => name);
  }
}
