import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { checkContent } from '../../loader/check/check-content.ts';
import { idOf, referenceTo } from '../../loader/content-kind.ts';
import { loadKind } from '../../loader/kind-files.ts';
import { TugRoom } from '../rooms/tug.fixture.ts';
import { scratchFolder, startTestServer } from '../server.fixture.ts';

const BOUTS = {
  name: 'bouts',
  about: '',
  files: 'bouts/*.yaml',
  schema: z.strictObject({
    bouts: z.array(z.strictObject({ id: idOf('bout'), next: referenceTo('bout').optional() })),
  }),
};
const FIRST = '# The first.\r\nbouts:\r\n  - id: first\r\n';

const tug = (bouts = BOUTS) => ({
  id: 'tug',
  async start(services) {
    const editions = await services.content((folder) => {
      const ids = loadKind(bouts, folder).bouts.map(({ id }) => id);
      return { held: ids, page: ids };
    });
    const scenarios = (_, edition) =>
      editions.get(edition).held.map((id) => ({ id, teams: [{ id: 'red', seats: 2 }] }));
    services.defineMatches({ usesWorld: false, scenarios }, TugRoom, services);
  },
});

let server;
afterEach(() => server.close());

async function open() {
  const shippedFolder = await scratchFolder();
  mkdirSync(join(shippedFolder, 'tug/bouts'), { recursive: true });
  writeFileSync(join(shippedFolder, 'tug/bouts/first.yaml'), FIRST);
  const games = [{ id: 'tug', title: 'Tug', kinds: [BOUTS] }];
  const checkFolder = async (_, folder) => checkContent([folder], games, { shippedFolder, readsCode: false });
  server = await startTestServer({ games: [tug()], shippedContent: shippedFolder, checkFolder });
  const owner = await server.guest();
  await server.api('/api/owners/claim', owner, { key: server.ownerLink().split('=')[1] });
  const call = async (path, body) => (await server.api(`/api/editor/${path}`, owner, body)).body;
  const add = (path, text) => call('save/tug', { files: [{ path, text, version: null }] });
  return { owner, call, add, shippedFolder };
}

async function pageContent(query = '') {
  const [game] = (await server.api(`/api/manifest${query}`)).body.games;
  return (await server.api(`/assets/${game.content}`)).body;
}

test('only an owner edits, and only content files within the game', async () => {
  const { owner } = await open();
  const guest = await server.guest();
  const bodies = {
    'files/tug': undefined,
    'save/tug': { files: [] },
    'check/tug': {},
    'trial/tug': {},
    publish: {},
  };
  for (const [path, body] of Object.entries(bodies))
    expect((await server.api(`/api/editor/${path}`, guest, body)).status).toBe(403);
  for (const path of ['../a.yaml', '/a.yaml', 'bouts/../../a.yaml', 'a.sh', 'bouts\\a.yaml']) {
    const files = [{ path, text: 'a', version: null }];
    expect((await server.api('/api/editor/save/tug', owner, { files })).status).toBe(400);
  }
  expect((await server.api('/api/editor/files/chess', owner)).status).toBe(404);
});

test('a save over another’s is refused whole, and the shipped files are never touched', async () => {
  const { call, shippedFolder } = await open();
  const [file] = (await call('files/tug')).files;
  expect(file.text).toBe(FIRST);
  const mine = (await call('save/tug', { files: [{ ...file, text: `${FIRST}# Mine\r\n` }] })).files[0];
  const other = { path: 'bouts/other.yaml', text: 'bouts: []', version: null };
  expect(await call('save/tug', { files: [other, { ...file, text: `${FIRST}# Theirs\r\n` }] })).toEqual({
    error: 'changed',
    files: [{ ...mine, text: `${FIRST}# Mine\r\n` }],
  });
  expect((await call('files/tug')).files).toHaveLength(1);
  await call('save/tug', { files: [{ ...mine, text: null }] });
  expect((await call('files/tug')).files).toEqual([]);
  expect(readFileSync(join(shippedFolder, 'tug/bouts/first.yaml'), 'utf8')).toBe(FIRST);
});

