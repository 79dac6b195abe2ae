/** The kinds of content that the rules read. */
import type { ContentKind } from '../../../loader/content-kind.ts';
import { MAP_KIND } from './field/map.ts';
import { RULEBOOK, type Rulebook } from './rulebook.ts';
import { checkScenario } from './scenario/check.ts';
import { SCENARIO_PLAN, type ScenarioPlan } from './scenario/schema.ts';
import { TABLE_KINDS } from './table-kinds.ts';

export const RULEBOOK_KIND: ContentKind<Rulebook> = {
  name: 'rulebook',
  about: 'The figures that hold in every scenario.',
  files: 'rulebook.yaml',
  schema: RULEBOOK,
};

export const SCENARIO_KIND: ContentKind<ScenarioPlan> = {
  name: 'scenario',
  about: 'One scenario: its teams, regions, spawners, named units and triggers.',
  files: 'scenarios/*.yaml',
  areFilesApart: true,
  schema: SCENARIO_PLAN,
  ownsMessages: ['skirmish.story', 'skirmish.objectives'],
  check: checkScenario,
};

export const RULE_KINDS: ContentKind[] = [
  ...Object.values(TABLE_KINDS),
  RULEBOOK_KIND,
  MAP_KIND,
  SCENARIO_KIND,
];
