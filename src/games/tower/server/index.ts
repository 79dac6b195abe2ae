import { loadKind } from '../../../loader/kind-files.ts';
import type { GameServer } from '../../../server/game-server.ts';
import { effectsKind } from '../../../stage/effects/schema.ts';
import type { PageContent } from '../client/content.ts';
import { LOOKS_KIND } from '../rules/looks.ts';
import { serveCheckpoints } from './checkpoints.ts';
import { loadTower } from './content.ts';

export const towerServer: GameServer = {
  id: 'tower',
  async start(services) {
    const editions = await services.content((folder) => {
      const page: PageContent = {
        ...loadTower(folder),
        looks: loadKind(LOOKS_KIND, folder),
        effects: loadKind(effectsKind(), folder),
      };
      return { held: {}, page };
    });
    serveCheckpoints(services, (edition) => editions.get(edition).trial !== undefined);
  },
};
