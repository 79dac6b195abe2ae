import type { Position, Station } from '../layer.ts';
import type { View } from '../views/state.ts';

export const GUIDE_SETTINGS = ['camp', 'town', 'village', 'coast', 'summit', 'fields', 'forest'] as const;
export type GuideSetting = (typeof GUIDE_SETTINGS)[number];

/** What a player who is near may know of a Guide. */
export interface SeenGuide extends Station {
  id: number;
  /** Names their messages, `guide.CHARACTER`. */
  character: string;
  /** Seeds their face and clothes. */
  look: number;
  setting: GuideSetting;
  /** Where their chair is hidden, while it is there and the player is near enough to see it. */
  chair?: Station;
}

/** A circle that holds a Guide, off its centre, and a view from near them. */
export interface Hint {
  x: number;
  y: number;
  radiusM: number;
  photo: View;
}

export interface Guide extends SeenGuide {
  /** The nearest named place, or '' if the land has none. */
  place: string;
  /** The Guides that meeting this one gives hints for. */
  neighbours: number[];
  chair: Station;
  hint: Hint;
}

/** What speaking to a Guide brought about. */
export interface Meeting {
  isFirst: boolean;
  /** The Guides for whom it gave new hints. */
  hinted: number[];
  /** `returned` if it was handed over just now, `seated` if before; `wrong` if the player holds another's. */
  chair: 'missing' | 'wrong' | 'returned' | 'seated';
}

export type GuidesHappening =
  | { type: 'met-guide'; guide: number; isFirst: boolean }
  | { type: 'hinted'; guides: number[] }
  | { type: 'chair-found'; guide: number }
  | { type: 'chair-left'; guide: number }
  | { type: 'chair-returned'; guide: number };

export interface GuidesProgress {
  guidesMet: number[];
  /** Those who have been met, by id, as the map shows them. */
  guidePosts: Record<number, Position & { character: string }>;
  /** For those who have been hinted at and not yet met, by id. */
  hints: Record<number, Hint>;
  /** The Guide whose chair the player holds. */
  chairInHand: number | null;
  guidesSeated: number[];
}

export function newGuidesProgress(): GuidesProgress {
  return { guidesMet: [], guidePosts: {}, hints: {}, chairInHand: null, guidesSeated: [] };
}
