import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import type { Account } from '../../kit/net/protocol.ts';
import { accountOf } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { perMinute } from '../http/refusal.ts';
import { unpack } from './allowance.ts';
import type { Database } from './database.ts';

const FORMAT = 1;
const PER_MINUTE = 6;
/** A save's parts with such names would give a game's answers away. */
const SECRET_PARTS = 'secrets.%';

const json = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    part instanceof Uint8Array ? { base64: Buffer.from(part).toString('base64') } : part,
  );

/** Gives a player all that the server keeps about them, as one JSON file. */
export function exportRoutes(database: Database, accounts: Accounts): Router {
  return Router().get(
    '/api/account/export',
    async (request, response, next) => {
      response.locals.account = await accountOf(request, accounts);
      next();
    },
    perMinute(PER_MINUTE, { keyGenerator: (_request, response) => (response.locals.account as Account).id }),
    async (_request, response) => {
      const text = await textOf(database, (response.locals.account as Account).id);
      // A fault from here on cuts the connection, so half a file is never taken for a whole one.
      await pipeline(Readable.from(text), response.attachment('trigpoint-data.json')).catch(() => {});
    },
  );
}

/** An account may keep 100 MB, so what is large is read only as the connection takes it. */
async function textOf(database: Database, id: string): Promise<AsyncIterable<string>> {
  const entries = database.selectFrom('board_entries').where('account_id', '=', id);
  const documents = database.selectFrom('documents').where('account_id', '=', id);
  const { name, owner, created_at } = await database
    .selectFrom('accounts')
    .select(['name', 'owner', 'created_at'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const head = {
    trigpointExport: FORMAT,
    madeAt: new Date().toISOString(),
    account: { id, name, owner: owner === 1, createdAt: created_at },
    saves: await savesOf(database, id),
  };
  const entryKeys = await entries.select(['game', 'board']).orderBy('set_at').execute();
  const documentKeys = await documents.select(['game', 'id']).orderBy('made_at').execute();

  return (async function* () {
    yield `${json(head).slice(0, -1)},\n"boards":`;
    yield* list(entryKeys, async (key) => {
      const row = await entries
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirstOrThrow();
      const figures: unknown = JSON.parse(row.figures);
      return { ...key, score: row.score, figures, at: row.set_at, attachment: unpack(row.attachment) };
    });
    yield ',\n"documents":';
    yield* list(documentKeys, async (key) => {
      const row = await documents
        .selectAll()
        .where((where) => where.and(key))
        .executeTakeFirst();
      if (!row) return undefined;
      const summary: unknown = JSON.parse(row.summary);
      return { ...key, kind: row.kind, shelf: row.shelf, at: row.made_at, summary, value: unpack(row.value) };
    });
    yield '}\n';
  })();
}

async function savesOf(database: Database, id: string) {
  const rows = await database
    .selectFrom('save_parts')
    .select(['game', 'land', 'name', 'value'])
    .where('account_id', '=', id)
    .where('name', 'not like', SECRET_PARTS)
    .orderBy('name')
    .execute();
  const saves = new Map<string, { game: string; land: string; parts: Record<string, unknown> }>();
  for (const { game, land, name, value } of rows) {
    const key = `${game} ${land}`;
    if (!saves.has(key)) saves.set(key, { game, land, parts: {} });
    saves.get(key)!.parts[name] = unpack(value);
  }
  return [...saves.values()];
}

/** What has been deleted meanwhile is read as undefined, and left out. */
async function* list<Key>(keys: Key[], read: (key: Key) => Promise<object | undefined>) {
  let before = '\n';
  yield '[';
  for (const key of keys) {
    const item = await read(key);
    if (!item) continue;
    yield before + json(item);
    before = ',\n';
  }
  yield ']';
}
