import type { GamePage } from '../../../stage/net/game-page.ts';
import type { Say } from '../../../loader/messages.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Outfit } from './outfit.ts';
import type { RoadCrew } from './road-crew.ts';
import type { Session } from './run/session.ts';

/** What the server publishes. */
export interface GauntletContent {
  rulebook: Rulebook;
  effects: EffectBook;
}

/** What every screen has to hand. */
export interface Desk {
  page: GamePage<GauntletContent>;
  say: Say;
  rulebook: Rulebook;
  outfit: Outfit;
  session: Session;
  crew: RoadCrew;
}
