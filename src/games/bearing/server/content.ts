import { contentPath } from '../../../loader/content-folder.ts';
import type { ContentKind, GameContent } from '../../../loader/content-kind.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import { effectsKind, type EffectBook } from '../../../stage/effects/schema.ts';
import type { Rulebook } from '../rules/play.ts';
import { TUNINGS, type Tuning } from '../rules/tuning.ts';
import { LAYER_KIND } from './populate/authored/schema.ts';
import { loadStory, STORY_KIND } from './story-content.ts';

const TUNING_KINDS = Object.entries(TUNINGS).map(([name, schema]): ContentKind => ({
  name,
  about: schema.description ?? `The figures for ${name}.`,
  files: `tuning/${name}.yaml`,
  schema,
}));

const EFFECTS_KIND = effectsKind();

export const loadEffects = (): EffectBook => loadKind(EFFECTS_KIND, contentPath('bearing'));

export const BEARING_CONTENT: GameContent = {
  id: 'bearing',
  title: 'Bearing',
  kinds: [...TUNING_KINDS, STORY_KIND, EFFECTS_KIND, LAYER_KIND],
  openMessages: ['job'],
};

export function loadRulebook(folder = contentPath('bearing')): Rulebook {
  const tuning = Object.fromEntries(
    TUNING_KINDS.map((kind) => [kind.name, loadKind(kind, folder)]),
  ) as Tuning;
  return { tuning, story: loadStory(folder) };
}
