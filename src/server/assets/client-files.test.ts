import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../server.fixture.ts';
import { ClientFiles } from './client-files.ts';

/** Replaces the client with another, as an upgrade does, and starts on it. */
async function upgrade(folder, version) {
  const [web, shelf] = [join(folder, 'web'), join(folder, 'clients')];
  rmSync(web, { recursive: true, force: true });
  mkdirSync(join(web, 'code'), { recursive: true });
  writeFileSync(join(web, 'index.html'), `THIS_BUILD main-${version}.js`);
  writeFileSync(join(web, `code/main-${version}.js`), `code ${version}`);
  const client = await ClientFiles.open(web, shelf);
  await client.keep();
  utimesSync(join(shelf, client.build), version, version);
  return client;
}

const textOf = (asset) => asset && String(gunzipSync(asset.bytes));

test('the code of the last four releases is served, and no older', async () => {
  const folder = await scratchFolder();
  const clients = [];
  for (const version of [1, 2, 3, 4, 5]) clients.push(await upgrade(folder, version));
  const served = await Promise.all([1, 2, 5].map((version) => clients[4].code(`main-${version}.js`)));
  expect(served.map(textOf)).toEqual([undefined, 'code 2', 'code 5']);
  expect(new Set(clients.map(({ build }) => build)).size).toBe(5);
  expect(readdirSync(join(folder, 'clients'))).toHaveLength(4);
});

test('a server whose files are replaced under it goes on with its own page and code', async () => {
  const folder = await scratchFolder();
  const running = await upgrade(folder, 1);
  await upgrade(folder, 2);
  expect(running.page).toBe(`${running.build} main-1.js`);
  expect(textOf(await running.code('main-1.js'))).toBe('code 1');
});

test.each(['../index.html', '..', '.', '', 'a'.repeat(5000)])('there is no code of name %#', async (name) => {
  expect(await (await upgrade(await scratchFolder(), 1)).code(name)).toBeUndefined();
});
