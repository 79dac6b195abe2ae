import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { scratchFolder } from '../server.fixture.ts';
import { openDatabase, readSetting, writeSetting } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

const addMood = ({ schema }) => schema.alterTable('accounts').addColumn('mood', 'text').execute();

async function usedDatabase(migrations = MIGRATIONS) {
  const file = join(await scratchFolder(), 'test.db');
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

test('an older database is migrated, all or nothing, and keeps what it held', async () => {
  const file = await usedDatabase();
  const broken = () => Promise.reject(new Error('no good'));
  await expect(openDatabase(file, [...MIGRATIONS, addMood, broken])).rejects.toThrow('no good');
  const database = await openDatabase(file, [...MIGRATIONS, addMood]);
  expect(await readSetting(database, 'format')).toBe(String(MIGRATIONS.length + 1));
  expect(await readSetting(database, 'kept')).toBe('yes');
  expect((await sql`select mood from accounts`.execute(database)).rows).toEqual([]);
  await database.destroy();
});

test('a newer database is refused and left as it is', async () => {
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
