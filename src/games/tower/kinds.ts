import type { GameContent } from '../../loader/content-kind.ts';
import { SCRIPTS } from '../../loader/script-kind.ts';
import { effectsKind } from '../../stage/effects/schema.ts';
import { EPISODE_KIND, RULEBOOK_KIND } from './rules/kinds.ts';
import { LOOKS_KIND } from './rules/looks.ts';
import { PROPS_KIND } from './rules/props.ts';

export const TOWER_CONTENT: GameContent = {
  id: 'tower',
  title: 'Tower',
  kinds: [EPISODE_KIND, RULEBOOK_KIND, PROPS_KIND, LOOKS_KIND, SCRIPTS, effectsKind()],
};
