import type { Outcome } from '../../rules/actions.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';

export type StoryScreen =
  | { name: 'notebook' }
  | { name: 'talking'; guide: SeenGuide; meeting?: NonNullable<Outcome<'talk'>> };

export const STORY_SCREENS = { notebook: { pauses: true }, talking: {} } as const;
