import type { Station } from '../layer.ts';

export const GUIDE_SETTINGS = ['camp', 'town', 'village', 'coast', 'summit', 'fields', 'forest'] as const;
export type GuideSetting = (typeof GUIDE_SETTINGS)[number];

/** What a player who is near may know of a Guide. */
export interface SeenGuide extends Station {
  id: number;
  /** Names their messages, `guide.CHARACTER`. */
  character: string;
  /** Seeds their face and clothes. */
  look: number;
}

export interface Guide extends SeenGuide {
  setting: GuideSetting;
  /** The nearest named place, or '' if the land has none. */
  place: string;
  /** The Guides that meeting this one gives hints for. */
  neighbours: number[];
}

export type GuidesHappening =
  | { type: 'met-guide'; guide: number; isFirst: boolean }
  | { type: 'hinted'; guides: number[] }
  | { type: 'chair-found'; guide: number }
  | { type: 'chair-returned'; guide: number };

export interface GuidesProgress {
  guidesMet: number[];
}

export function newGuidesProgress(): GuidesProgress {
  return { guidesMet: [] };
}
