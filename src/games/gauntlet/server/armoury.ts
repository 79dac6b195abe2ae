import { contentPath } from '../../../loader/content-folder.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import type { Armoury } from '../rules/parts/armoury.ts';
import { armouryFrom } from '../rules/parts/kinds.ts';

export const loadArmoury = (folder = contentPath('gauntlet')): Armoury =>
  armouryFrom((kind) => loadKind(kind, folder));
