import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../server.fixture.ts';
import { onEachDatabase } from './databases.fixture.ts';

let server, services;
const notes = {
  id: 'notes',
  start(given) {
    services = given;
    given.routes.post(
      '/notes',
      async ({ account, body }) => ({
        id: await given.documents.add({ kind: 'note', accountId: account.id, value: body }),
      }),
      { mostBytes: 9000, perMinute: 8 },
    );
    given.routes.get('/notes/:id', async ({ params }) => (await given.documents.get(params.id))?.value);
  },
};

onEachDatabase((fresh) => {
  beforeAll(async () => {
    const storageLimits = { item: 6000, guest: 12_000, registered: 20_000, everyone: 41_000 };
    server = await startTestServer({ games: [notes], storageLimits, database: await fresh() });
  });
  afterAll(() => server.close());

  test('a board keeps each account’s best, shares ranks, and outlasts a restart', async () => {
    const [ann, bob, cat] = [await server.guest(), await server.guest(), await server.guest()];
    const submit = ({ account }, score, more = {}) =>
      services.boards.submit('day', account.id, { score, ...more });
    const attachment = { bytes: new Uint8Array([1, 2, 3]) };
    expect(await submit(ann, 5.5, { attachment, figures: { level: 2 } })).toEqual({
      isBest: true,
      rank: 1,
      count: 1,
    });
    expect(await submit(bob, 9)).toEqual({ isBest: true, rank: 1, count: 2 });
    expect(await submit(ann, 3)).toEqual({ isBest: false, rank: 2, count: 2 });
    expect(await submit(cat, 5.5)).toEqual({ isBest: true, rank: 2, count: 3 });
    await server.restart();
    const { body } = await server.api('/api/games/notes/boards/day', ann);
    expect(body.top.map(({ rank, score }) => [rank, score])).toEqual([
      [1, 9],
      [2, 5.5],
      [2, 5.5],
    ]);
    expect(body.yours).toMatchObject({ rank: 2, figures: { level: 2 }, isYours: true, name: null });
    expect(JSON.stringify(body)).not.toContain(bob.account.id);
    expect(await services.boards.attachment('day', { accountId: ann.account.id })).toEqual(attachment);
    expect(await services.boards.attachment('day', { position: 1 })).toBeUndefined();
  });

  test('of scores sent at once the best stays, and is charged once', async () => {
    const { account } = await server.guest();
    const attachment = new Uint8Array(4000);
    await Promise.all(
      [4, 9, 1, 7, 8, 2, 3, 5].map((score) =>
        services.boards.submit('rush', account.id, { score, attachment }),
      ),
    );
    expect((await services.boards.view('rush')).top).toMatchObject([{ score: 9 }]);
    await services.boards.submit('rush', account.id, { score: 10 });
  });

  test('of players who take one name at once, one gets it', async () => {
    const guests = await Promise.all(Array.from({ length: 4 }, server.guest));
    const credentials = { name: 'Åsa', password: 'long enough' };
    const answers = await Promise.all(guests.map((guest) => server.api('/api/register', guest, credentials)));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409]);
  });

  test('a player’s export has all of theirs, and nothing secret or of another’s', async () => {
    const [ann, bob] = [await server.guest(), await server.guest()];
    for (const [{ account }, word] of [
      [ann, 'mine'],
      [bob, 'theirs'],
    ]) {
      const save = await services.saves.take(account.id, 'isle', () => {});
      await save.write({ word, fog: new Uint8Array([1, 2, 3]), 'secrets.answer': 'hidden' });
      await save.release();
      await services.boards.submit('words', account.id, { score: 2, figures: { word } });
      await services.documents.add({ id: word, kind: 'word', accountId: account.id, value: `“${word}”\n` });
    }
    expect((await server.api('/api/account/export')).status).toBe(401);
    const at = expect.stringMatching(/^\d{4}-/);
    expect((await server.api('/api/account/export', ann)).body).toEqual({
      trigpointExport: 1,
      madeAt: at,
      account: { ...ann.account, createdAt: at },
      saves: [{ game: 'notes', land: 'isle', parts: { word: 'mine', fog: { base64: 'AQID' } } }],
      boards: [{ game: 'notes', board: 'words', score: 2, figures: { word: 'mine' }, attachment: null, at }],
      documents: [{ game: 'notes', id: 'mine', kind: 'word', shelf: '', summary: {}, value: '“mine”\n', at }],
    });
    for (const id of ['mine', 'theirs']) await services.documents.remove(id);
  });

  test('documents are kept within limits of size, allowance and rate', async () => {
    const ann = await server.guest();
    const post = (length, who = ann) =>
      server.api('/api/games/notes/notes', who, { text: 'x'.repeat(length) });
    expect((await server.api('/api/games/notes/notes', undefined, {})).status).toBe(401);
    const { id } = (await post(5000)).body;
    expect((await server.api(`/api/games/notes/notes/${id}`, ann)).body.text).toHaveLength(5000);
    expect((await server.api('/api/games/notes/notes/none', ann)).status).toBe(404);
    expect(await services.documents.get('no\0ne')).toBeUndefined();
    expect((await post(10_000)).status).toBe(413);
    expect((await post(7000)).body.error).toBe('too-large');
    await post(5000);
    expect((await post(5000)).body.error).toBe('guest-full');
    expect(await services.documents.list({ kind: 'note', accountId: ann.account.id })).toHaveLength(2);
    await services.documents.remove(id);
    expect((await post(5000)).status).toBe(200);
    await Promise.all([post(1), post(1)]);
    expect((await post(1)).status).toBe(429);

    const answers = [];
    for (let n = 0; n < 6; n++) answers.push((await post(5000, await server.guest())).body.error);
    expect(answers).toEqual([...Array(5).fill(undefined), 'store-full']);
  });
});
