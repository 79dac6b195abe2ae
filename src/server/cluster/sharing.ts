import { join, resolve } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { PROCESSES } from '../../kit/net/protocol.ts';
import { readFolder } from '../content/content-stack.ts';
import type { AssetStore } from '../assets/asset-store.ts';
import type { ClientFiles } from '../assets/client-files.ts';
import type { LiveContent } from '../content/live-content.ts';
import type { CheckFolder } from '../content/workshop.ts';
import { shareCounts } from '../http/rate-store.ts';
import type { Imports } from '../worlds/imports.ts';
import type { WorldCommand } from '../worlds/world-command.ts';
import type { WorldLibrary } from '../worlds/world-library.ts';
import type { Cluster } from './cluster.ts';
import { drain } from './drain.ts';
import { clusterRoutes, type Where } from './routes.ts';
import { sharedCounts } from './shared-counts.ts';
import { SharedEditions } from './shared-editions.ts';
import { SharedImports } from './shared-imports.ts';
import { SharedMatchmaking } from './shared-matchmaking.ts';

/** A holder has two seconds to write, and one that takes longer is fenced off by the database. */
const EVICT_WITHIN_MS = 5000;
/** For news that did not get through. */
const CATCH_UP_MS = 5000;
const RENEW_MS = 3_600_000;

export interface Own {
  assets: AssetStore;
  client: ClientFiles;
  worlds: WorldLibrary;
  content: LiveContent;
  worldCommand: WorldCommand;
  checkFolder: CheckFolder;
  evict(accountId: string): Promise<void>;
}

/** Joins one process's worlds, content, rooms and limits to the others'. Call it before any game starts. */
export function share(cluster: Cluster, own: Own) {
  const { calls, files, folder, members, redis, atClose } = cluster;
  const { database, log } = cluster.options;
  const { client, worlds, content } = own;
  shareCounts(sharedCounts(redis));
  atClose(() => shareCounts(undefined));
  cluster.version = `${client.build} ${worlds.defaultId}`;
  client.elsewhere = (name) => files.kept(`code/${name}`);

  const editions = new SharedEditions(files, content, own.checkFolder, log);
  const lacksWorld = (id: unknown) => typeof id === 'string' && !worlds.has(id);
  const lacks = ({ world, edition }: Where) => lacksWorld(world) || editions.lacks(edition);
  const prepare = async ({ world, edition }: Where) => {
    if (lacksWorld(world)) await folder.catchUp();
    if (editions.lacks(edition)) await editions.recall(edition);
  };
  const matchmaking = new SharedMatchmaking(cluster, prepare);
  const evictions = calls.offer('evict', (accountId: string) => own.evict(accountId));
  const adopt = (path: string) => folder.change(() => worlds.adopt(path));
  const imports: Imports = new SharedImports(
    calls,
    join(cluster.scratch, 'uploads'),
    { adopt },
    own.worldCommand,
  );

  const keepWhatPagesNeed = async () => {
    const code = await readFolder(resolve(client.folder, 'code'));
    const named = new Map(Array.from(code, ([name, bytes]) => [`code/${name}`, bytes]));
    await files.keep([...named.keys()], (name) => named.get(name)!);
    await files.renew(editions.currentNames());
    await files.dropExpired();
  };

  return {
    matchmaking,
    imports,
    routes: clusterRoutes({ cluster, assets: own.assets, client, matchmaking, lacks, prepare }),
    evictElsewhere: (accountId: string) => evictions.askOthers(accountId, EVICT_WITHIN_MS),
    drain: (signal: AbortSignal) => drain(cluster, matchmaking, imports, signal),

    /** Once the games have started. `published` is the data folder's file. */
    async open(published: string): Promise<void> {
      // Content that was given with --content is live from the start, and so is published to all.
      if (!content.folders.published) await folder.change(() => content.publishTo(published));
      folder.reload = async () => {
        await worlds.scan(database, log);
        await editions.refresh();
      };
      await folder.catchUp();
      await keepWhatPagesNeed();
      cluster.every(CATCH_UP_MS, () => folder.catchUp());
      cluster.every(RENEW_MS, keepWhatPagesNeed);
      for (const kind of Object.values(matchMaker.getAllHandlers()))
        kind.on('join', (_room, player) => player.send(PROCESSES, members.addresses));
      cluster.state = 'open';
      await members.announce();
      await members.refresh();
      if (
        members.others.some(({ state, version }) => state === 'open' && !version.endsWith(worlds.defaultId))
      )
        log.warn('Another process has another default world. Give them all the same --world.');
    },
  };
}
