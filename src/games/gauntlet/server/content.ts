import { stateHash } from '../../../kit/sim/state-hash.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import { EFFECTS_KIND, MELEE_KIND, RUN_KIND } from '../kinds.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { loadArmoury } from './armoury.ts';
import { loadAtlas } from './atlas.ts';

export const loadEffects = (folder = contentPath('gauntlet')): EffectBook => loadKind(EFFECTS_KIND, folder);

/** It has been through JSON, so it is the same to the bit as a page's. */
export function loadRulebook(folder = contentPath('gauntlet')): Rulebook {
  const armoury = loadArmoury(folder);
  const [run, melee] = [loadKind(RUN_KIND, folder), loadKind(MELEE_KIND, folder)];
  return JSON.parse(JSON.stringify({ armoury, atlas: loadAtlas(folder, armoury), run, melee })) as Rulebook;
}

export const contentHashOf = (rulebook: Rulebook): string => stateHash(rulebook);
