import { contentPath } from '../../../loader/content-folder.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import { atlasFrom } from '../rules/levels/kinds.ts';
import type { Atlas } from '../rules/levels/schema.ts';
import { loadArmoury } from './armoury.ts';

export const loadAtlas = (folder = contentPath('gauntlet'), armoury = loadArmoury(folder)): Atlas =>
  atlasFrom((kind) => loadKind(kind, folder), armoury);
