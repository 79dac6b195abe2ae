import { setTimeout } from 'node:timers/promises';
import type { GameServer } from '../../../server/game-server.ts';
import type { IslandProgress } from '../rules/protocol.ts';
import { loadCampaign, loadPageContent } from './content.ts';
import { MissionRoom } from './mission-room.ts';
import { scenarioOf } from './scenarios.ts';
import { winsOf } from './wins.ts';

/** How long a request for the island waits for it, before it answers with the progress. */
const PATIENCE_MS = 500;

export const dogfightServer: GameServer = {
  id: 'dogfight',
  start(services) {
    const campaign = loadCampaign();
    const content = loadPageContent(campaign);
    services.publishContent(content);
    services.routes.get('/island', async (): Promise<IslandProgress> => {
      const island = services.ownIsland(campaign.rulebook.island);
      const made = await Promise.race([island.ready, setTimeout(PATIENCE_MS)]);
      return { done: island.done, manifest: made?.manifest };
    });
    services.routes.get('/wins', ({ account }) => winsOf(services.boards, campaign.missions, account.id));
    const scenarios = () => campaign.missions.map((plan) => scenarioOf(plan, content));
    services.defineMatches({ usesWorld: false, scenarios }, MissionRoom, services, campaign);
  },
};
