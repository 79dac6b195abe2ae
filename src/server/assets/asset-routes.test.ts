import { afterAll, beforeAll, expect, test } from 'vitest';
import { testLand } from '../../world/format/land.fixture.ts';
import { decodeTile } from '../../world/format/tile-codec.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { shortHash } from '../../world/format/world.ts';
import { startTestServer, type TestServer } from '../server.fixture.ts';
import { TALLY } from '../tally.fixture.ts';

const world = tileLand(testLand({ height: (x, y) => (x + y) / 20 }));
world.layers.tally = {
  version: 1,
  counts: {},
  secret: 'under the oak',
  additions: { areas: [], lines: [], structures: [], spots: [{ kind: 'boulder', x: 100, y: 200, size: 2 }] },
};

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ games: [TALLY], world })));
afterAll(() => server.close());

const get = (path, headers = {}) =>
  fetch(server.url + path, { headers: { Connection: 'close', ...headers } });
const bytesOf = async (hash, headers?) =>
  Buffer.from(await (await get(`/assets/${hash}`, headers)).arrayBuffer());
const manifest = async (query = '') => (await server.api(`/api/manifest${query}`)).body;
const tilesOf = async ({ world: hash }) => (await server.api(`/assets/${hash}`)).body.tiles;

test('every asset is named by its bytes, and none holds a secret', async () => {
  const listed = await manifest();
  const hashes = [listed.messages, listed.world, listed.games[0].content, listed.places[0].sketch];
  for (const hash of [...hashes, ...(await tilesOf(listed))]) {
    const bytes = await bytesOf(hash);
    expect(shortHash(bytes)).toBe(hash);
    expect(bytes.includes('under the oak')).toBe(false);
  }
  expect((await server.api(`/assets/${listed.games[0].content}`)).body).toEqual({ motto: 'Count on it' });
});

test("tiles carry the layers' additions, and go out gzipped as they are stored", async () => {
  const tiles = await tilesOf(await manifest());
  const first = decodeTile(await bytesOf(tiles[0]), world.header, { level: 0, column: 0, row: 0 });
  expect(first.spots).toMatchObject([{ kind: 'boulder', x: 100, y: 200 }]);
  const { headers } = await get(`/assets/${tiles[3]}`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
    'content-length': String(world.tiles[3].gzip.length),
  });
  expect(shortHash(await bytesOf(tiles[3], { 'Accept-Encoding': 'identity' }))).toBe(tiles[3]);
});

test('a restart changes no hash', async () => {
  const before = await manifest();
  await server.restart();
  expect(await manifest()).toEqual(before);
});

test('a missing asset or the manifest is never cached', async () => {
  const missing = await get(`/assets/${server.worldId}`);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
  expect((await get('/api/manifest')).headers.get('cache-control')).toBe('no-store');
  expect((await manifest('?world=atlantis')).world).toBeNull();
});

test('only pages that exist answer 200', async () => {
  const paths = [
    '/',
    '/tally',
    '/tally/',
    '/healthz',
    '/chess',
    '/code/gone.js',
    '/trigpoint.db',
    '/assets/%zz',
  ];
  const statuses = await Promise.all(paths.map(async (path) => (await get(path)).status));
  expect(statuses).toEqual([200, 200, 200, 200, 404, 404, 404, 400]);
  expect(server.logged).toEqual([]);
});

test("pages' errors are logged as they came, up to a length and a rate", async () => {
  const report = { page: '/tally', build: 'a', message: 'Broken\n"quoted"', stack: '\u0001'.repeat(2000) };
  const send = async (body) => (await server.api('/api/errors', undefined, body)).status;
  expect(await send({ ...report, level: 60, msg: 'forged' })).toBe(200);
  expect(await send({ ...report, message: 'x'.repeat(401) })).toBe(400);
  expect(await send({ ...report, more: 'x'.repeat(16_000) })).toBe(413);
  expect(server.logged).toMatchObject([{ level: 40, msg: 'A page reported an error.', client: report }]);
  const statuses = await Promise.all(Array.from({ length: 30 }, () => send(report)));
  expect(statuses.filter((status) => status === 429)).toHaveLength(3);
  expect(server.logged.splice(0)).toHaveLength(28);
});
