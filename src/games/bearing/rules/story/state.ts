/** The story as its content files give it. */
export interface StoryBook {}

export interface StoryLayer {}

export type StoryHappening =
  | { type: 'task-begun'; task: string }
  | { type: 'task-done'; task: string }
  | { type: 'story-ended' };

export interface StoryProgress {
  hasEnded: boolean;
}

export function newStoryProgress(): StoryProgress {
  return { hasEnded: false };
}
