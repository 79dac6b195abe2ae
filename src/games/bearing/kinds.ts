/** Bearing's kinds of content, for the server and the editor alike. */
import type { ContentKind, GameContent } from '../../loader/content-kind.ts';
import { effectsKind } from '../../stage/effects/schema.ts';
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

export const BEARING_CONTENT: GameContent = {
  id: 'bearing',
  title: 'Bearing',
  kinds: [...TUNING_KINDS, STORY_KIND, EFFECTS_KIND, LAYER_KIND],
  openMessages: ['job'],
};