test('a running match keeps its content, a new one gets what is published, and that outlasts a restart', async () => {
  const { owner, call, add } = await open();
  const matches = server.matches('tug', owner);
  const old = matches.join(await matches.start('first'));
  await vi.waitUntil(() => old.lobby.value, 30_000);
  await add('bouts/second.yaml', 'bouts: [{ id: second }]');
  expect(await pageContent()).toEqual(['first']);
  expect(await call('publish', {})).toMatchObject({ faults: [], edition: expect.any(String) });

  expect(await pageContent()).toEqual(['first', 'second']);
  expect(await pageContent(`?match=${old.id}`)).toEqual(['first']);
  expect(await old.ask({ type: 'scenario', id: 'second' })).toBe('not-on-offer');
  const onOtherEdition = vi.fn();
  const stale = server.matches('tug', owner, { edition: old.lobby.value.edition, onOtherEdition });
  stale.join(await stale.start('second'));
  await vi.waitUntil(() => onOtherEdition.mock.calls.length, 30_000);

  await add('bouts/third.yaml', 'bouts:\n  - id: third\n    next: fourth');
  const cause = 'There is no bout "fourth".';
  expect(await call('publish', {})).toEqual({
    faults: [{ file: 'tug/bouts/third.yaml', line: 3, cause }],
    warnings: [],
  });
  await server.restart();
  expect(await pageContent()).toEqual(['first', 'second']);
});

test('an old edition and its assets are freed once no room has it and newer ones have come', async () => {
  const { owner, call, add } = await open();
  const matches = server.matches('tug', owner);
  const match = matches.join(await matches.start('first'));
  await vi.waitUntil(() => match.lobby.value, 30_000);
  const assets = [];
  for (let version = 1; version <= 9; version++) {
    assets.push((await server.api('/api/manifest')).body.games[0].content);
    await add(`bouts/more-${version}.yaml`, `bouts: [{ id: bout-${version} }]`);
    await call('publish', {});
  }
  const statuses = () =>
    Promise.all(assets.map(async (hash) => (await server.api(`/assets/${hash}`)).status));
  expect(await statuses()).toEqual([200, 404, 404, 200, 200, 200, 200, 200, 200]);
  await match.leave();
  await vi.waitUntil(async () => (await statuses())[0] === 404, 30_000);
  const copies = () => readdirSync(join(server.dataFolder, 'trigpoint-editions'), { recursive: true });
  await vi.waitUntil(() => copies().filter((path) => path.endsWith('first.yaml')).length === 7, 30_000);
});

test('a trial has unsaved work and every layer, and nobody else sees it', async () => {
  const { owner, call, add } = await open();
  await add('layers.yaml', 'layers: { debug: { export: false } }');
  const files = [{ path: 'bouts/test.yaml', text: 'bouts: [{ id: test, layer: debug }]' }];
  const { edition } = await call('trial/tug', { files, trial: { scenario: 'test' } });
  expect(await pageContent(`?edition=${edition}`)).toEqual(['first', 'test']);
  const matches = server.matches('tug', owner, { edition });
  const match = matches.join(await matches.start('test'));
  await vi.waitUntil(() => match.lobby.value, 30_000);
  const { scenarios, open: listed } = await server.matches('tug', await server.guest()).catalogue();
  expect([scenarios.length, listed]).toEqual([1, []]);

  await add(files[0].path, files[0].text);
  expect((await call('publish', {})).faults).toEqual([]);
  expect(await pageContent()).toEqual(['first']);
});

test('published content that an upgrade has outdated is kept, and the server starts without it', async () => {
  const { call, add } = await open();
  await add('bouts/second.yaml', 'bouts: [{ id: second, next: first }]');
  await call('publish', {});
  const schema = z.strictObject({ bouts: z.array(z.strictObject({ id: z.string() })) });
  await server.restart({ games: [tug({ ...BOUTS, schema })] });
  expect(await pageContent()).toEqual(['first']);
  expect(server.logged).toMatchObject([{ faults: [{ file: 'tug/bouts/second.yaml' }] }]);
  expect((await call('files/tug')).files).toHaveLength(2);
});
