/** Bearing's kinds of content, for the server and the editor alike. */
import type { ContentKind, GameContent } from '../../loader/content-kind.ts';
import { clipsKind } from '../../mocap/play/clips-kind.ts';
import type { Moves } from '../../mocap/play/moves.ts';
import { recorderKind } from '../../mocap/record/list.ts';
import { effectsKind } from '../../stage/effects/schema.ts';
import { GUIDE_MOVES } from './client/guides/moves.ts';
import { LAYER_KIND } from './rules/authored.ts';
import { STORY_KIND } from './rules/story/kind.ts';
import { TUNINGS } from './rules/tuning.ts';

export const TUNING_KINDS = Object.entries(TUNINGS).map(([name, schema]): ContentKind => ({
  name,
  about: schema.description ?? `The figures for ${name}.`,
  files: `tuning/${name}.yaml`,
  schema,
}));

export const EFFECTS_KIND = effectsKind();

export const BEARING_MOVES: Moves = {
  moves: GUIDE_MOVES,
  longestS: 120,
  performers(valueOf) {
    const story = valueOf(STORY_KIND);
    if (!story) return undefined;
    const roles = Object.entries(story.roles).flatMap(([role, { isExtra }]) => (isExtra ? [] : role));
    return [...roles, ...Object.values(story.extras).flat()];
  },
};

export const BEARING_CONTENT: GameContent = {
  id: 'bearing',
  title: 'Bearing',
  kinds: [...TUNING_KINDS, STORY_KIND, EFFECTS_KIND, LAYER_KIND, recorderKind(BEARING_MOVES)],
  binaries: [clipsKind(BEARING_MOVES)],
  openMessages: ['job'],
};
