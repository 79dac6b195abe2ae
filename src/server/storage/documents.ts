import { randomBytes } from 'node:crypto';
import type { Author } from '../../kit/net/boards.ts';
import { authorOf, pack, unpack, type Allowance } from './allowance.ts';
import type { Database } from './database.ts';

const MOST_LISTED = 200;

/** Choose the id first, and adding can safely be tried again. */
export const newDocumentId = (): string => randomBytes(9).toString('base64url');

export interface NewDocument {
  /** By default, twelve random characters that nobody could guess. */
  id?: string;
  kind: string;
  /** Groups documents of one kind, such as the runs on one course. */
  shelf?: string;
  /** Whose allowance it uses. Null for what the server makes itself. */
  accountId: string | null;
  /** A little JSON that comes with it in lists. */
  summary?: unknown;
  /** JSON, a `Uint8Array`, or any nesting of the two. */
  value: unknown;
}

export interface DocumentListing<Summary = unknown> {
  id: string;
  kind: string;
  shelf: string;
  accountId: string | null;
  author: Author;
  summary: Summary;
  /** An ISO date and time. */
  at: string;
}

/** What one game's players make and share, such as courses and designs. A document never changes. */
export class Documents {
  constructor(
    private readonly database: Database,
    private readonly allowance: Allowance,
    private readonly game: string,
  ) {}

  /** Gives its id once it is on the disk. If the id is in use, the document that has it stays as it is. */
  async add(given: NewDocument): Promise<string> {
    const { id = newDocumentId(), kind, shelf = '', accountId } = given;
    const [summary, value] = [JSON.stringify(given.summary ?? {}), pack(given.value)];
    const size = this.allowance.sizeOf(summary, value);
    const row = { game: this.game, id, kind, shelf, account_id: accountId, summary, value, size };
    await this.database.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto('documents')
        .values({ ...row, made_at: new Date().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows && accountId) await this.allowance.charge(transaction, accountId, size);
    });
    return id;
  }

  async get<Value, Summary = unknown>(
    id: string,
  ): Promise<(DocumentListing<Summary> & { value: Value }) | undefined> {
    const row = await this.listings().select('value').where('documents.id', '=', id).executeTakeFirst();
    return row && { ...listingOf<Summary>(row), value: unpack(row.value) as Value };
  }

  /** The newest 200 that match. */
  async list<Summary>(match: {
    kind: string;
    shelf?: string;
    accountId?: string;
  }): Promise<DocumentListing<Summary>[]> {
    const rows = await this.listings()
      .where('kind', '=', match.kind)
      .$if(match.shelf !== undefined, (query) => query.where('shelf', '=', match.shelf!))
      .$if(match.accountId !== undefined, (query) => query.where('account_id', '=', match.accountId!))
      .orderBy('made_at', 'desc')
      .limit(MOST_LISTED)
      .execute();
    return rows.map((row) => listingOf<Summary>(row));
  }

  /** The caller decides who may. */
  async remove(id: string): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const row = await transaction
        .selectFrom('documents')
        .select(['account_id', 'size'])
        .where('game', '=', this.game)
        .where('id', '=', id)
        .executeTakeFirst();
      const { numDeletedRows } = await transaction
        .deleteFrom('documents')
        .where('game', '=', this.game)
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (numDeletedRows && row?.account_id)
        await this.allowance.charge(transaction, row.account_id, -row.size);
    });
  }

  private listings() {
    return this.database
      .selectFrom('documents')
      .leftJoin('accounts', 'accounts.id', 'documents.account_id')
      .select(['documents.id', 'kind', 'shelf', 'account_id', 'name', 'summary', 'made_at'])
      .where('game', '=', this.game);
  }
}

type Row = Record<'id' | 'kind' | 'shelf' | 'summary' | 'made_at', string> &
  Record<'account_id' | 'name', string | null>;

function listingOf<Summary>(row: Row): DocumentListing<Summary> {
  return {
    id: row.id,
    kind: row.kind,
    shelf: row.shelf,
    accountId: row.account_id,
    author: authorOf(row.account_id, row.name),
    summary: JSON.parse(row.summary) as Summary,
    at: row.made_at,
  };
}
