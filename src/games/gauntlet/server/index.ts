import { randomInt } from 'node:crypto';
import type { GameServer, MatchCatalogue } from '../../../server/game-server.ts';
import { meleeScenario } from '../rules/melee/scenario.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { RUN_ROOM } from '../rules/run/protocol.ts';
import { contentHashOf, loadEffects, loadRulebook } from './content.ts';
import type { Depot } from './driver.ts';
import { MeleeRoom } from './melee-room.ts';
import { Referees } from './referee.ts';
import { RunRoom } from './run-room.ts';

export const gauntletServer = (
  load: (folder: string) => Rulebook = loadRulebook,
  newSeed = () => randomInt(2 ** 31),
): GameServer => ({
  id: 'gauntlet',
  async start(services) {
    const { boards, log, record } = services;
    const referees = new Referees();
    const editions = await services.content<Depot>((folder) => {
      const rulebook = load(folder);
      const [contentHash, referee] = [contentHashOf(rulebook), referees.for(rulebook)];
      return {
        held: { rulebook, contentHash, boards, log, record, newSeed, referee },
        page: { rulebook, effects: loadEffects(folder) },
      };
    });
    services.defineRoom(RUN_ROOM, RunRoom, services, editions);
    const catalogue: MatchCatalogue = {
      usesWorld: false,
      scenarios: (_world, edition) => [meleeScenario(editions.get(edition).held.rulebook)],
    };
    services.defineMatches(catalogue, MeleeRoom, services, editions);
  },
});
