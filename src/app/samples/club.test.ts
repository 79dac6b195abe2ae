/** One player's progress in every game, as the first version of each format stored it. See `files.test.ts`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { ROOM_NAME } from '../../games/bearing/rules/protocol.ts';
import { RUN_ROOM } from '../../games/gauntlet/rules/run/protocol.ts';
import { Episode } from '../../games/tower/rules/episode.ts';
import { loadTower } from '../../games/tower/server/content.ts';
import { scratchFolder, startTestServer } from '../../server/server.fixture.ts';
import { pack, unpack } from '../../server/storage/allowance.ts';
import { restore } from '../../server/storage/backup/restore.ts';
import { openDatabase, readSetting } from '../../server/storage/database.ts';
import { readWorld } from '../../world/format/world-file.ts';
import { GAME_SERVERS } from '../games.ts';

const sample = (name: string) => join(import.meta.dirname, 'first', name);

test('a database opens with every game’s progress, and what a newer Trigpoint saved is refused and kept', async () => {
  const dataFolder = await scratchFolder();
  writeFileSync(join(dataFolder, 'trigpoint.db'), gunzipSync(readFileSync(sample('trigpoint.db.gz'))));
  const server = await startTestServer({
    games: GAME_SERVERS,
    dataFolder,
    world: await readWorld(sample('island.world')),
  });
  const database = await openDatabase(join(dataFolder, 'trigpoint.db'));
  onTestFinished(() => server.close().then(() => database.destroy()));
  const me = { token: await readSetting(database, 'sample-token') };
  const get = async (path) => (await server.api(`/api/games/${path}`, me)).body;
  /** Gives the welcome, or why there is none. */
  const visit = (room) =>
    new Promise((resolve) => {
      const end = (outcome) => (link.close(), resolve(outcome));
      const link = server.link(room, me, { onTrouble: (cause) => cause && end(cause) });
      link.on('welcome', end);
    });

  const login = await server.api('/api/login', undefined, { name: 'åsa', password: 'north by needle' });
  expect(login.body.account).toMatchObject({ name: 'Åsa', owner: true });
  expect(await visit(ROOM_NAME)).toMatchObject({
    step: 20,
    walker: { x: 826.4853909687562, y: 804.4999867382936 },
    progress: { guidesMet: [6, 7, 5, 2, 1, 3, 0, 4] },
    pencil: [{ points: [100, 200, 300, 400] }],
  });
  expect(await visit(RUN_ROOM)).toMatchObject({
    career: { runs: 2, best: [{ vehicle: 'Åsa’s scout' }], run: { level: 1, scrap: 20 } },
    designs: [{ name: 'Åsa’s scout' }],
  });
  const [course, run] = [
    `orienteering/worlds/${server.worldId}/courses/dZFqXX2inTBd`,
    'orienteering/runs/WP0MPpobhMx3',
  ];
  expect(await get(course)).toMatchObject({ format: 'line', course: { stops: { length: 5 } } });
  expect(await get(run)).toMatchObject({ record: { verdict: 'ok', seconds: 0.6, punches: { length: 3 } } });
  expect(await get(`${course}/runs`)).toMatchObject([{ author: { name: 'Åsa' } }]);
  expect(await get('dogfight/wins')).toEqual({ fuel: { difficulty: 'normal', seconds: 312 } });
  expect((await get('skirmish/commanders')).commanders).toMatchObject([
    { name: 'Åsa' },
    { name: 'Wren', class: 'magus' },
  ]);
  const checkpoint = 'tower/checkpoints/cVjbU1Z8zwmD';
  const episode = new Episode(loadTower(), { seed: 1, saved: await get(checkpoint) });
  expect(episode.state).toMatchObject({ chapter: 'one', player: { sector: 'porch' } });

  for (const { id, game, value } of await database.selectFrom('documents').selectAll().execute()) {
    const newer = { ...unpack(value), [game === 'orienteering' ? 'version' : 'format']: 2 };
    await database
      .updateTable('documents')
      .set({ value: pack(newer) })
      .where('id', '=', id)
      .execute();
  }
  for (const [name, newer] of Object.entries({ format: 2, head: { format: 2 } }))
    await database
      .updateTable('save_parts')
      .set({ value: pack(newer) })
      .where('name', '=', name)
      .execute();
  const stored = async () => (await server.api('/api/account/export', me)).body;
  const { saves, documents } = await stored();
  for (const path of [course, run, 'skirmish/commanders', checkpoint])
    expect(await get(path)).toEqual({ error: 'newer-format' });
  await server.api('/api/games/skirmish/commanders', me, { type: 'choose', id: 1 });
  expect([await visit(ROOM_NAME), await visit(RUN_ROOM)]).toEqual(['newer-format', 'newer-format']);
  expect(await stored()).toMatchObject({ saves, documents });
  expect(server.logged).toEqual([]);
});

test('a backup restores', async () => {
  const dataFolder = await scratchFolder();
  expect(await restore(sample('club.backup'), { dataFolder })).toMatchObject({ accounts: 1, files: 3 });
  expect(readFileSync(join(dataFolder, 'published.content'))).toEqual(
    readFileSync(sample('published.content')),
  );
  const database = await openDatabase(join(dataFolder, 'trigpoint.db'));
  onTestFinished(() => database.destroy());
  expect(await database.selectFrom('accounts').select('name').execute()).toEqual([{ name: 'Åsa' }]);
});
