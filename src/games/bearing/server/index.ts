import type { GameServer } from '../../../server/game-server.ts';
import { ROOM_NAME, type BearingContent } from '../rules/protocol.ts';
import { BearingRoom } from './bearing-room.ts';
import { loadEffects, loadRulebook } from './content.ts';

export const bearingServer: GameServer = {
  id: 'bearing',
  start(services) {
    const rulebook = loadRulebook();
    const content: BearingContent = { tuning: rulebook.tuning };
    services.publishContent({ ...content, effects: loadEffects() });
    services.defineRoom(ROOM_NAME, BearingRoom, services, rulebook);
  },
};
