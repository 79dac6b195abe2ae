import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { freePort } from '../daemons.fixture.ts';
import { scratchFolder } from '../server.fixture.ts';
import { openDatabase, readSetting, writeSetting } from './database.ts';
import { onEachDatabase } from './databases.fixture.ts';
import { MIGRATIONS } from './migrations.ts';

const addMood = ({ schema }) => schema.alterTable('accounts').addColumn('mood', 'text').execute();

async function usedDatabase(migrations = MIGRATIONS, place?: string) {
  const file = place ?? join(await scratchFolder(), 'test.db');
  const database = await openDatabase(file, migrations);
  await writeSetting(database, 'kept', 'yes');
  await database.destroy();
  return file;
}

test('commits are logged ahead and fully synced', async () => {
  const database = await openDatabase(await usedDatabase());
  expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([{ journal_mode: 'wal' }]);
  expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
  await database.destroy();
});

onEachDatabase((fresh, isPostgres) => {
  test('an older database is migrated, all or nothing, and keeps what it held', async () => {
    const file = await usedDatabase(MIGRATIONS, await fresh());
    const broken = () => Promise.reject(new Error('no good'));
    await expect(openDatabase(file, [...MIGRATIONS, addMood, broken])).rejects.toThrow('no good');
    const database = await openDatabase(file, [...MIGRATIONS, addMood]);
    expect(await readSetting(database, 'format')).toBe(String(MIGRATIONS.length + 1));
    expect(await readSetting(database, 'kept')).toBe('yes');
    expect((await sql`select mood from accounts`.execute(database)).rows).toEqual([]);
    await database.destroy();
  });

  test('a newer database is refused', async () => {
    const place = await usedDatabase([...MIGRATIONS, addMood], await fresh());
    await expect(openDatabase(place)).rejects.toThrow(/has database format \d+.*Update Trigpoint/);
  });

  // oxlint-disable-next-line vitest/no-conditional-tests -- Only PostgreSQL is shared by processes.
  if (isPostgres)
    test('of servers that start at once, only one migrates', async () => {
      const [place, counted] = [await fresh(), vi.fn(addMood)];
      const all = await Promise.all(
        Array.from({ length: 4 }, () => openDatabase(place, [...MIGRATIONS, counted])),
      );
      expect(counted).toHaveBeenCalledOnce();
      await Promise.all(all.map((database) => database.destroy()));
    });
});

test.each(['club:hush@HOST/club', 'club:hu@sh@HOST/club', 'HOST/club?password=hu@sh'])(
  'a failure to reach %s keeps the password back',
  async (rest) => {
    const host = `127.0.0.1:${await freePort()}`;
    await expect(openDatabase(`postgres://${rest.replace('HOST', host)}`)).rejects.toThrow(
      `Cannot open the database postgres://${host}/club: connect ECONNREFUSED ${host}.`,
    );
  },
);

test('a newer file is left as it is', async () => {
  const file = await usedDatabase([...MIGRATIONS, addMood]);
  const before = await readFile(file);
  await expect(openDatabase(file)).rejects.toThrow(/has database format \d+.*Update Trigpoint/);
  expect((await readFile(file)).equals(before)).toBe(true);
});

test.each([
  ['is something else', () => Buffer.from('Dear diary, '.repeat(500)), 'not a database'],
  ['is cut off', (bytes) => bytes.subarray(0, 6000), 'malformed'],
])('a file that %s is refused and left as it is', async (_, spoil, cause) => {
  const file = join(await scratchFolder(), 'spoilt.db');
  const spoilt = spoil(await readFile(await usedDatabase()));
  await writeFile(file, spoilt);
  await expect(openDatabase(file)).rejects.toThrow(new RegExp(`^Cannot open the database .*${cause}`));
  expect((await readFile(file)).equals(spoilt)).toBe(true);
});
