import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { HAS_POSTGRES, startPostgres } from '../daemons.fixture.ts';

/** Describes the same tests for each kind of database. `fresh` gives the file or the URL of an empty one. */
export function onEachDatabase(suite: (fresh: () => Promise<string>, isPostgres: boolean) => void): void {
  describe('on the embedded database', () => {
    let folder: string;
    let made = 0;
    beforeAll(async () => void (folder = await mkdtemp(join(tmpdir(), 'trigpoint-'))));
    afterAll(() => rm(folder, { recursive: true, force: true }));
    suite(async () => join(folder, `${++made}.db`), false);
  });
  describe.skipIf(!HAS_POSTGRES)('on PostgreSQL (skipped without it)', () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres.close());
    suite(() => postgres.newDatabase(), true);
  });
}
