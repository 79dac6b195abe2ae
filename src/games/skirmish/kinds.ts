import type { GameContent } from '../../loader/content-kind.ts';
import { clipsKind } from '../../mocap/play/clips-kind.ts';
import type { Moves } from '../../mocap/play/moves.ts';
import { recorderKind } from '../../mocap/record/list.ts';
import { UNIT_MOVES } from './client/figures/moves.ts';
import { EFFECTS_KIND, LOOKS_KIND, STANCES } from './client/look-kinds.ts';
import { RULE_KINDS } from './rules/kinds.ts';
import { TABLE_KINDS } from './rules/table-kinds.ts';

export const SKIRMISH_MOVES: Moves = {
  moves: UNIT_MOVES,
  longestS: 8,
  performers(valueOf) {
    const classes = valueOf(TABLE_KINDS.classes);
    return classes && [...new Set([...STANCES, ...classes.map(({ id }) => id)])];
  },
};

export const SKIRMISH_CONTENT: GameContent = {
  id: 'skirmish',
  title: 'Skirmish',
  kinds: [...RULE_KINDS, LOOKS_KIND, EFFECTS_KIND, recorderKind(SKIRMISH_MOVES)],
  binaries: [clipsKind(SKIRMISH_MOVES)],
};
