import type { ContentKind, GameContent } from '../../../loader/content-kind.ts';
import { AIRCRAFT_KIND } from '../rules/flight/aircraft-kind.ts';
import { checkMission } from '../rules/missions/check.ts';
import { RULEBOOK_KIND } from '../rules/missions/rulebook.ts';
import { MISSION, type MissionPlan } from '../rules/missions/schema.ts';
import { EFFECTS_KIND } from './effects-kind.ts';
import { MODELS_KIND } from './models/models-kind.ts';

export const MISSION_KIND: ContentKind<MissionPlan> = {
  name: 'mission',
  about: 'One mission: its flights, wings, targets, objectives and triggers.',
  files: 'missions/*.yaml',
  areFilesApart: true,
  schema: MISSION,
  check: checkMission,
};

export const DOGFIGHT_CONTENT: GameContent = {
  id: 'dogfight',
  title: 'Dogfight',
  kinds: [AIRCRAFT_KIND, RULEBOOK_KIND, MISSION_KIND, MODELS_KIND, EFFECTS_KIND],
};
