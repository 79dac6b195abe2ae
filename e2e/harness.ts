import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { test as base, expect } from '@playwright/test';

export { expect };

export const DIST = resolve(import.meta.dirname, '..', process.env.TRIGPOINT_DIST || 'dist');
export const COMMAND = join(DIST, 'app/cli/main.js');
const SMALL_ISLAND_KM = 4;
const FAST_CALENDAR = [
  '--import',
  'data:text/javascript,const {now}=Date,at=now();Date.now=()=>at+8*(now()-at)',
];

/** Runs the built `trigpoint` command to its end, and gives its standard output. */
export async function trigpoint(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [COMMAND, ...args])).stdout;
}

/** The world that `trigpoint world ...args` makes. It is kept until the source changes. */
export async function cachedWorld(name: string, ...args: string[]): Promise<string> {
  const build = readFileSync(join(DIST, '.built-from'), 'utf8').slice(0, 12);
  const file = resolve(import.meta.dirname, '../.cache/e2e', build, `${name}.world`);
  if (!existsSync(file)) await trigpoint('world', ...args, '--out', file);
  return file;
}

export const smallIsland = (): Promise<string> =>
  cachedWorld('small-island', 'generate', '--size-km', String(SMALL_ISLAND_KM));

/** A `trigpoint` command that is installed somewhere. */
interface Installed {
  path: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** A real `trigpoint serve`, in a process of its own. */
export class ServerProcess {
  url = '';
  /** There until it has been used. */
  ownerLink?: string;
  /** All that it has printed, on either stream, since it last started. */
  output = '';
  private child?: ChildProcess;

  constructor(
    readonly worldFile: string,
    readonly dataFolder: string,
    /** Its calendar runs fast, so that a page whose frames are hurried is not taken for a cheat. */
    readonly isHurried = false,
    private readonly moreArgs: string[] = [],
    private readonly command?: Installed,
  ) {}

  /** Resolves when the games can be played. Later starts take the port of the first. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const args = ['serve', '--port', port, '--data', this.dataFolder, '--world', this.worldFile];
    const child = (this.child = spawn(
      process.execPath,
      [...(this.isHurried ? FAST_CALENDAR : []), this.command?.path ?? COMMAND, ...args, ...this.moreArgs],
      this.command,
    ));
    this.output = '';
    await new Promise<void>((ready, fail) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output += text;
          if (this.output.includes('Ctrl+C')) ready();
        });
      }
      child.on('close', () => fail(new Error(`The server ended before it was ready:\n${this.output}`)));
    });
    [this.url, this.ownerLink] = this.output.match(/http:\/\/\S+/g)!;
  }

  /** Ends it with no warning, unless given a gentler signal. Gives its exit code. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const child = this.child!;
    if (child.kill(signal)) await once(child, 'close');
    return child.exitCode;
  }

  /** Kills it if it is running, and starts it again on the same port and data. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }
}

interface Fixtures {
  /** Starts a server on a world file, or on the small island. It ends with the test. */
  serve: (
    worldFile?: string,
    options?: { isHurried?: boolean; args?: string[]; command?: Installed },
  ) => Promise<ServerProcess>;
  /** A server on the small island. */
  server: ServerProcess;
  /** Uncaught errors from every page in the context. Any that are left here fail the test. */
  pageErrors: Error[];
}

export const test = base.extend<Fixtures>({
  serve: async ({ context }, use) => {
    const servers: ServerProcess[] = [];
    await use(async (worldFile, options) => {
      const dataFolder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
      const server = new ServerProcess(
        worldFile ?? (await smallIsland()),
        dataFolder,
        options?.isHurried,
        options?.args,
        options?.command,
      );
      servers.push(server);
      await server.start();
      return server;
    });
    // A page that is still fetching its code would fail when its server goes.
    for (const page of context.pages()) await page.close();
    for (const server of servers) {
      await server.kill();
      await rm(server.dataFolder, { recursive: true, force: true });
    }
    const logged = servers.flatMap(({ output }) => output.match(/^\{"level":[56]0.*/gm) ?? []);
    expect(logged, 'errors that the server logged').toEqual([]);
  },
  server: async ({ serve }, use) => use(await serve()),
  pageErrors: [
    async ({ context }, use) => {
      const errors: Error[] = [];
      context.on('weberror', (event) => errors.push(event.error()));
      await use(errors);
      expect(
        errors.map(({ stack, message }) => stack || message),
        'errors on the page',
      ).toEqual([]);
    },
    { auto: true },
  ],
});

/** With a profile on the disk. A browser that is incognito installs no app, and its cache is small. */
export const testWithProfile = test.extend({
  context: async ({ playwright, launchOptions, viewport }, use) => {
    const context = await playwright.chromium.launchPersistentContext('', { ...launchOptions, viewport });
    await use(context);
    await context.close();
  },
});
