import { contentPath } from '../../../loader/content-folder.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import { EFFECTS_KIND, TUNING_KINDS } from '../kinds.ts';
import type { Rulebook } from '../rules/play.ts';
import { STORY_KIND } from '../rules/story/kind.ts';
import type { Tuning } from '../rules/tuning.ts';

export const loadEffects = (folder = contentPath('bearing')): EffectBook => loadKind(EFFECTS_KIND, folder);

export function loadRulebook(folder = contentPath('bearing')): Rulebook {
  const tuning = Object.fromEntries(
    TUNING_KINDS.map((kind) => [kind.name, loadKind(kind, folder)]),
  ) as Tuning;
  return { tuning, story: loadKind(STORY_KIND, folder) };
}
