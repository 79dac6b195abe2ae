/** How long rooms are held up while an owner tries and publishes content, on the full island. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ServerProcess } from '../e2e/harness.ts';
import { islandFile } from '../e2e/shots/worlds.ts';
import { LAYER_NAME, type BearingLayer } from '../src/games/bearing/rules/layer.ts';
import type { ContentFile, Made } from '../src/loader/editing.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import type { Row } from './row.ts';

const GAMES = ['bearing', 'gauntlet', 'dogfight', 'skirmish', 'tower'];
const FILES_EDITED = 3;
const BUDGET_MS = 100;

/** The longest that the server takes over a trivial request meanwhile. */
async function longestWait(url: string, name: string, work: () => Promise<Made>): Promise<Row> {
  const made = work();
  const over = made.then(() => true);
  let value = 0;
  do {
    const asked = performance.now();
    await (await fetch(`${url}/api/build`)).text();
    value = Math.max(value, performance.now() - asked);
  } while (!(await Promise.race([over, setTimeout(3)])));
  if (!(await made).edition) throw new Error(`${name}: ${JSON.stringify(await made)}`);
  return { name: `Longest wait while ${name}`, value, unit: 'ms', budget: BUDGET_MS };
}

async function rowsOf({ url, ownerLink, worldFile }: ServerProcess): Promise<Row[]> {
  const { token } = await (await fetch(`${url}/api/guests`, { method: 'POST' })).json();
  const call = async (path: string, body?: object) => {
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    const method = body ? 'POST' : 'GET';
    return (await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  };
  await call('owners/claim', { key: ownerLink!.split('=')[1] });
  const rows: Row[] = [];
  for (const game of GAMES) {
    const files = ((await call(`editor/files/${game}`)).files as ContentFile[])
      .filter(({ path }) => path.endsWith('.yaml'))
      .sort((a, b) => b.text.length - a.text.length)
      .slice(0, FILES_EDITED)
      .map((file) => ({ ...file, text: `${file.text}\n# Edited\n` }));
    await call(`editor/save/${game}`, { files });
    rows.push(await longestWait(url, `publishing ${game}`, () => call('editor/publish', {})));
  }
  const { header, layers } = await readWorld(worldFile);
  const { x, y } = (layers[LAYER_NAME].secret as BearingLayer).camp;
  const text = JSON.stringify({
    land: header.hash,
    camp: { at: { x: Math.round(x + 30), y: Math.round(y) } },
  });
  const trial = () => call('editor/trial/bearing', { files: [{ path: 'layers/own.yaml', text }] });
  return [...rows, await longestWait(url, "trying a layer that moves Bearing's camp", trial)];
}

export default async function publishBench(): Promise<Row[]> {
  const server = new ServerProcess(islandFile(), await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await server.start();
  try {
    return await rowsOf(server);
  } finally {
    await server.kill();
    await rm(server.dataFolder, { recursive: true });
  }
}
