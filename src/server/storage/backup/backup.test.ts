import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { scratchFolder, startTestServer } from '../../server.fixture.ts';
import { TALLY } from '../../tally.fixture.ts';
import { connect, openDatabase } from '../database.ts';
import { onEachDatabase } from '../databases.fixture.ts';
import { noteStart } from '../last-start.ts';
import { MIGRATIONS } from '../migrations.ts';
import { packArchive } from './archive.ts';
import { backUp } from './back-up.ts';
import { restore } from './restore.ts';
import { pagesOf, tablesOf } from './tables.ts';

const FILES = {
  'worlds/a b.world': Buffer.alloc(2_500_000, 'land'),
  'content/tower/messages/é.yaml': Buffer.from('a: b\n'),
  'content/tower/gone.yaml': Buffer.alloc(0),
  'published.content': Buffer.from('published'),
};

/** A club that is not running, with a row in each table that has bytes, numbers and nulls. */
async function smallClub(place?: string, files = FILES) {
  const dataFolder = await scratchFolder();
  for (const [path, bytes] of Object.entries({ ...files, 'terrains/made.world': 'again' })) {
    await mkdir(dirname(join(dataFolder, path)), { recursive: true });
    await writeFile(join(dataFolder, path), bytes);
  }
  const database = await openDatabase(place ?? join(dataFolder, 'trigpoint.db'));
  const ids = Array.from({ length: 150 }, (_, i) => String(i).padStart(3, '0'));
  await database
    .insertInto('accounts')
    .values(ids.map((id) => ({ id, created_at: '2020' })))
    .execute();
  const entry = { game: 'g', board: 'Bärenhöhle 🧭', account_id: '007', figures: '12', set_at: '', size: 3 };
  await database
    .insertInto('board_entries')
    .values({ ...entry, score: -0.1 - 0.2, attachment: Buffer.from([0, 255]) })
    .execute();
  await database
    .insertInto('storage_use')
    .values({ holder: '*', bytes: 2 ** 40 })
    .execute();
  await database.destroy();
  return { dataFolder, database: place };
}

async function rowsOf({ dataFolder, database: place = join(dataFolder, 'trigpoint.db') }) {
  const [database, rows] = [await connect(place), [] as string[]];
  await database.transaction().execute(async (snapshot) => {
    for (const table of await tablesOf(snapshot))
      for await (const page of pagesOf(snapshot, table))
        for (const row of page.rows)
          rows.push(JSON.stringify([table, ...row.map((it) => (it instanceof Uint8Array ? [...it] : it))]));
  });
  await database.destroy();
  return rows.sort();
}

const newFolder = async () => join(await scratchFolder(), 'new');

