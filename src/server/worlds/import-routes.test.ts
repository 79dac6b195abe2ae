import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { lineSymbol, mapOf, omapOf, type Drawn } from '../../world/import/club/club.fixture.ts';
import { startTestServer, untilStatus, type TestServer } from '../server.fixture.ts';
import { TALLY } from '../tally.fixture.ts';
import { HILL_CRS, HILL_OSM, hillGrid } from './hills.fixture.ts';

let server: TestServer;
let owner;
beforeEach(async () => {
  server = await startTestServer({ games: [TALLY] });
  owner = await server.guest();
  await server.api('/api/owners/claim', owner, { key: server.ownerLink()!.split('=')[1] });
});
afterEach(() => server.close());

function upload(files: [string, string][], fields = {}, session = owner) {
  const form = new FormData();
  for (const [name, value] of Object.entries<string>(fields)) form.append(name, value);
  for (const [name, text] of files) form.append('files', new Blob([text]), name);
  return server.api('/api/import', session, form);
}

const job = async () => (await server.api('/api/import', owner)).body.job;
const outcome = () =>
  vi.waitUntil(() => job().then((now) => now.state !== 'running' && now), { timeout: 100_000, interval: 50 });

function expectNothingLeft() {
  expect(readdirSync(join(server.dataFolder, 'worlds'))).toEqual([]);
  expect(existsSync(join(server.dataFolder, 'trigpoint-uploads'))).toBe(false);
  expect(server.logged).toEqual([]);
}

test('uploaded files become a place that can be played, also after a restart', async () => {
  const files: [string, string][] = [
    ['-map export', HILL_OSM],
    ['Hügel (1).asc', hillGrid()],
  ];
  expect((await upload(files, { crs: ` ${HILL_CRS} `, name: '--Lone Hill', bbox: '' })).status).toBe(202);
  expect((await upload(files)).body.error).toBe('import-running');
  const done = await outcome();
  expect(done).toMatchObject({
    place: { name: '--Lone Hill', real: true },
    report: { used: { buildings: 1 } },
  });
  await server.restart();
  await untilStatus(server.link('tally', owner, { world: done.place.id }), 'online');
  expect((await server.api('/api/manifest')).body.places[1]).toEqual(done.place);
});

test('an orienteering map needs no other file, and takes its own options', async () => {
  const contours = [0, 40, 80].map((y): Drawn => [lineSymbol('101', 'brown'), [0, y, 150, y + 1]]);
  const file: [string, string] = ['Wood.omap', omapOf(mapOf(contours))];
  await upload([file, ['Other.omap', file[1]]]);
  expect((await outcome()).refused.error).toBe('many-maps');
  await upload([file], { 'flip-heights': 'yes', 'contour-interval': '2,5' });
  expect(await outcome()).toMatchObject({
    place: { name: 'Wood' },
    report: { contours: { intervalM: 2.5, isSure: false, isFlipped: true } },
  });
});

test("the importer's own sentence comes back, naming the file as it was sent", async () => {
  await upload([['Hügel.asc', hillGrid().slice(0, 900)]], { crs: HILL_CRS });
  const { error, values } = (await outcome()).refused;
  expect(error).toBe('import-failed');
  expect(values.cause).toMatch(/^Hügel\.asc .*cut off[^\n]*$/);
  expectNothingLeft();
});

test.each<[string, [string, string][]]>([
  ['no-elevation', []],
  ['no-elevation', [['town.osm', HILL_OSM]]],
  [
    'unknown-file',
    [
      ['hill.asc', hillGrid()],
      ['notes.txt', 'Bring boots'],
    ],
  ],
  ['import-failed', [['empty.tif', '']]],
  [
    'many-extracts',
    [
      ['hill.asc', hillGrid()],
      ['hill.prj', 'x'],
      ['a.osm', HILL_OSM],
      ['b.osm', HILL_OSM],
    ],
  ],
  [
    'same-name',
    [
      ['hill.asc', hillGrid()],
      ['old/HILL.asc', hillGrid()],
    ],
  ],
  ['upload-too-large', Array.from({ length: 41 }, (_, i) => [`${i}.asc`, 'x'])],
])('files that cannot make a place get "%s", and leave nothing', async (error, files) => {
  await upload(files);
  expect((await outcome()).refused.error).toBe(error);
  expectNothingLeft();
});

test('importing needs the role', async () => {
  const refused = await upload([['hill.asc', hillGrid()]], {}, await server.guest());
  expect(refused).toEqual({ status: 403, body: { error: 'owner-only' } });
  expect((await server.api('/api/import/stop', undefined, {})).status).toBe(401);
  expectNothingLeft();
});

test('a cancelled import leaves nothing', async () => {
  await upload([['hill.asc', hillGrid()]], { crs: HILL_CRS });
  expect((await server.api('/api/import/stop', owner, {})).body.job).toEqual({ state: 'idle' });
  expectNothingLeft();
});

function startUpload(bytes: number) {
  const headers = {
    Authorization: `Bearer ${owner.token}`,
    'Content-Type': 'multipart/form-data; boundary=b',
    'Content-Length': bytes,
  };
  const sending = request(`${server.url}/api/import`, { method: 'POST', headers }).on('error', () => {});
  sending.write('--b\r\nContent-Disposition: form-data; name="files"; filename="a.asc"\r\n\r\nncols 2');
  return sending;
}

test('an upload past the limit is refused before it is sent', async () => {
  const sending = startUpload(2e9);
  const status = await new Promise((resolve) =>
    sending.on('response', ({ statusCode }) => resolve(statusCode)),
  );
  sending.destroy();
  expect(status).toBe(413);
});

test('an upload that breaks off frees the importer', async () => {
  const sending = startUpload(5000);
  await vi.waitUntil(async () => (await job()).state === 'running', { timeout: 20_000 });
  sending.destroy();
  expect((await outcome()).refused.error).toBe('upload-broken');
  expectNothingLeft();
});

test('an upload that breaks off before the server reads it frees the importer too', async () => {
  const sending = startUpload(5000);
  sending.write(' ', () => sending.destroy());
  await vi.waitUntil(async () => (await job()).state !== 'idle', { timeout: 20_000 });
  expect((await outcome()).refused.error).toBe('upload-broken');
});
