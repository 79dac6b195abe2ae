import type { CompiledQuery } from 'kysely';
import type { Database } from './database.ts';

const MOST_ROWS = 64;

/**
 * Writes many rows in few statements. Their sizes are powers of two, so that each is compiled and prepared only
 * once. `compile` gives a statement whose parameters are just the values of `count` rows, in order.
 */
export function rowWriter(compile: (count: number) => CompiledQuery) {
  const statements = new Map<number, CompiledQuery>();
  return async (database: Pick<Database, 'executeQuery'>, rows: unknown[][]): Promise<void> => {
    for (let at = 0; at < rows.length;) {
      const count = Math.min(MOST_ROWS, 2 ** Math.floor(Math.log2(rows.length - at)));
      if (!statements.has(count)) statements.set(count, compile(count));
      const parameters = rows.slice(at, (at += count)).flat();
      await database.executeQuery({ ...statements.get(count)!, parameters });
    }
  };
}
