import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { matchMaker, type Room } from '@colyseus/core';
import type { Logger } from 'pino';
import { PROCESSES } from '../../kit/net/protocol.ts';
import type { Capacity } from '../rooms/capacity.ts';
import type { Database } from '../storage/database.ts';
import { Calls } from './calls.ts';
import { Listings, Presence } from './listings.ts';
import { Members, type Member } from './members.ts';
import { Mirror } from './mirror.ts';
import { RedisLine } from './redis.ts';
import { SharedFiles } from './shared-files.ts';
import { SharedFolder } from './shared-folder.ts';
import { share, type Own } from './sharing.ts';

const BEAT_MS = 1000;
const SCRATCH = 'trigpoint-processes';
const TOUCH_SCRATCH_MS = 30_000;
const ABANDONED_AFTER_MS = 600_000;

export interface ClusterOptions {
  redis: string;
  /** Where pages reach this process, as `host:port/path`. */
  address: string;
  /** Whether that is only where it listens. */
  isAddressGuessed: boolean;
  serverId: string;
  dataFolder: string;
  database: Database;
  log: Logger;
}

/** One process's place among several: its line to Redis, its heartbeat, and the files that all of them share. */
export class Cluster {
  state: 'starting' | 'open' | 'draining' = 'starting';
  version = '';
  capacity?: Capacity;
  /** The ids of this process's rooms, and of those that it is making. */
  readonly ownRooms = new Set<string>();
  readonly members: Members;
  readonly calls: Calls;
  readonly files: SharedFiles;
  readonly folder: SharedFolder;
  /** For this process alone, as others may have the same data folder. */
  readonly scratch: string;
  private toldAddresses = '';
  private readonly closing = new AbortController();

  private constructor(
    readonly options: ClusterOptions,
    readonly redis: RedisLine,
    readonly presence: Presence,
    readonly listings: Listings,
    readonly atClose: (step: () => unknown) => void,
  ) {
    const { dataFolder, database, log } = options;
    this.members = new Members(
      redis,
      () => this.self(),
      (id) => listings.cleanup(id),
    );
    this.calls = new Calls(redis, this.members, log);
    this.files = new SharedFiles(database);
    this.folder = new SharedFolder(redis, this.files, new Mirror(dataFolder, this.files, log), this.calls);
    this.scratch = join(dataFolder, SCRATCH, matchMaker.processId);
  }

  static async join(options: ClusterOptions, atClose: (step: () => unknown) => void): Promise<Cluster> {
    const redis = await RedisLine.open(options.redis, options.serverId, options.log);
    atClose(() => redis.close());
    const [presence, listings] = [new Presence(redis), new Listings(redis)];
    // This is what gives the process its id.
    await matchMaker.setup(presence, listings);
    const cluster = new Cluster(options, redis, presence, listings, atClose);
    atClose(() => cluster.leave());
    await cluster.makeScratch();
    await cluster.calls.listen();
    await cluster.members.announce();
    cluster.every(BEAT_MS, () => cluster.beat());
    return cluster;
  }

  share(own: Own): ReturnType<typeof share> {
    return share(this, own);
  }

  /** Repeats a chore until the process leaves. One that fails for want of Redis or the database just comes again. */
  every(ms: number, chore: () => Promise<unknown>): void {
    const { signal } = this.closing;
    const repeat = async () => {
      for (;;) {
        await setTimeout(ms, undefined, { signal, ref: false });
        await chore().catch((err: Error & { status?: number }) => {
          if (err.status !== 503 && !signal.aborted)
            this.options.log.error({ err }, 'A shared chore failed.');
        });
      }
    };
    repeat().catch(() => {});
  }

  /** Those that have been made, and have not ended. */
  rooms(): Room[] {
    return [...this.ownRooms].flatMap((id) => (matchMaker.getLocalRoomById(id) as Room | undefined) ?? []);
  }

  private self(): Member {
    const state = this.state === 'open' && this.capacity?.isFull ? 'full' : this.state;
    const { version, options, ownRooms } = this;
    return { id: matchMaker.processId, address: options.address, version, state, rooms: ownRooms.size };
  }

  /** Redis may have forgotten everything, or gone back to an old snapshot. The rooms themselves are the truth. */
  async beat(): Promise<void> {
    try {
      await this.members.announce();
      await this.members.refresh();
    } finally {
      this.calls.giveUpLost();
    }
    const { addresses } = this.members;
    if (addresses !== this.toldAddresses)
      for (const room of this.rooms()) room.broadcast(PROCESSES, addresses);
    this.toldAddresses = addresses;
    await matchMaker.restoreMissingRoomCaches();
    if (!this.redis.isSettling) return;
    for (const room of this.rooms()) if (this.ownRooms.has(room.roomId)) await room.setMatchmaking({});
    for (const { roomId } of await this.listings.query({ processId: matchMaker.processId }))
      if (!this.ownRooms.has(roomId)) await this.listings.remove(roomId);
  }

  /** It also clears away what killed processes have left. */
  private async makeScratch(): Promise<void> {
    await mkdir(this.scratch, { recursive: true });
    this.every(TOUCH_SCRATCH_MS, () => utimes(this.scratch, new Date(), new Date()));
    const all = join(this.options.dataFolder, SCRATCH);
    for (const name of await readdir(all)) {
      const touched = await stat(join(all, name)).catch(() => undefined);
      if (touched && Date.now() - touched.mtimeMs > ABANDONED_AFTER_MS)
        await rm(join(all, name), { recursive: true, force: true });
    }
  }

  private async leave(): Promise<void> {
    this.closing.abort();
    await this.members.leave().catch(() => {});
    await rm(this.scratch, { recursive: true, force: true });
  }
}
