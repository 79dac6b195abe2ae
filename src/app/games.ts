import { bearingServer } from '../games/bearing/server/index.ts';
import { orienteeringServer } from '../games/orienteering/server/index.ts';
import { dogfightServer } from '../games/dogfight/server/index.ts';
import { gauntletServer } from '../games/gauntlet/server/index.ts';
import { skirmishServer } from '../games/skirmish/server/index.ts';
import { towerServer } from '../games/tower/server/index.ts';
import type { GameServer } from '../server/game-server.ts';

export const GAME_SERVERS: GameServer[] = [
  bearingServer,
  orienteeringServer,
  gauntletServer(),
  dogfightServer,
  skirmishServer,
  towerServer,
];
