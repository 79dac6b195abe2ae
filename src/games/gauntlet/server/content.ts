import { stateHash } from '../../../kit/sim/state-hash.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import type { ContentKind, GameContent } from '../../../loader/content-kind.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import { effectsKind, type EffectBook } from '../../../stage/effects/schema.ts';
import { LEVEL_KINDS } from '../rules/levels/kinds.ts';
import { meleeTuningSchema, type MeleeTuning } from '../rules/melee/tuning.ts';
import { MACHINE_KINDS } from '../rules/parts/kinds.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { runTuningSchema, type RunTuning } from '../rules/run/tuning.ts';
import { loadArmoury } from './armoury.ts';
import { loadAtlas } from './atlas.ts';

const RUN_KIND: ContentKind<RunTuning> = {
  name: 'run',
  about: 'The figures of a run: repairs, experience, score and tokens.',
  files: 'tuning/run.yaml',
  schema: runTuningSchema,
};

const MELEE_KIND: ContentKind<MeleeTuning> = {
  name: 'melee',
  about: 'The figures of a melee.',
  files: 'tuning/melee.yaml',
  schema: meleeTuningSchema,
  check({ budgets, mostBudget }, checker) {
    budgets.forEach((budget, index) => {
      if (budget > mostBudget)
        checker.fault(['budgets', index], `It is more than mostBudget, ${mostBudget}.`);
    });
  },
};

const EFFECTS_KIND = effectsKind();

export const GAUNTLET_CONTENT: GameContent = {
  id: 'gauntlet',
  title: 'Gauntlet',
  kinds: [...MACHINE_KINDS, ...LEVEL_KINDS, RUN_KIND, MELEE_KIND, EFFECTS_KIND],
};

export const loadEffects = (): EffectBook => loadKind(EFFECTS_KIND, contentPath('gauntlet'));

/** It has been through JSON, so it is the same to the bit as a page's. */
export function loadRulebook(folder = contentPath('gauntlet')): Rulebook {
  const armoury = loadArmoury(folder);
  const [run, melee] = [loadKind(RUN_KIND, folder), loadKind(MELEE_KIND, folder)];
  return JSON.parse(JSON.stringify({ armoury, atlas: loadAtlas(folder, armoury), run, melee })) as Rulebook;
}

export const contentHashOf = (rulebook: Rulebook): string => stateHash(rulebook);
