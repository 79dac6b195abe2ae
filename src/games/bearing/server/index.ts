import type { GameServer } from '../../../server/game-server.ts';
import { ROOM_NAME, type BearingContent } from '../rules/protocol.ts';
import { BearingRoom } from './bearing-room.ts';
import { loadRulebook } from './content.ts';

export const bearingServer: GameServer = {
  id: 'bearing',
  start(services) {
    const rulebook = loadRulebook();
    services.publishContent({ tuning: rulebook.tuning } satisfies BearingContent);
    services.defineRoom(ROOM_NAME, BearingRoom, services, rulebook);
  },
};
