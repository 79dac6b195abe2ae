/** Gauntlet's kinds of content, for the server and the editor alike. */
import type { ContentKind, GameContent } from '../../loader/content-kind.ts';
import { effectsKind } from '../../stage/effects/schema.ts';
import { LEVEL_KINDS } from './rules/levels/kinds.ts';
import { meleeTuningSchema, type MeleeTuning } from './rules/melee/tuning.ts';
import { MACHINE_KINDS } from './rules/parts/kinds.ts';
import { runTuningSchema, type RunTuning } from './rules/run/tuning.ts';

export const RUN_KIND: ContentKind<RunTuning> = {
  name: 'run',
  about: 'The figures of a run: repairs, experience, score and tokens.',
  files: 'tuning/run.yaml',
  schema: runTuningSchema,
};

export const MELEE_KIND: ContentKind<MeleeTuning> = {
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

export const EFFECTS_KIND = effectsKind();

export const GAUNTLET_CONTENT: GameContent = {
  id: 'gauntlet',
  title: 'Gauntlet',
  kinds: [...MACHINE_KINDS, ...LEVEL_KINDS, RUN_KIND, MELEE_KIND, EFFECTS_KIND],
};
