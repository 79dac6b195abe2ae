import type { Logger } from 'pino';
import type { OnProgress } from '../world/format/land.ts';
import type { World } from '../world/format/world.ts';
import type { CheckFolder } from './content/workshop.ts';
import type { GameServer } from './game-server.ts';
import type { CapacityOptions } from './rooms/capacity.ts';
import type { MatchHosting } from './rooms/match-hosting.ts';
import type { StorageLimits } from './storage/allowance.ts';
import type { NamedPaths } from './storage/last-start.ts';
import type { WorldCommand } from './worlds/world-command.ts';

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
  /** The files that were named for it, so that a backup can say which it lacks. */
  namedPaths?: NamedPaths;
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
