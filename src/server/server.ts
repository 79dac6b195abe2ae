import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Router } from 'express';
import { contentPath } from '../loader/content-folder.ts';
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
import { Workshop } from './content/workshop.ts';
import { FrontDoor } from './http/front-door.ts';
import { jsonBody } from './http/json-body.ts';
import { webApp } from './http/web-app.ts';
import { metricsRoutes } from './metrics.ts';
import { Capacity } from './rooms/capacity.ts';
import { RoomHost } from './rooms/room-host.ts';
import type { ServerOptions } from './server-options.ts';
import { startGames } from './start-games.ts';
import { openDataFolder } from './storage/data-folder.ts';
import { lastingSetting } from './storage/database.ts';
import { exportRoutes } from './storage/export.ts';
import { noteStart, readLastStart } from './storage/last-start.ts';
import { SaveStore } from './storage/save-store.ts';
import { Storage } from './storage/storage.ts';
import { island } from './worlds/first-island.ts';
import { importRoutes } from './worlds/import-routes.ts';
import { Imports } from './worlds/imports.ts';
import { OwnIslands } from './worlds/own-islands.ts';
import { WorldLibrary } from './worlds/world-library.ts';

const MOST_BODY_BYTES = 4096;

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
  await readLastStart(options);
  const storage = await Storage.open(options.database ?? folder.database, log);
  atClose(() => storage.close());
  const { database } = storage;
  if (options.database && existsSync(folder.database))
    log.warn(
      `${folder.database} is not used with --database. To move its players, back it up and restore it.`,
    );
  await noteStart(options, options.namedPaths);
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

  const gameRouters = await startGames(options, {
    accounts,
    content,
    ownIslands,
    rooms,
    saves,
    storage,
    worlds,
  });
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
