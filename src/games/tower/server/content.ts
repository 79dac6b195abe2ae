import { stateHash } from '../../../kit/sim/state-hash.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import { SCRIPTS } from '../../../loader/script-kind.ts';
import type { TowerContent } from '../rules/content.ts';
import { EPISODE_KIND, RULEBOOK_KIND } from '../rules/kinds.ts';
import { PROPS_KIND } from '../rules/props.ts';

export function loadTower(folder = contentPath('tower')): TowerContent {
  return {
    plan: loadKind(EPISODE_KIND, folder),
    rulebook: loadKind(RULEBOOK_KIND, folder),
    props: loadKind(PROPS_KIND, folder),
    scripts: loadKind(SCRIPTS, folder),
  };
}

export const contentHashOf = (content: TowerContent): string => stateHash(JSON.stringify(content));
