import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { RunningServer } from '../../server/server.ts';
import { builtClient, openRelease } from '../release/folders.ts';
import {
  checkedCluster,
  publicAddressOption,
  redisOption,
  trustProxyOption,
  type ClusterFlags,
} from './cluster-options.ts';
import { databaseOption, postgresUrl } from './database-option.ts';
import { tuneCollector } from './collector.ts';
import { showProgress } from './progress.ts';

interface Options extends ClusterFlags {
  port: number;
  host: string;
  data: string;
  database?: string;
  world?: string;
  content?: string;
  release?: string;
  record?: string;
  newOwnerLink?: boolean;
  maxPlayers?: number;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the server that players open in a browser')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', portNumber, 2567)
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      given,
      '127.0.0.1',
    )
    .option('--data <folder>', 'where accounts, saves and worlds are kept', given, 'trigpoint-data')
    .addOption(databaseOption())
    .addOption(redisOption())
    .addOption(publicAddressOption())
    .addOption(trustProxyOption())
    .option('--world <file>', 'the default world, in place of the island', given)
    .option(
      '--content <folder>',
      'your own content, which is served over the shipped, and which the editor saves to',
      given,
    )
    .option('--release <folder>', 'serve what "trigpoint build" made', given)
    .option('--record <folder>', 'keep a recording of every match and visit, for "trigpoint replay"', given)
    .option(
      '--max-players <number>',
      'how many may play at once, 1200 unless told; more are asked to wait',
      playerCount,
    )
    .option('--new-owner-link', "print a new one-time link that grants the owner's role")
    .action(serve);
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

function playerCount(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('It is a whole number from 1 to 999999.');
  return Number(text);
}

/** An unset shell variable must not come to mean every address, or the present folder. */
function given(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

async function serve(options: Options): Promise<void> {
  tuneCollector();
  const { port, host, data, world, content, record, newOwnerLink } = options;
  const cluster = checkedCluster(options, options.database);
  const release = options.release === undefined ? undefined : openRelease(options.release);
  const webFolder = release?.web ?? builtClient();
  if (content !== undefined && !existsSync(content)) throw new InputError(`There is no folder ${content}.`);
  const { folderChecker } = await import('../folder-checker.ts');
  const { readWorld } = await import('../../world/format/world-file.ts');
  const defaultWorld = world === undefined ? undefined : await readWorld(world);
  const { recordingFolder } = await import('../recording-folder.ts');
  const [{ startServer }, { worldCommand }, { GAME_SERVERS }, { pino }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../server/worlds/world-command.ts'),
    import('../games.ts'),
    import('pino'),
  ]);

  const { loadGauge } = await import('../../server/rooms/capacity.ts');

  const worldFileOf = (land: string) =>
    land === defaultWorld?.header.hash
      ? world
      : [land, 'island'].map((name) => resolve(data, 'worlds', `${name}.world`)).find(existsSync);
  const recordings = record === undefined ? undefined : await recordingFolder(record, worldFileOf);
  const stop = new AbortController();
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
  // Not `once`: under npm, one Ctrl+C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  // Only SIGTERM waits for games in play, and only where other processes take over.
  const hurry = new AbortController();
  for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => hurry.abort());

  // A log on a full disk loses its lines, and must not end the server.
  process.stderr.on('error', () => {});
  const log = pino({ level: process.env.TRIGPOINT_LOG || 'warn', base: undefined }, process.stderr);
  process.on('uncaughtExceptionMonitor', (err) => log.fatal({ err }, 'The server crashed.'));
  // A promise that one room leaves to fail must not take every other room with it.
  process.on('unhandledRejection', (err) =>
    log.error({ err }, 'A promise failed with nobody waiting for it.'),
  );
  const server = await startServer({
    port,
    host,
    newOwnerLink,
    webFolder,
    dataFolder: data,
    database: postgresUrl(options.database),
    ...cluster,
    world: defaultWorld,
    games: GAME_SERVERS,
    capacity: { mostPlayers: options.maxPlayers, gauge: loadGauge() },
    shippedContent: release?.content,
    ownContent: content,
    namedPaths: { world, content, record },
    checkFolder: folderChecker(),
    worldCommand: worldCommand([...process.execArgv, process.argv[1]]),
    log,
    onRecording: recordings?.keep,
    signal: stop.signal,
    onFirstStart() {
      console.error(`Making the island. This happens once: it is then kept in ${resolve(data)}.`);
      return showProgress();
    },
  }).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });

  if (server) {
    process.stdout.write(greeting(server));
    await stopped;
    if (server.drain && !hurry.signal.aborted) {
      console.error('Draining: this process stops once its games in play have ended. Ctrl+C stops it now.');
      await server.drain(hurry.signal);
    }
    await server.close();
    await recordings?.written();
  }
  console.error('\nStopped.');
  // A socket whose other end has gone quiet would otherwise hold the process for half a minute.
  process.exit(0);
}

function greeting({ url, networkUrls, ownerLink }: RunningServer): string {
  const paragraphs = [
    ['Trigpoint is ready. Play at', url],
    networkUrls.length > 0 && ['From another machine, use', ...networkUrls],
    ownerLink && [
      "To use the editor and import real places, become this server's owner. This link works once:",
      ownerLink,
    ],
    ['Ctrl+C stops it.'],
  ];
  return paragraphs.map((lines) => (lines ? `\n${lines.join('\n  ')}\n` : '')).join('');
}
