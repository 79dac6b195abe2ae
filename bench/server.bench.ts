import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { PACKAGE_FOLDER } from '../src/loader/content-folder.ts';
import { startTestServer, untilStatus } from '../src/server/server.fixture.ts';
import { TALLY, type Tally } from '../src/server/tally.fixture.ts';
import type { Row } from './row.ts';

const BOTS = 200;
const WRITES_EACH = 10;

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** From typing `npm start` to the first answer from `/healthz`. */
async function startSeconds(dataFolder: string): Promise<number> {
  const started = performance.now();
  const npm = spawn('npm', ['start', '--', '--port', '0', '--data', dataFolder], {
    cwd: PACKAGE_FOLDER,
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  for await (const line of createInterface(npm.stdout)) {
    if (!line.includes('http://')) continue;
    await fetch(`${line.trim()}/healthz`);
    const seconds = (performance.now() - started) / 1000;
    // As Ctrl+C does, this reaches npm, its shell and the server.
    process.kill(-npm.pid!, 'SIGINT');
    npm.stdout.resume();
    await once(npm, 'close');
    return seconds;
  }
  throw new Error('The server did not start.');
}

async function starts(): Promise<Row[]> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  try {
    const first = await startSeconds(dataFolder);
    const later: number[] = [];
    for (let i = 0; i < 3; i++) later.push(await startSeconds(dataFolder));
    return [
      { name: 'First npm start, making the island', value: first, unit: 's', budget: 60 },
      { name: 'Later npm start, median of 3', value: percentile(later, 0.5), unit: 's', budget: 3 },
    ];
  } finally {
    await rm(dataFolder, { recursive: true });
  }
}

/** The bots share the server's process, so their own work is counted too. */
async function saves(): Promise<Row[]> {
  const server = await startTestServer({ games: [TALLY] });
  const links = [];
  for (let i = 0; i < BOTS; i++) links.push(server.link<Tally>('tally', await server.guest()));
  await Promise.all(links.map((link) => untilStatus(link, 'online')));
  const waits: number[] = [];
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  await Promise.all(
    links.map(async (link, i) => {
      await setTimeout((1000 * i) / BOTS);
      for (let write = 0; write < WRITES_EACH; write++) {
        const [asked, second] = [performance.now(), setTimeout(1000)];
        await link.request('add', { by: 1 });
        waits.push(performance.now() - asked);
        await second;
      }
    }),
  );
  stalls.disable();
  await server.close();
  const load = `${BOTS} bots each saving 20 kB a second`;
  return [
    { name: `Confirmed write, median, ${load}`, value: percentile(waits, 0.5), unit: 'ms' },
    { name: 'Confirmed write, 99th percentile', value: percentile(waits, 0.99), unit: 'ms' },
    { name: 'Event loop delay meanwhile, 99th percentile', value: stalls.percentile(99) / 1e6, unit: 'ms' },
  ];
}

export default async function serverBench(): Promise<Row[]> {
  return [...(await starts()), ...(await saves())];
}
