import { execFile, spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const POSTGRES_FOLDER = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []).map((version) =>
    join(DEBIAN_POSTGRES, version, 'bin'),
  ),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

/** A test that needs one is skipped without it, and says so in its title. */
export const HAS_POSTGRES = POSTGRES_FOLDER !== undefined;
export const HAS_REDIS = !spawnSync('redis-server', ['--version']).error;

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** A real server on loopback, on a free port, in a scratch folder. */
export interface Daemon {
  url: string;
  /** Ends it at once, as a crash would. Redis forgets everything, and PostgreSQL nothing. */
  stop: () => Promise<void>;
  /** Starts it again, on the same port. */
  start: () => Promise<void>;
  /** Stops it for good, and removes its folder. */
  close: () => Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startRedis(): Promise<Daemon> {
  const [folder, port] = [await mkdtemp(join(tmpdir(), 'trigpoint-redis-')), await freePort()];
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const daemon = await run(folder, 'SIGKILL', /Ready to accept connections/, 'redis-server', args);
  return { ...daemon, url: `redis://127.0.0.1:${port}` };
}

/** `newDatabase` gives the URL of another empty database, far sooner than another server would start. */
export async function startPostgres(parent = tmpdir()): Promise<Daemon & { newDatabase(): Promise<string> }> {
  const [folder, port] = [await mkdtemp(join(parent, 'trigpoint-postgres-')), await freePort()];
  if (NOBODY) await chown(folder, NOBODY.uid, NOBODY.gid);
  const options = { ...NOBODY, cwd: folder };
  const first = '-D . -U trigpoint -A trust -E UTF8 --locale=C --no-sync --wal-segsize=1'.split(' ');
  await promisify(execFile)(join(POSTGRES_FOLDER!, 'initdb'), first, options);
  // Syncing guards against a power cut, which no test makes.
  const args = ['-D', '.', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', 'fsync=off'];
  const postgres = join(POSTGRES_FOLDER!, 'postgres');
  const daemon = await run(folder, 'SIGQUIT', /ready to accept connections/, postgres, args, options);
  const urlOf = (database: string) => `postgres://trigpoint:hush-hush@127.0.0.1:${port}/${database}`;
  let made = 0;
  const newDatabase = async () => {
    const [client, name] = [new pg.Client(urlOf('postgres')), `club${++made}`];
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return urlOf(name);
  };
  return { ...daemon, url: urlOf('postgres'), newDatabase };
}

async function run(
  folder: string,
  signal: NodeJS.Signals,
  ready: RegExp,
  program: string,
  args: string[],
  options?: SpawnOptions,
): Promise<Omit<Daemon, 'url'>> {
  let child: ChildProcess;
  const kill = () => child.kill(signal);
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let said = '';
      child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
      for (const stream of [child.stdout!, child.stderr!])
        stream.on('data', (text) => ready.test((said = said.slice(-2000) + text)) && resolve());
      child.on('error', reject).on('close', () => reject(new Error(`${program} ended: ${said}`)));
    });
  const stop = async () => {
    if (kill()) await once(child, 'exit');
  };
  process.on('exit', kill);
  await start();
  return {
    start,
    stop,
    async close() {
      await stop();
      process.off('exit', kill);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
