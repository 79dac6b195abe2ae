import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Accounts } from '../accounts/accounts.ts';
import { scratchFolder } from '../server.fixture.ts';
import { openDatabase } from './database.ts';
import { onEachDatabase } from './databases.fixture.ts';
import { SaveStore } from './save-store.ts';

async function openAt(file: string) {
  const database = await openDatabase(file);
  const accounts = await Accounts.open(database);
  const store = new SaveStore(database, pino({ level: 'silent' }));
  onTestFinished(() => store.close().then(() => database.destroy()));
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

onEachDatabase((fresh) => {
  const open = async () => openAt(await fresh());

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
    const ids = await Promise.all(Array.from({ length: 75 }, guest));
    const saves = await Promise.all(ids.map((id) => take(id)));
    const transactions = vi.spyOn(database, 'transaction');
    await Promise.all(saves.flatMap((save, i) => [save.write({ n: -1 }), save.write({ n: i })]));
    expect(transactions).toHaveBeenCalledTimes(1);
    await Promise.all(saves.map((save) => save.release()));
    expect(await Promise.all(ids.map((id) => read(id)))).toEqual(ids.map((_, n) => ({ n })));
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
    const other = await openAt(one.file);
    const told = vi.fn();
    const stale = await one.take(one.id, told);
    const newer = await other.take(one.id);
    await newer.write({ by: 'fresh' });
    await expect(stale.write({ by: 'stale' })).rejects.toThrow('Another server');
    expect(told).toHaveBeenCalledOnce();
    await newer.release();
    expect(await other.read(one.id)).toEqual({ by: 'fresh' });
  });

  test('two servers that race for a lease never lose a write that either confirmed', async () => {
    const one = await open();
    const servers = [one, await openAt(one.file)];
    let confirmed = 0;
    const count = async ({ take }) => {
      for (let turn = 0; turn < 25; turn++) {
        const save = await take(one.id);
        await save.write({ n: (save.parts.n ?? 0) + 1 }).then(
          () => confirmed++,
          () => {},
        );
        await save.release();
      }
    };
    await Promise.all(servers.map(count));
    expect(confirmed).toBeGreaterThan(0);
    expect(await one.read(one.id)).toEqual({ n: confirmed });
  });
});

test('a write that meets a full disk is not confirmed, and is stored later though its player has left', async () => {
  const { database, take, read, id } = await openAt(join(await scratchFolder(), 'test.db'));
  const save = await take(id);
  const big = new Uint8Array(100_000).fill(7);
  await sql`pragma max_page_count = 1`.execute(database);
  await expect(save.write({ small: 1, big })).rejects.toMatchObject({ error: 'storage-full' });
  await save.release();
  await expect(take(id)).rejects.toMatchObject({ error: 'storage-full' });
  expect(await database.selectFrom('save_parts').select('name').execute()).toEqual([]);
  await sql`pragma max_page_count = 10000`.execute(database);
  expect(await read(id)).toEqual({ small: 1, big });
});
