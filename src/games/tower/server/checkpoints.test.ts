import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../server/server.fixture.ts';
import { Episode } from '../rules/episode.ts';
import { loadTower } from './content.ts';
import { towerServer } from './index.ts';

const PATH = '/api/games/tower/checkpoints';
const { checkpoint } = new Episode(loadTower(), { seed: 1 });
const madeIn = (chapter, seconds) => ({ ...checkpoint, state: { ...checkpoint.state, chapter, seconds } });

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ games: [towerServer] })));
afterAll(() => server.close());

test('the last checkpoint of each chapter is kept through a restart, for its owner only', async () => {
  const [player, stranger] = [await server.guest(), await server.guest()];
  for (const saved of [madeIn('one', 1), madeIn('two', 2), madeIn('one', 3)])
    await server.api(PATH, player, saved);
  await server.restart();
  const { body: listed } = await server.api(PATH, player);
  expect(listed).toMatchObject([
    { chapter: 'one', seconds: 3 },
    { chapter: 'two', seconds: 2 },
  ]);
  expect((await server.api(`${PATH}/${listed[0].id}`, player)).body).toEqual(
    JSON.parse(JSON.stringify(madeIn('one', 3))),
  );
  expect((await server.api(`${PATH}/${listed[0].id}`, stranger)).status).toBe(404);
  expect((await server.api(PATH, stranger)).body).toEqual([]);
});

test('what is not a checkpoint is refused, and loses nothing', async () => {
  const player = await server.guest();
  await server.api(PATH, player, madeIn('one', 1));
  for (const bad of [{}, { ...checkpoint, format: 99 }, madeIn(7, 2), madeIn('one', 'late')])
    expect((await server.api(PATH, player, bad)).status).toBe(400);
  expect((await server.api(PATH, player, madeIn('x'.repeat(500_000), 2))).status).toBe(413);
  expect((await server.api(PATH, player)).body).toMatchObject([{ seconds: 1 }]);
});

test('an account keeps only its newest 20', async () => {
  const player = await server.guest();
  for (let i = 0; i < 22; i++) await server.api(PATH, player, madeIn(`chapter ${i}`, i));
  const { body: listed } = await server.api(PATH, player);
  expect(listed.map(({ seconds }) => seconds)).toEqual(Array.from({ length: 20 }, (_, i) => 21 - i));
});
