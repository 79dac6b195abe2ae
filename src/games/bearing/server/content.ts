import { analyseTriggers } from '../../../kit/triggers/index.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import type { ContentKind, GameContent } from '../../../loader/content-kind.ts';
import { loadKind } from '../../../loader/kind-files.ts';
import type { Rulebook } from '../rules/play.ts';
import { STORY_SCHEMA, type StoryBook } from '../rules/story/book.ts';
import { triggersOf, vocabularyOf } from '../rules/story/plot.ts';
import { TUNINGS, type Tuning } from '../rules/tuning.ts';
import { loadStory, STORY_KIND } from './story-content.ts';

const TUNING_KINDS = Object.entries(TUNINGS).map(([name, schema]): ContentKind => ({
  name,
  about: schema.description ?? `The figures for ${name}.`,
  files: `tuning/${name}.yaml`,
  schema,
}));

const STORY_KIND: ContentKind<StoryBook> = {
  name: 'story',
  about: 'The tasks, the cast and the conversations.',
  files: 'story/*.yaml',
  schema: STORY_SCHEMA,
  check(book, checker) {
    // After the content's own triggers come two for each task, whose faults are the task's.
    const tasks = book.chapters.flatMap((chapter, c) =>
      chapter.tasks.map((_, t) => ['chapters', c, 'tasks', t]),
    );
    const findings = analyseTriggers(triggersOf(book), vocabularyOf(book)).map((finding) => {
      const task = tasks[Math.floor((Number(finding.path[1]) - book.triggers.length) / 2)];
      return task ? { ...finding, path: task } : finding;
    });
    checker.report(findings);
  },
};

export const BEARING_CONTENT: GameContent = {
  id: 'bearing',
  title: 'Bearing',
  kinds: [...TUNING_KINDS, STORY_KIND],
  openMessages: ['job'],
};

export function loadRulebook(folder = contentPath('bearing')): Rulebook {
  const tuning = Object.fromEntries(
    TUNING_KINDS.map((kind) => [kind.name, loadKind(kind, folder)]),
  ) as Tuning;
  return { tuning, story: loadStory(folder) };
}
