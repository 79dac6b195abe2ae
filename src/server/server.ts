import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import express, { type Express, Router, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { contentPath } from '../loader/content-folder.ts';
import type { OnProgress } from '../world/format/land.ts';
import { readWorld } from '../world/format/world-file.ts';
import type { World } from '../world/format/world.ts';
import { accountRoutes } from './accounts/account-routes.ts';
import { Accounts } from './accounts/accounts.ts';
import { Owners } from './accounts/owners.ts';
import { assetRoutes } from './assets/asset-routes.ts';
import { AssetStore } from './assets/asset-store.ts';
import { ClientFiles } from './assets/client-files.ts';
import { errorRoutes } from './assets/error-routes.ts';
import { pageRoutes } from './assets/page-routes.ts';
import { editorRoutes } from './content/editor-routes.ts';
import { LiveContent } from './content/live-content.ts';
import { Workshop, type CheckFolder } from './content/workshop.ts';
import type { BuildContent, Editions, GameServer } from './game-server.ts';
import { FrontDoor } from './http/front-door.ts';
import { GameRoutes } from './http/game-routes.ts';
import { jsonBody } from './http/json-body.ts';
import { answerErrors, Refusal } from './http/refusal.ts';
import { refuseNul } from './http/safety.ts';
import { metricsRoutes } from './metrics.ts';
import { Capacity, type CapacityOptions } from './rooms/capacity.ts';
import type { MatchHosting } from './rooms/match-hosting.ts';
import { RoomHost } from './rooms/room-host.ts';
import { tapes } from './rooms/tape.ts';
import { Allowance, type StorageLimits } from './storage/allowance.ts';
import { Boards } from './storage/boards.ts';
import { openDataFolder } from './storage/data-folder.ts';
import { lastingSetting } from './storage/database.ts';
import { Documents } from './storage/documents.ts';
import { exportRoutes } from './storage/export.ts';
import { SaveStore } from './storage/save-store.ts';
import { Storage } from './storage/storage.ts';
import { importRoutes } from './worlds/import-routes.ts';
import { Imports } from './worlds/imports.ts';
import { OwnIslands } from './worlds/own-islands.ts';
import type { WorldCommand } from './worlds/world-command.ts';
import { WorldLibrary } from './worlds/world-library.ts';

const MOST_BODY_BYTES = 4096;

export interface ServerOptions {
  port: number;
  host: string;
  dataFolder: string;
  /** A PostgreSQL URL, in place of the data folder's own database. */
  database?: string;
  /** A Redis URL, through which this process shares the work with others on the same `database`. */
  redis?: string;
  /** Where pages reach this process, as `host:port/path`, if not where it listens. */
  publicAddress?: string;
  /** Proxies whose `X-Forwarded-For` is believed, besides any on this machine. */
  trustProxy?: string[];
  /** The built client. */
  webFolder: string;
  games: GameServer[];
  /** In place of the package's own content. */
  shippedContent?: string;
  /** The owners' content, in place of the data folder's. It is live from the start. */
  ownContent?: string;
  checkFolder: CheckFolder;
  /** The default world. Without one it is the data folder's island, which the first start makes. */
  world?: World;
  newOwnerLink?: boolean;
  storageLimits?: StorageLimits;
  capacity?: CapacityOptions;
  worldCommand: WorldCommand;
  log: Logger;
  /** Called if the island has to be made. */
  onFirstStart?(): OnProgress;
  /** Is given each game of each match, and each visit to the other games, as it ends, however it ends. */
  onRecording?: MatchHosting['onRecording'];
  /** Gives up making the island. */
  signal?: AbortSignal;
}

export interface RunningServer {
  url: string;
  networkUrls: string[];
  /** There while it has yet to be used. */
  ownerLink?: string;
  accounts: Accounts;
  worlds: WorldLibrary;
  /** With `redis`: hands the players on to other processes, and waits for the games in play, or for `signal`. */
  drain?(signal: AbortSignal): Promise<void>;
  /** Ends every room, writes every save, and lets go of the port and the database. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const undo: (() => unknown)[] = [];
  const close = async () => {
    while (undo.length > 0) await undo.pop()!();
  };
  try {
    return { ...(await assemble(options, (step) => undo.push(step))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Whatever can fail quickly comes before the island is made. */
async function assemble(options: ServerOptions, atClose: (step: () => unknown) => void) {
  const { log } = options;
  const door = new FrontDoor();
  const url = await door.listen(options.port, options.host);
  atClose(() => door.close());
  const folder = await openDataFolder(options.dataFolder);
  const storage = await Storage.open(options.database ?? folder.database, log);
  atClose(() => storage.close());
  const { database } = storage;
  if (options.database && existsSync(folder.database))
    log.warn(
      `${folder.database} is not used with --database. To move its players, back it up and restore it.`,
    );
  const serverId = await lastingSetting(database, 'server-id', randomUUID());
  const { redis, dataFolder, publicAddress: address = new URL(door.networkUrls()[0] ?? url).host } = options;
  const cluster = redis
    ? await (
        await import('./cluster/cluster.ts')
      ).Cluster.join(
        { redis, address, isAddressGuessed: !options.publicAddress, serverId, dataFolder, database, log },
        atClose,
      )
    : undefined;
  if (cluster) folder.editions = join(cluster.scratch, 'editions');
  /** Of several processes, one does it at a time, and the others get the files that it makes. */
  const inTurn = <Result>(work: () => Promise<Result>) =>
    cluster?.folder.change(work, options.signal) ?? work();

  const client = await ClientFiles.open(options.webFolder, folder.clients);
  const clientKept = client
    .keep()
    .catch((err: unknown) => log.warn({ err }, "The client's code could not be kept for the next upgrade."));
  atClose(() => clientKept);

  const assets = new AssetStore();
  const defaultWorld = await inTurn(async () => options.world ?? island(folder.island, door, options));
  const worlds = new WorldLibrary(folder.worlds, assets, defaultWorld);
  await worlds.scan(database, log);
  await worlds.open(worlds.defaultId);

  const content = await LiveContent.open(
    {
      shipped: options.shippedContent ?? contentPath(),
      own: options.ownContent ?? folder.content,
      published: options.ownContent ? undefined : folder.published,
      scratch: resolve(folder.editions),
    },
    assets,
    log,
  );
  atClose(() => rm(folder.editions, { recursive: true, force: true }));

  const accounts = await Accounts.open(database);
  const owners = new Owners(database);
  const { worldCommand } = options;
  const shared = cluster?.share({
    assets,
    client,
    worlds,
    content,
    worldCommand,
    checkFolder: options.checkFolder,
    evict: (id): Promise<void> => saves.evict(id),
  });
  const saves = new SaveStore(database, log, shared?.evictElsewhere);
  atClose(() => saves.close());
  const capacity = new Capacity(options.capacity);
  const lifetime = new AbortController();
  atClose(() => (capacity.close(), lifetime.abort()));
  if (cluster) cluster.capacity = capacity;
  const rooms = new RoomHost(door.http, accounts, worlds, content, log, capacity, shared?.matchmaking);
  await rooms.open();
  atClose(() => rooms.close());

  const imports = shared?.imports ?? new Imports(folder.uploads, worlds, worldCommand);
  await imports.stop();
  atClose(() => imports.stop());

  const ownIslands = new OwnIslands(folder.terrains, worlds, worldCommand, inTurn);
  atClose(() => ownIslands.close());

  const allowance = new Allowance(options.storageLimits);
  const gameRouters: Router[] = [];
  for (const game of options.games) {
    const boards = new Boards(database, allowance, game.id);
    const routes = new GameRoutes(game.id, accounts, boards);
    gameRouters.push(routes.router);
    await game.start({
      worlds,
      ownIsland: (island) => ownIslands.open(island),
      boards,
      routes,
      documents: new Documents(database, allowance, game.id),
      saves: saves.forGame(game.id),
      storage,
      log: log.child({ game: game.id }),
      record: options.onRecording && tapes(game.id, options.onRecording, log),
      content: <Held>(build: BuildContent<Held>) =>
        content.add(game.id, (files, trial, own) => build(files, trial, worlds.publishingTo(own))) as Promise<
          Editions<Held>
        >,
      defineRoom: (name, room, ...args) => rooms.define(game.id, name, room, args),
      defineMatches: (catalogue, room, ...args) =>
        rooms.defineMatches({ game: game.id, catalogue, onRecording: options.onRecording }, room, args),
    });
    if (!content.games.has(game.id)) await content.add(game.id);
  }
  // A fault in the messages is found now, and not by the first visitor.
  content.messages(() => false);

  const ownerKey = await inTurn(() => owners.unusedKey(options.newOwnerLink ?? false));
  await shared?.open(folder.published);
  const gameIds = options.games.map(({ id }) => id);
  door.app = webApp(options, storage, [
    ...(shared?.routes.first ?? []),
    Router().get('/healthz', (_request, response) => void response.type('text').send('ok\n')),
    // Each of a game's routes has its own limit on a body's size.
    ...gameRouters,
    editorRoutes(new Workshop(content, options.checkFolder, cluster?.folder), accounts, gameIds),
    errorRoutes(log),
    metricsRoutes({ accounts, capacity, storage }, lifetime.signal),
    jsonBody(MOST_BODY_BYTES),
    ...(shared?.routes.afterBody ?? []),
    accountRoutes(accounts, owners),
    exportRoutes(database, accounts),
    assetRoutes({ serverId, assets, worlds, content }),
    importRoutes(imports, accounts),
    rooms.routes(),
    pageRoutes(client, gameIds),
  ]);
  atClose(() => (door.app = undefined));
  // A fragment is never sent in a request, so the key stays out of a proxy's log.
  const ownerLink = ownerKey && `${url}/#owner=${ownerKey}`;
  return { url, networkUrls: door.networkUrls(), ownerLink, drain: shared?.drain, accounts, worlds };
}

async function island(file: string, door: FrontDoor, options: ServerOptions): Promise<World> {
  if (!existsSync(file)) {
    const show = options.onFirstStart?.();
    const onProgress: OnProgress = (stage, done) => {
      door.progress = done;
      show?.(stage, done);
    };
    await options.worldCommand(['generate', `--out=${file}`], onProgress, options.signal);
  }
  return readWorld(file);
}

function webApp(
  { log, trustProxy = [] }: ServerOptions,
  storage: Storage,
  routers: RequestHandler[],
): Express {
  return express()
    .disable('x-powered-by')
    .set('trust proxy', ['loopback', ...trustProxy])
    .use(refuseNul)
    .use(['/api', '/healthz'], (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/healthz', async (_request, response, next) => {
      const trouble = await storage.check();
      if (trouble) response.status(503).type('text').send(`${trouble}\n`);
      else next();
    })
    .use(routers)
    .use((_request, _response, next) => next(new Refusal(404, 'not-found')))
    .use(answerErrors(log));
}
