import { loadKind } from '../../../loader/kind-files.ts';
import type { GameServer } from '../../../server/game-server.ts';
import { effectsKind } from '../../../stage/effects/schema.ts';
import type { PageContent } from '../client/content.ts';
import { LOOKS_KIND } from '../rules/looks.ts';
import { RECORDING_ROOM } from '../rules/recording.ts';
import { serveCheckpoints } from './checkpoints.ts';
import { contentHashOf, loadTower } from './content.ts';
import { RecordingRoom } from './recording-room.ts';

export const towerServer: GameServer = {
  id: 'tower',
  async start(services) {
    const editions = await services.content((folder) => {
      const content = loadTower(folder);
      const page: PageContent = {
        ...content,
        isRecorded: services.record !== undefined,
        looks: loadKind(LOOKS_KIND, folder),
        effects: loadKind(effectsKind(), folder),
      };
      return { held: { contentHash: contentHashOf(content) }, page };
    });
    if (services.record) services.defineRoom(RECORDING_ROOM, RecordingRoom, services, editions);
    serveCheckpoints(services, (edition) => editions.get(edition).trial !== undefined);
  },
};
