import { createSecretKey, randomBytes, randomUUID } from 'node:crypto';
import { Hash, JWT } from '@colyseus/auth';
import { NAME_LENGTH, PASSWORD_LENGTH, type Account, type Session } from '../../kit/net/protocol.ts';
import { Refusal } from '../http/refusal.ts';
import { lastingSetting, type Database } from '../storage/database.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.'’-]*$/u;
const UNIQUE_VIOLATION = '23505';

const tidied = (name: string) => name.normalize('NFKC').trim().replace(/\s+/g, ' ');

/** Names that differ only in case, spacing or a phone's curly apostrophe are one name. */
export const nameKey = (name: string): string => tidied(name).toLowerCase().replaceAll('’', "'");

const asAccount = ({ id, name, owner }: { id: string; name: string | null; owner: number }): Account => ({
  id,
  name,
  owner: owner === 1,
});

/** Guests, the names and passwords that they later take, and their sessions. */
export class Accounts {
  private constructor(private readonly database: Database) {}

  static async open(database: Database): Promise<Accounts> {
    const secret = await lastingSetting(database, 'token-secret', randomBytes(32).toString('hex'));
    // Given text, the library tries it as a public key for every token, which is slow.
    JWT.settings.secret = createSecretKey(secret, 'utf8');
    return new Accounts(database);
  }

  addGuest(): Promise<Session> {
    return this.database.transaction().execute(async (transaction) => {
      const id = randomUUID();
      await transaction.insertInto('accounts').values({ id, created_at: new Date().toISOString() }).execute();
      return startSession(transaction, { id, name: null, owner: false });
    });
  }

  /** Undefined if the token is not this server's, or has been logged out. */
  async identify(token: string): Promise<Account | undefined> {
    const session = await sessionId(token);
    if (!session) return undefined;
    const row = await this.database
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'sessions.account_id')
      .select(['accounts.id', 'name', 'owner'])
      .where('sessions.id', '=', session)
      .executeTakeFirst();
    return row && asAccount(row);
  }

  /** Gives a guest a name and a password. It stays the same account, with the same saves and tokens. */
  async register(guest: Account, typedName: string, password: string): Promise<Account> {
    const name = tidied(typedName);
    if (!NAME.test(name) || !fits(name, NAME_LENGTH)) throw new Refusal(400, 'bad-name', NAME_LENGTH);
    if (!fits(password, PASSWORD_LENGTH)) throw new Refusal(400, 'bad-password', PASSWORD_LENGTH);
    const hash = await Hash.make(password.normalize());
    await this.database
      .transaction()
      .execute(async (transaction) => {
        if (await named(transaction, name)) throw new Refusal(409, 'name-taken');
        const { numUpdatedRows } = await transaction
          .updateTable('accounts')
          .set({ name, name_key: nameKey(name), password: hash })
          .where('id', '=', guest.id)
          .where('name', 'is', null)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) throw new Refusal(409, 'already-registered');
      })
      .catch((error: Error & { code?: string }) => {
        // On PostgreSQL, another can take the name after it was looked for.
        throw error.code === UNIQUE_VIOLATION ? new Refusal(409, 'name-taken') : error;
      });
    return { ...guest, name };
  }

  async logIn(name: string, password: string): Promise<Session> {
    const row = await named(this.database, name);
    const right = await Hash.verify(password.normalize(), row?.password);
    if (!row || !right) throw new Refusal(401, 'wrong-login');
    return startSession(this.database, asAccount(row));
  }

  async logOut(token: string): Promise<void> {
    const session = await sessionId(token);
    if (session) await this.database.deleteFrom('sessions').where('id', '=', session).execute();
  }
}

function fits({ length }: string, { least, most }: { least: number; most: number }): boolean {
  return length >= least && length <= most;
}

function named(database: Database, name: string) {
  return database.selectFrom('accounts').selectAll().where('name_key', '=', nameKey(name)).executeTakeFirst();
}

/** A token does not expire, since a guest has no other way back to their saves. */
async function startSession(database: Database, account: Account): Promise<Session> {
  const id = randomUUID();
  await database.insertInto('sessions').values({ id, account_id: account.id }).execute();
  return { account, token: await JWT.sign({}, { jwtid: id }) };
}

/** Empty unless this server signed the token. */
export function sessionId(token: string): Promise<string> {
  return JWT.verify<{ jti: string }>(token).then(
    ({ jti }) => jti,
    () => '',
  );
}
