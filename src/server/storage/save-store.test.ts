import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Accounts } from '../accounts/accounts.ts';
import { scratchFolder } from '../server.fixture.ts';
import { openDatabase } from './database.ts';
import { SaveStore } from './save-store.ts';

async function open(file?: string) {
  file ??= join(await scratchFolder(), 'test.db');
  const database = await openDatabase(file);
  onTestFinished(() => database.destroy());
  const accounts = await Accounts.open(database);
  const store = new SaveStore(database, pino({ level: 'silent' }));
  const guest = async () => (await accounts.addGuest()).account.id;
  const take = (id, onReplaced = () => {}, land = 'isle', game = 'pond') =>
    store.forGame(game).take(id, land, onReplaced);
  const read = async (id, land?, game?) => {
    const save = await take(id, undefined, land, game);
    await save.release();
    return save.parts;
  };
  return { file, database, guest, take, read, id: await guest() };
}

test('parts come back as they were at the moment of writing, apart for each game and land', async () => {
  const { take, read, id } = await open();
  const save = await take(id);
  const fog = { cells: new Uint8Array([1, 2, 255]), name: 'Bärenhöhle 🧭', none: null };
  const written = save.write({ fog, score: 0.1 });
  fog.cells.fill(0);
  await written;
  await save.write({ score: 2 });
  await save.release();
  expect(await read(id)).toEqual({ fog: { ...fog, cells: new Uint8Array([1, 2, 255]) }, score: 2 });
  expect(await read(id, 'mainland')).toEqual({});
  expect(await read(id, 'isle', 'chess')).toEqual({});
});

test('writes made together share one commit', async () => {
  const { database, take, guest, read } = await open();
  const ids = await Promise.all(Array.from({ length: 30 }, guest));
  const saves = await Promise.all(ids.map((id) => take(id)));
  const transactions = vi.spyOn(database, 'transaction');
  await Promise.all(saves.flatMap((save, i) => [save.write({ n: -1 }), save.write({ n: i })]));
  expect(transactions).toHaveBeenCalledTimes(1);
  await saves[7].release();
  expect(await read(ids[7])).toEqual({ n: 7 });
});

test('a holder that ignores being replaced is cut off, and can write no more', async () => {
  const { take, read, id } = await open();
  const first = await take(id, () => void first.write({ last: 'words' }));
  const second = await take(id);
  expect(second.parts).toEqual({ last: 'words' });
  await second.write({ last: 'second' });
  await expect(first.write({ last: 'undone' })).rejects.toThrow('given up');
  await first.release();
  await second.release();
  expect(await read(id)).toEqual({ last: 'second' });
});

test('the lease holds between two servers on one database', async () => {
  const one = await open();
  const other = await open(one.file);
  const told = vi.fn();
  const stale = await one.take(one.id, told);
  const fresh = await other.take(one.id);
  await fresh.write({ by: 'fresh' });
  await expect(stale.write({ by: 'stale' })).rejects.toThrow('Another server');
  expect(told).toHaveBeenCalledOnce();
  await fresh.release();
  expect(await other.read(one.id)).toEqual({ by: 'fresh' });
});

test('a write that meets a full disk is not confirmed, and goes with the next that succeeds', async () => {
  const { database, take, read, id } = await open();
  const save = await take(id);
  const big = new Uint8Array(100_000).fill(7);
  await sql`pragma max_page_count = 1`.execute(database);
  await expect(save.write({ small: 1, big })).rejects.toThrow('full');
  expect(await database.selectFrom('save_parts').select('name').execute()).toEqual([]);
  await sql`pragma max_page_count = 10000`.execute(database);
  await save.write({ later: 2 });
  await save.release();
  expect(await read(id)).toEqual({ small: 1, big, later: 2 });
});
