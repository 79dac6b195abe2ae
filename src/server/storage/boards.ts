import type { BoardEntry, BoardView } from '../../kit/net/boards.ts';
import { authorOf, pack, unpack, type Allowance } from './allowance.ts';
import { lockAccounts, type Database } from './database.ts';

export const BOARD_NAME = /^[\w.:-]{1,200}$/;
const TOP = 50;

export interface Submission {
  /** Higher is better, so give a time as its negative. Of equal scores the earlier stands first. */
  score: number;
  /** A little JSON that everyone sees, for `<Leaderboard>`'s columns. */
  figures?: unknown;
  /** JSON, a `Uint8Array`, or any nesting of the two. Only the game's server can read it. */
  attachment?: unknown;
}

type Row = { account_id: string; name: string | null; score: number; figures: string; set_at: string };

/** One game's leaderboards. A board exists once it has an entry, and keeps each account's best. */
export class Boards {
  constructor(
    private readonly database: Database,
    private readonly allowance: Allowance,
    private readonly game: string,
  ) {}

  /** Resolves once the account's best is on the disk, with that entry's rank. */
  async submit(
    board: string,
    accountId: string,
    { score, figures = {}, attachment = null }: Submission,
  ): Promise<{ isBest: boolean; rank: number; count: number }> {
    if (!BOARD_NAME.test(board) || !Number.isFinite(score))
      throw new Error(`A score of ${score} cannot go on the board "${board}".`);
    const given = { score, figures: JSON.stringify(figures), attachment: pack(attachment) };
    const fresh = {
      ...given,
      size: this.allowance.sizeOf(given.figures, given.attachment),
      set_at: new Date().toISOString(),
    };
    return this.database.transaction().execute(async (transaction) => {
      await lockAccounts(transaction, [accountId]);
      const before = await this.entries(board, transaction)
        .select(['score', 'size'])
        .where('account_id', '=', accountId)
        .executeTakeFirst();
      const isBest = !before || score > before.score;
      if (isBest) {
        await this.allowance.charge(transaction, accountId, fresh.size - (before?.size ?? 0));
        await transaction
          .insertInto('board_entries')
          .values({ game: this.game, board, account_id: accountId, ...fresh })
          .onConflict((conflict) => conflict.columns(['game', 'board', 'account_id']).doUpdateSet(fresh))
          .execute();
      }
      const rank = 1 + (await this.count(board, isBest ? score : before.score, transaction));
      return { isBest, rank, count: await this.count(board, undefined, transaction) };
    });
  }

  /** The best 50, and the account's own entry. */
  async view<Figures>(board: string, accountId?: string): Promise<BoardView<Figures>> {
    const named = this.entries(board)
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select(['account_id', 'name', 'score', 'figures', 'set_at']);
    const entryOf = (row: Row, rank: number): BoardEntry<Figures> => ({
      ...authorOf(row.account_id, row.name),
      rank,
      score: row.score,
      figures: JSON.parse(row.figures) as Figures,
      at: row.set_at,
      isYours: row.account_id === accountId,
    });
    const rows = await named.orderBy('score', 'desc').orderBy('set_at').limit(TOP).execute();
    const own = accountId ? await named.where('account_id', '=', accountId).executeTakeFirst() : undefined;
    return {
      count: await this.count(board),
      top: rows.map((row) => entryOf(row, 1 + rows.findIndex(({ score }) => score === row.score))),
      yours: own && entryOf(own, 1 + (await this.count(board, own.score))),
    };
  }

  /** What came with an account's entry, or with the one at a position in `top`, counted from 1. */
  async attachment(board: string, whose: { accountId: string } | { position: number }): Promise<unknown> {
    const all = this.entries(board).select('attachment');
    const row = await (
      'accountId' in whose
        ? all.where('account_id', '=', whose.accountId)
        : all
            .orderBy('score', 'desc')
            .orderBy('set_at')
            .limit(1)
            .offset(whose.position - 1)
    ).executeTakeFirst();
    return (row && unpack(row.attachment)) ?? undefined;
  }

  private entries(board: string, database = this.database) {
    return database.selectFrom('board_entries').where('game', '=', this.game).where('board', '=', board);
  }

  private async count(board: string, above?: number, database = this.database): Promise<number> {
    const { count } = await this.entries(board, database)
      .$if(above !== undefined, (query) => query.where('score', '>', above!))
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    return Number(count);
  }
}
