import type { GameServer } from '../../../server/game-server.ts';
import { checked } from '../../../server/http/plain-data.ts';
import type { Roster } from '../rules/protocol.ts';
import { BattleRoom } from './battle-room.ts';
import { loadCampaign, pageContentOf, scenarioOf } from './content.ts';
import { applyChange, ROSTER_CHANGE, Rosters, type StoredRoster } from './rosters.ts';

/** A loadout with all its formations is about 3 kB. */
const MOST_CHANGE_BYTES = 16_000;

export const skirmishServer: GameServer = {
  id: 'skirmish',
  async start(services) {
    const editions = await services.content((folder) => {
      const campaign = loadCampaign(folder);
      return { held: campaign, page: pageContentOf(campaign, folder) };
    });
    const rosters = new Rosters(services.documents);
    services.routes.get('/commanders', ({ account, edition }): Promise<Roster> =>
      rosters.read(account, editions.get(edition).held.tables),
    );
    services.routes.post(
      '/commanders',
      async ({ account, edition, body }): Promise<Roster> => {
        const { held, trial } = editions.get(edition);
        const change = checked(ROSTER_CHANGE, body);
        const edit = (roster: StoredRoster) => applyChange(held.tables, roster, change);
        return trial
          ? edit(await rosters.read(account, held.tables))
          : rosters.change(account, held.tables, edit);
      },
      { perMinute: 120, mostBytes: MOST_CHANGE_BYTES },
    );
    const scenarios = (_world: unknown, edition: string) => editions.get(edition).held.plans.map(scenarioOf);
    services.defineMatches({ usesWorld: false, scenarios }, BattleRoom, services, editions, rosters);
  },
};
