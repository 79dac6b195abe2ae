import type { StoryBook } from '../rules/story/state.ts';

export function loadStory(_folder: string): StoryBook {
  return {};
}
