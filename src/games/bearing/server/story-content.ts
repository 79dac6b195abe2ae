import type { ContentKind } from '../../../loader/content-kind.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import { STORY_SCHEMA, type StoryBook } from '../rules/story/book.ts';

const STORY_KIND: ContentKind<StoryBook> = {
  name: 'story',
  about: 'The tasks, the cast and the conversations.',
  files: 'story/*.yaml',
  schema: STORY_SCHEMA,
};

export function loadStory(folder: string): StoryBook {
  return loadKind(STORY_KIND, folder);
}
