import type { ClipAssets } from '../../../../mocap/play/moves.ts';
import type { EffectBook } from '../../../../stage/effects/schema.ts';
import type { BattleMap } from '../../rules/field/map.ts';
import type { Tables } from '../../rules/tables.ts';
import { LOOK, type Look, type Looks } from '../look-kinds.ts';

/** The page's `content`. */
export interface SkirmishContent {
  tables: Tables;
  looks: Looks;
  effects: EffectBook;
  clips: ClipAssets;
  maps: BattleMap[];
  scenarios: { id: string; map: string }[];
}

const SWORDSMAN = LOOK.parse({ head: 'helm', right: 'sword', left: 'buckler' });

export const lookOf = ({ looks }: Pick<SkirmishContent, 'looks'>, id: string): Look => looks[id] ?? SWORDSMAN;

export function mapOf({ maps, scenarios }: SkirmishContent, scenario: string): BattleMap {
  const { map } = scenarios.find(({ id }) => id === scenario)!;
  return maps.find(({ id }) => id === map)!;
}
