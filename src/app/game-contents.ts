import { BEARING_CONTENT } from '../games/bearing/kinds.ts';
import { DOGFIGHT_CONTENT } from '../games/dogfight/server/content.ts';
import { GAUNTLET_CONTENT } from '../games/gauntlet/kinds.ts';
import { SKIRMISH_CONTENT } from '../games/skirmish/kinds.ts';
import { TOWER_CONTENT } from '../games/tower/kinds.ts';
import type { GameContent } from '../loader/content-kind.ts';

export const GAME_CONTENTS: GameContent[] = [
  BEARING_CONTENT,
  GAUNTLET_CONTENT,
  DOGFIGHT_CONTENT,
  SKIRMISH_CONTENT,
  TOWER_CONTENT,
];
