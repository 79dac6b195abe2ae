import { randomInt } from 'node:crypto';
import type { GameServer } from '../../../server/game-server.ts';
import { meleeScenario } from '../rules/melee/scenario.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { RUN_ROOM } from '../rules/run/protocol.ts';
import { contentHashOf, loadEffects, loadRulebook } from './content.ts';
import { MeleeRoom } from './melee-room.ts';
import { refereeOf } from './referee.ts';
import { RunRoom } from './run-room.ts';

export const gauntletServer = (
  load: () => Rulebook = loadRulebook,
  newSeed = () => randomInt(2 ** 31),
): GameServer => ({
  id: 'gauntlet',
  start(services) {
    const rulebook = load();
    const contentHash = contentHashOf(rulebook);
    const { boards, log } = services;
    services.publishContent({ rulebook, effects: loadEffects() });
    services.defineRoom(RUN_ROOM, RunRoom, services, {
      rulebook,
      contentHash,
      boards,
      log,
      newSeed,
      referee: refereeOf(rulebook),
    });
    const catalogue = { usesWorld: false, scenarios: () => [meleeScenario(rulebook)] };
    services.defineMatches(catalogue, MeleeRoom, services, rulebook, contentHash);
  },
});
