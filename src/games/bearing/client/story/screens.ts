import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Script } from '../../rules/story/state.ts';
import type { Meeting, Page } from './speech.ts';

export type StoryScreen =
  | { name: 'notebook' }
  /** Until the server has answered, there is no meeting. The first page is the one on show. */
  | { name: 'talking'; guide: SeenGuide; meeting?: Meeting; pages?: Page[] }
  | { name: 'set-piece' }
  | { name: 'epilogue'; script: Script };

export const STORY_SCREENS = {
  notebook: { pauses: true },
  talking: { pauses: true },
  'set-piece': { pauses: true },
  epilogue: { pauses: true },
} as const;
