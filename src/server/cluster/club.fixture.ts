import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { vi } from 'vitest';
import type { Protocol } from '../../kit/net/protocol.ts';
import { Link } from '../../stage/net/link.ts';
import { Matches } from '../../stage/net/matches.ts';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { startPostgres, startRedis } from '../daemons.fixture.ts';
import type { Tally } from '../tally.fixture.ts';
import { call } from '../http/call.fixture.ts';

export const until = <Value>(check: () => Value) => vi.waitUntil(check, { timeout: 60_000, interval: 20 });

export const MOST_PLAYERS = 20;

export type Club = Awaited<ReturnType<typeof startClub>>;
export type ClubProcess = Awaited<ReturnType<Club['start']>>;

/** A real Redis and PostgreSQL, on which `start` runs processes with the games tally and tug. */
export async function startClub() {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-club-'));
  const [links, ends]: [{ close(): void }[], (() => Promise<unknown>)[]] = [[], []];

  /** A release has a client of its own, and its own shipped content. */
  const releaseFolders = async (release: string) => {
    const [webFolder, shippedContent] = [join(folder, release, 'web'), join(folder, release, 'content')];
    await writeWholeFile(join(webFolder, 'index.html'), `<script src="/code/${release}.js"></script>`);
    await writeWholeFile(join(webFolder, `code/${release}.js`), `// ${release}`);
    await writeWholeFile(join(shippedContent, 'tug/bouts/first.yaml'), `bouts: [first] # ${release}`);
    return { webFolder, shippedContent };
  };

  const start = async (data: string, release = 'one') => {
    const dataFolder = join(folder, data);
    const options = {
      redis: redis.url,
      database: postgres.url,
      dataFolder,
      capacity: { mostPlayers: MOST_PLAYERS },
      ...(await releaseFolders(release)),
    };
    const child = fork(new URL('./member-process.fixture.ts', import.meta.url), [JSON.stringify(options)], {
      execArgv: ['--import', 'tsx'],
    });
    const ended = once(child, 'exit').then(([code]) => code);
    const signal = (name: NodeJS.Signals) => (child.kill(name), ended);
    ends.push(() => signal('SIGKILL'));
    const failed = ended.then(() => Promise.reject(new Error('The process ended before it was ready.')));
    const [{ url, worldId, ownerLink }] = await Promise.race([once(child, 'message'), failed]);
    const api = async (path: string, session?, body?: object) => {
      const response = await call(url + path, session, body);
      const isJson = response.headers.get('content-type')?.includes('json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    };
    return {
      url: url as string,
      dataFolder,
      ownerLink,
      api,
      signal,
      isRunning: () => child.exitCode === null && child.signalCode === null,
      logged: async () => (child.send('log'), (await once(child, 'message'))[0]),
      guest: async () => (await api('/api/guests', undefined, {})).body,
      /** `welcomes` has what the save held at each join. */
      tally({ token }, more = {}) {
        const link = new Link<Tally>({ server: url, token, room: 'tally', world: worldId, ...more });
        const welcomes: Tally['events']['welcome'][] = [];
        link.on('welcome', (welcome) => welcomes.push(welcome));
        links.push(link);
        return Object.assign(link, { welcomes });
      },
      tug({ token }, more = {}) {
        return new (class extends Matches {
          override join<P extends Protocol>(id: string) {
            const match = super.join<P>(id);
            links.push(match.link);
            return match;
          }
        })({ server: url, token, room: 'tug', world: worldId, ...more });
      },
    };
  };

  /** As the others see it, which is up to a heartbeat late. */
  const untilNoneIsFull = async () => {
    const client = new Redis(redis.url);
    const members = await client.keys('*:member:*');
    await until(async () => !(await client.mget(members)).join().includes('"full"'));
    client.disconnect();
  };
  const hangUp = () => links.splice(0).forEach((link) => link.close());
  const close = async () => {
    hangUp();
    await Promise.all(ends.map((end) => end()));
    await Promise.all([redis.close(), postgres.close(), rm(folder, { recursive: true, force: true })]);
  };
  return { redis, postgres, start, untilNoneIsFull, hangUp, close };
}

/** The process that a link's socket goes to. */
export function hostOf(link, processes: ClubProcess[]): ClubProcess | undefined {
  const socket = link.room?.connection.transport.ws.url;
  return socket && processes.find(({ url }) => new URL(url).port === new URL(socket).port);
}
