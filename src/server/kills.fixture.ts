import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { Random } from '../kit/sim/random.ts';
import { Link } from '../stage/net/link.ts';
import { scratchFolder, untilStatus } from './server.fixture.ts';
import type { Tally } from './tally.fixture.ts';

async function startProcess(port: string, dataFolder: string) {
  const child = fork(new URL('./tally-process.fixture.ts', import.meta.url), [port, dataFolder], {
    execArgv: ['--import', 'tsx'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [{ url, worldId }] = await once(child, 'message');
  return { child, url, worldId };
}

/** Bots count as fast as they may while their server is killed at random moments. Each rejoin is a reading. */
export async function countThroughKills({ bots, kills, seed }) {
  const random = new Random(seed);
  const dataFolder = await scratchFolder();
  let server = await startProcess('0', dataFolder);
  const { url, worldId } = server;
  const readings: { confirmed: number; stored: number; twin: number }[] = [];
  const progress = Array.from({ length: bots }, () => ({ confirmed: 0, sinceJoin: 0 }));
  const links: Link<Tally>[] = [];

  for (const bot of progress) {
    const { token } = await (await fetch(`${url}/api/guests`, { method: 'POST' })).json();
    const link = new Link<Tally>({ server: url, token, room: 'tally', world: worldId });
    links.push(link);
    onTestFinished(() => link.close());
    const count = async () => {
      for (; ; bot.sinceJoin++) {
        bot.confirmed = await link.request('add', { by: 1 });
        await setTimeout(random.between(9, 20));
      }
    };
    link.on('welcome', ({ count: stored, twin }) => {
      readings.push({ confirmed: bot.confirmed, stored, twin });
      count().catch(() => {});
    });
  }

  const everyoneCounts = async () => {
    while (progress.some(({ sinceJoin }) => sinceJoin === 0)) await setTimeout(10);
  };
  for (let kill = 0; kill < kills; kill++) {
    await everyoneCounts();
    await setTimeout(random.between(0, 300));
    server.child.kill('SIGKILL');
    await Promise.all([
      once(server.child, 'exit'),
      ...links.map((link) => untilStatus(link, 'reconnecting')),
    ]);
    server = await startProcess(new URL(url).port, dataFolder);
    for (const bot of progress) bot.sinceJoin = 0;
  }
  await everyoneCounts();
  return {
    readings: readings.length,
    lost: readings.filter(({ confirmed, stored }) => stored < confirmed),
    torn: readings.filter(({ stored, twin }) => stored !== twin),
    invented: readings.filter(({ confirmed, stored }) => stored > confirmed + 1),
  };
}
