import { shortHash } from '../../world/format/world.ts';
import type { Database } from '../storage/database.ts';

const PIECE_BYTES = 1 << 20;
const KEPT = 'kept/';
const KEPT_FOR_MS = 7 * 86_400_000;

const keptPath = (name: string) => KEPT + name;

/** The version of a file that is not there. */
export const ABSENT = '';

/** Files in the database, where every process can read them. */
export class SharedFiles {
  constructor(private readonly database: Database) {}

  /** By path, of all but those that are only kept for a while. */
  async versions(): Promise<Map<string, string>> {
    const rows = await this.database
      .selectFrom('shared_files')
      .select(['path', 'version'])
      .where('piece', '=', 0)
      .where('path', 'not like', `${KEPT}%`)
      .orderBy('path')
      .execute();
    return new Map(rows.map(({ path, version }) => [path, version]));
  }

  /** A piece at a time, so that a large world holds up no room. */
  read(path: string): Promise<Buffer | undefined> {
    const snapshot = this.database.transaction().setAccessMode('read only');
    return snapshot.execute(async (transaction) => {
      const pieces: Uint8Array[] = [];
      do {
        const row = await transaction
          .selectFrom('shared_files')
          .select(['bytes', 'version'])
          .where((where) => where.and({ path, piece: pieces.length }))
          .executeTakeFirst();
        if (!row || row.version === ABSENT) return undefined;
        pieces.push(new Uint8Array(row.bytes));
      } while (pieces.at(-1)!.length === PIECE_BYTES);
      return Buffer.concat(pieces);
    });
  }

  /** With no bytes, it notes that the file was removed. */
  write(path: string, bytes: Buffer | undefined): Promise<void> {
    const file = { path, version: bytes ? shortHash(bytes) : ABSENT, touched_at: new Date().toISOString() };
    const whole = bytes ?? Buffer.alloc(0);
    return this.database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('shared_files').where('path', '=', path).execute();
      // The last piece is short, even if that makes it empty.
      for (let piece = 0; piece * PIECE_BYTES <= whole.length; piece++)
        await transaction
          .insertInto('shared_files')
          .values({ ...file, piece, bytes: whole.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES) })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
    });
  }

  /** Stores what never changes under its name, for a week from now or from its last `renew`. */
  async keep(names: string[], bytesOf: (name: string) => Buffer): Promise<void> {
    if (names.length === 0) return;
    await this.renew(names);
    const rows = await this.database
      .selectFrom('shared_files')
      .select('path')
      .where('piece', '=', 0)
      .where('path', 'in', names.map(keptPath))
      .execute();
    const there = new Set(rows.map(({ path }) => path));
    for (const name of names) if (!there.has(keptPath(name))) await this.write(keptPath(name), bytesOf(name));
  }

  kept(name: string): Promise<Buffer | undefined> {
    return this.read(keptPath(name));
  }

  async renew(names: string[]): Promise<void> {
    if (names.length === 0) return;
    await this.database
      .updateTable('shared_files')
      .set({ touched_at: new Date().toISOString() })
      .where('path', 'in', names.map(keptPath))
      .execute();
  }

  async dropExpired(): Promise<void> {
    await this.database
      .deleteFrom('shared_files')
      .where('path', 'like', `${KEPT}%`)
      .where('touched_at', '<', new Date(Date.now() - KEPT_FOR_MS).toISOString())
      .execute();
  }
}
