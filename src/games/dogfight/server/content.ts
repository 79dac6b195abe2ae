import { stateHash } from '../../../kit/sim/state-hash.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import { loadEach, loadKind } from '../../../loader/kind-files.ts';
import { EFFECTS_KIND } from '../client/effects-kind.ts';
import { DOGFIGHT_CONTENT, MISSION_KIND } from '../client/kinds.ts';
import { MODELS_KIND } from '../client/models/models-kind.ts';
import type { DogfightContent } from '../client/session/content.ts';
import { AIRCRAFT_KIND } from '../rules/flight/aircraft-kind.ts';
import type { Theatre } from '../rules/missions/mission.ts';
import { RULEBOOK_KIND } from '../rules/missions/rulebook.ts';
import type { MissionPlan } from '../rules/missions/schema.ts';

export { DOGFIGHT_CONTENT };

/** All that the rules read. */
export interface Campaign extends Pick<Theatre, 'rulebook' | 'types'> {
  missions: MissionPlan[];
}

export function loadCampaign(folder = contentPath('dogfight')): Campaign {
  return {
    rulebook: loadKind(RULEBOOK_KIND, folder),
    types: loadKind(AIRCRAFT_KIND, folder).aircraft,
    missions: loadEach(MISSION_KIND, folder).sort((a, b) => a.order - b.order),
  };
}

export function loadPageContent(
  { types, missions }: Campaign,
  folder = contentPath('dogfight'),
): DogfightContent {
  const briefings = missions.map(({ id, objectives, limitMinutes, spares, killsToWin }) => ({
    id,
    limitMinutes,
    spares,
    killsToWin,
    objectives: objectives
      .filter(({ from }) => !from)
      .map((objective) => ({ id: objective.id, isBonus: objective.bonus })),
  }));
  return {
    aircraft: types,
    briefings,
    models: loadKind(MODELS_KIND, folder),
    effects: loadKind(EFFECTS_KIND, folder),
  };
}

/** One mission, and the hash of all that it is flown from. */
export function missionOf({ rulebook, types, missions }: Campaign, id: string) {
  const content = { rulebook, types, plan: missions.find((plan) => plan.id === id)! };
  return { content, contentHash: stateHash(JSON.stringify(content)) };
}
