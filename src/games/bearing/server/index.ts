import { contentPath } from '../../../loader/content-folder.ts';
import { loadYaml } from '../../../loader/yaml-file.ts';
import type { GameServer } from '../../../server/game-server.ts';
import { ROOM_NAME, type BearingContent } from '../rules/protocol.ts';
import { TUNING } from '../rules/tuning.ts';
import { BearingRoom } from './bearing-room.ts';

export const bearingServer: GameServer = {
  id: 'bearing',
  start(services) {
    const tuning = loadYaml(contentPath('bearing', 'tuning.yaml'), TUNING);
    services.publishContent({ tuning } satisfies BearingContent);
    services.defineRoom(ROOM_NAME, BearingRoom, services, tuning);
  },
};
