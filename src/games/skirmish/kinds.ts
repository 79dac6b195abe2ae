import type { GameContent } from '../../loader/content-kind.ts';
import { EFFECTS_KIND, LOOKS_KIND } from './client/look-kinds.ts';
import { RULE_KINDS } from './rules/kinds.ts';

export const SKIRMISH_CONTENT: GameContent = {
  id: 'skirmish',
  title: 'Skirmish',
  kinds: [...RULE_KINDS, LOOKS_KIND, EFFECTS_KIND],
};
