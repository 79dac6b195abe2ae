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
  async start(services) {
    const editions = await services.content((folder) => {
      const campaign = loadCampaign(folder);
      const page = loadPageContent(campaign, folder);
      return {
        held: { ...campaign, scenarios: campaign.missions.map((plan) => scenarioOf(plan, page)) },
        page,
      };
    });
    services.routes.get('/island', async ({ edition }): Promise<IslandProgress> => {
      const island = services.ownIsland(editions.get(edition).held.rulebook.island);
      const made = await Promise.race([island.ready, setTimeout(PATIENCE_MS)]);
      return { done: island.done, manifest: made?.manifest };
    });
    services.routes.get('/wins', ({ account, edition }) =>
      winsOf(services.boards, editions.get(edition).held.missions, account.id),
    );
    const scenarios = (_world: unknown, edition: string) => editions.get(edition).held.scenarios;
    services.defineMatches({ usesWorld: false, scenarios }, MissionRoom, services, editions);
  },
};
