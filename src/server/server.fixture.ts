import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { folderChecker } from '../app/folder-checker.ts';
import type { Protocol, Session } from '../kit/net/protocol.ts';
import { PACKAGE_FOLDER } from '../loader/content-folder.ts';
import { Link, type LinkOptions, type LinkStatus } from '../stage/net/link.ts';
import { Matches } from '../stage/net/matches.ts';
import { testLand } from '../world/format/land.fixture.ts';
import { tileLand } from '../world/format/tiler.ts';
import type { ServerOptions } from './server-options.ts';
import { startServer } from './server.ts';
import { worldCommand } from './worlds/world-command.ts';
import { call } from './http/call.fixture.ts';

/** What makes Node run the `trigpoint` command from source. */
export const TRIGPOINT_FROM_SOURCE = ['--import', 'tsx', join(PACKAGE_FOLDER, 'src/app/cli/main.ts')];

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/**
 * A real server in this process, on a free port, with a data folder of its own. Give it `games` and a `world`.
 * A process can run one at a time, so `close` each before starting the next.
 */
export async function startTestServer(given: Partial<ServerOptions> = {}) {
  const dataFolder = given.dataFolder ?? (await mkdtemp(join(tmpdir(), 'trigpoint-')));
  /** What the server has logged as warnings or errors. */
  const logged: { msg: string; err?: { message: string; stack: string } }[] = [];
  const options: ServerOptions = {
    port: 0,
    host: '127.0.0.1',
    dataFolder,
    webFolder: join(PACKAGE_FOLDER, 'src/app/web'),
    games: [],
    checkFolder: folderChecker(),
    world: given.world ?? tileLand(testLand()),
    worldCommand: worldCommand(TRIGPOINT_FROM_SOURCE),
    log: pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) }),
    ...given,
  };
  let running = await startServer(options);
  const { url } = running;
  const worldId = running.worlds.defaultId;
  const links: { close(): void }[] = [];
  return {
    url,
    worldId,
    dataFolder,
    logged,
    ownerLink: () => running.ownerLink,
    drain: () => running.drain!(new AbortController().signal),
    guest: () => running.accounts.addGuest(),
    /** Listen on the link straight away. It is closed with the server. */
    link<P extends Protocol>(room: string, { token }: Session, more?: Partial<LinkOptions>): Link<P> {
      const link = new Link<P>({ server: url, token, room, world: worldId, ...more });
      links.push(link);
      return link;
    },
    /** A game's matches, as one player has them. Each that is joined is closed with the server. */
    matches(game: string, { token }: Session, more?: Partial<LinkOptions>): Matches {
      return new (class extends Matches {
        override join<P extends Protocol>(id: string) {
          const match = super.join<P>(id);
          links.push(match.link);
          return match;
        }
      })({ server: url, token, room: game, world: worldId, ...more });
    },
    /** Calls the HTTP interface: a POST if there is a body. */
    async api(path: string, session?: Pick<Session, 'token'>, body?: object) {
      const response = await call(url + path, session, body);
      return { status: response.status, body: await response.json() };
    },
    /** Stops cleanly, and starts again on the same port and data. */
    async restart(changes?: Partial<ServerOptions>): Promise<void> {
      await running.close();
      running = await startServer({ ...options, port: Number(new URL(url).port), ...changes });
    },
    async close(): Promise<void> {
      for (const link of links) link.close();
      await running.close();
      if (!given.dataFolder) await rm(dataFolder, { recursive: true, force: true });
    },
  };
}

/** Resolves when a link has this status. */
export function untilStatus(link: Pick<Link<Protocol>, 'status'>, wanted: LinkStatus): Promise<void> {
  return new Promise((resolve) => link.status.subscribe((status) => status === wanted && resolve()));
}

/** A folder that is removed when the present test ends. */
export async function scratchFolder(): Promise<string> {
  const { onTestFinished } = await import('vitest');
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
