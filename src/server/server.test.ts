import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testLand } from '../world/format/land.fixture.ts';
import { tileLand } from '../world/format/tiler.ts';
import { writeWorld } from '../world/format/world-file.ts';
import { scratchFolder, startTestServer } from './server.fixture.ts';

const smallWorld = (name, height = 10) => tileLand(testLand({ name, height: () => height }));
const makesIsland = () =>
  vi.fn(async ([, out], _onProgress) => {
    await writeWorld(out.replace('--out=', ''), smallWorld('Isle'));
    return '';
  });

async function takenPort() {
  const socket = createServer().listen(0, '127.0.0.1');
  await once(socket, 'listening');
  onTestFinished(() => void socket.close());
  return { socket, port: (socket.address() as AddressInfo).port };
}

test('the island is made once, and visitors are asked to wait meanwhile', async () => {
  const { socket, port } = await takenPort();
  await once(socket.close(), 'close');
  const make = makesIsland();
  const seen: unknown[] = [];
  const server = await startTestServer({
    port,
    world: undefined,
    async worldCommand(args, onProgress) {
      onProgress('Raising hills', 0.25);
      const waiting = await fetch(`http://127.0.0.1:${port}/healthz`);
      seen.push(waiting.status, await waiting.text());
      return make(args, onProgress);
    },
  });
  onTestFinished(() => server.close());
  await server.restart();
  expect(make).toHaveBeenCalledOnce();
  expect(seen).toEqual([503, expect.stringContaining('<progress value="0.25"')]);
  expect((await server.api('/api/manifest')).body.places).toMatchObject([{ name: 'Isle', real: false }]);
});

test('a port in use, or a data folder that cannot be made, is found before the island is', async () => {
  const { port } = await takenPort();
  const file = join(await scratchFolder(), 'notes.txt');
  await writeFile(file, 'mine');
  const options = { world: undefined, worldCommand: makesIsland(), dataFolder: file };
  await expect(startTestServer({ ...options, port })).rejects.toThrow(`Port ${port} is already in use.`);
  await expect(startTestServer(options)).rejects.toThrow(/not a folder\. Choose another data folder/);
  expect(options.worldCommand).not.toHaveBeenCalled();
  expect(await readFile(file, 'utf8')).toBe('mine');
});

test('a damaged island is reported, and never made again over the top', async () => {
  const dataFolder = await scratchFolder();
  const island = join(dataFolder, 'worlds', 'island.world');
  await writeWorld(island, smallWorld('Isle'));
  await writeFile(island, (await readFile(island)).subarray(0, 200));
  const options = { world: undefined, worldCommand: makesIsland(), dataFolder };
  await expect(startTestServer(options)).rejects.toThrow('island.world is cut off');
  expect(await readFile(island)).toHaveLength(200);
});

test('worlds in the data folder are listed after the default, and a bad one spoils nothing', async () => {
  const dataFolder = await scratchFolder();
  const moor = smallWorld('Moor', 300);
  await writeWorld(join(dataFolder, 'worlds', 'moor.world'), moor);
  await writeFile(join(dataFolder, 'worlds', 'junk.world'), 'junk');
  const server = await startTestServer({ dataFolder });
  onTestFinished(() => server.close());
  await server.restart();
  const { places, world } = (await server.api(`/api/manifest?world=${moor.header.hash}`)).body;
  expect(places.map(({ name }) => name)).toEqual(['Test land', 'Moor']);
  expect((await server.api(`/assets/${world}`)).body.header.name).toBe('Moor');
  expect((await fetch(`${server.url}/assets/${places[1].sketch}`)).status).toBe(200);
  expect(server.logged[0].msg).toContain('junk.world is not a Trigpoint world');
});