onEachDatabase((fresh, isPostgres) => {
  const freshUrl = () => (isPostgres ? fresh() : undefined);

  test('a club moves from the embedded database and back with every row and file', async () => {
    const out = join(await scratchFolder(), 'club.backup');
    const [first, second, third] = [
      await smallClub(),
      { dataFolder: await newFolder(), database: await freshUrl() },
      { dataFolder: await newFolder() },
    ];
    const made = await backUp(first, out);
    expect(made).toMatchObject({ accounts: 150, rows: 153, files: 4 });
    expect((await stat(out)).mode & 0o077).toBe(0);
    expect(await restore(out, second)).toEqual(made);
    await backUp(second, out);
    await restore(out, third);
    const rows = await rowsOf(first);
    expect(rows).toContain(
      '["board_entries","g","Bärenhöhle 🧭","007",-0.30000000000000004,"12",3,"",[0,255]]',
    );
    expect(await rowsOf(second)).toEqual(rows);
    expect(await rowsOf(third)).toEqual(rows);
    for (const [path, bytes] of Object.entries(FILES))
      expect((await readFile(join(third.dataFolder, path))).equals(bytes)).toBe(true);
    expect(existsSync(join(third.dataFolder, 'terrains'))).toBe(false);

    await expect(restore(out, second)).rejects.toThrow('is not empty');
    const taken = {
      dataFolder: await newFolder(),
      database: second.database ?? join(third.dataFolder, 'trigpoint.db'),
    };
    await expect(restore(out, taken)).rejects.toThrow('has tables already');
  });

  test('a backup taken during play restores, with all that was confirmed before it and nothing torn', async () => {
    const out = join(await scratchFolder(), 'club.backup');
    const database = await freshUrl();
    let server = await startTestServer({ games: [TALLY], database });
    onTestFinished(() => server.close());
    const guests = await Promise.all(Array.from({ length: 16 }, server.guest));
    const welcomes = () =>
      Promise.all(
        guests.map((guest) => {
          const link = server.link('tally', guest);
          return new Promise((resolve) => link.on('welcome', (welcome) => resolve({ link, ...welcome })));
        }),
      );
    const players = await welcomes();
    const add = async (player) => (player.count = await player.link.request('add', { by: 1 }));
    await Promise.all(players.map(add));
    let isPlaying = true;
    const playing = players.map(async (player) => {
      for (let turn = 0; isPlaying && turn < 50; turn++) await add(player);
    });
    const before = players.map(({ count }) => count);
    await backUp({ dataFolder: server.dataFolder, database }, out);
    isPlaying = false;
    await Promise.all(playing);
    await server.close();

    const copy = { dataFolder: await newFolder(), database: await freshUrl() };
    await restore(out, copy);
    server = await startTestServer({ games: [TALLY], ...copy });
    for (const [i, { count, twin }] of (await welcomes()).entries()) {
      expect(twin).toBe(count);
      expect(count).toBeGreaterThanOrEqual(before[i]);
      expect(count).toBeLessThanOrEqual(players[i].count);
    }
  });

  test('a damaged backup is refused, and leaves nothing in the way of a whole one', async () => {
    const out = join(await scratchFolder(), 'club.backup');
    await backUp(await smallClub(undefined, { 'published.content': Buffer.from('published') }), out);
    const [whole, random] = [await readFile(out), new Random(1)];
    const copy = { dataFolder: await newFolder(), database: await freshUrl() };
    const anywhere = () => Math.floor(random.between(10, whole.length - 12));
    const spoilt = [
      whole.subarray(0, -1),
      whole.with(-5, ~whole.at(-5)),
      Buffer.alloc(0),
      Buffer.from('Dear diary'),
    ];
    for (let n = 0; n < 5; n++) {
      const at = anywhere();
      spoilt.push(whole.subarray(0, anywhere()), whole.with(at, ~whole[at]));
    }
    for (const bytes of spoilt) {
      await writeFile(out, bytes);
      await expect(restore(out, copy)).rejects.toThrow(/is (cut off|damaged|not a Trigpoint backup)/);
      expect(await readdir(copy.dataFolder).catch(() => [])).toEqual([]);
    }
    await writeFile(out, whole);
    expect((await restore(out, copy)).accounts).toBe(150);
  });
});

test.each([
  [{ trigpointBackup: 2 }, [], /has backup format 2.*Update Trigpoint/],
  [{ databaseFormat: MIGRATIONS.length + 1 }, [], /has database format.*Update Trigpoint/],
  [{}, [{ file: 'content/../../out.yaml', bytes: Buffer.from('a') }], /has no place in a data folder/],
])('a backup with %j and %j is refused', async (heading, entries, message) => {
  const out = join(await scratchFolder(), 'club.backup');
  const archive = packArchive({ trigpointBackup: 1, madeAt: '', databaseFormat: 1, ...heading }, entries);
  await writeFile(out, await buffer(archive));
  await expect(restore(out, { dataFolder: await newFolder() })).rejects.toThrow(message);
});

test('a backup, and its restore, name the files that the server was given from elsewhere', async () => {
  const [dataFolder, elsewhere] = [await scratchFolder(), await scratchFolder()];
  const [world, out] = [join(elsewhere, 'moor.world'), join(elsewhere, 'club.backup')];
  const namedPaths = { world, content: join(dataFolder, 'content'), record: undefined };
  await (await startTestServer({ dataFolder, namedPaths })).close();
  expect((await stat(join(dataFolder, 'trigpoint.db'))).mode & 0o077).toBe(0);
  expect((await backUp({ dataFolder }, out)).leftOut).toEqual([`--world ${world}`]);
  expect((await restore(out, { dataFolder: await newFolder() })).leftOut).toEqual([`--world ${world}`]);
});

test('a club that has moved to PostgreSQL is neither served nor backed up from what it left behind', async () => {
  const { dataFolder } = await smallClub(undefined, {});
  await noteStart({ dataFolder, database: 'postgres://ann:hush@db.example/club' });
  const refusal = 'are in PostgreSQL, at postgres://db.example/club. Name it with --database';
  await expect(backUp({ dataFolder }, join(dataFolder, 'out'))).rejects.toThrow(refusal);
  await expect(startTestServer({ dataFolder })).rejects.toThrow(refusal);
});

test('a backup is not written over what it copies', async () => {
  const club = await smallClub(undefined, {});
  for (const path of ['trigpoint.db', 'worlds/island.world'])
    await expect(backUp(club, join(club.dataFolder, path))).rejects.toThrow('Give --out another name');
});

test('a folder with no database is not backed up as an empty club', async () => {
  const dataFolder = await scratchFolder();
  await expect(backUp({ dataFolder }, join(dataFolder, 'out'))).rejects.toThrow('There is no database');
  expect(await readdir(dataFolder)).toEqual([]);
});
