import { analyseTriggers } from '../../../../kit/triggers/index.ts';
import type { Checker, ContentKind, Path } from '../../../../loader/content-kind.ts';
import { beatsOf, SKIPPED, STORY_SCHEMA, tasksOf, type StoryBook } from './book.ts';
import { triggersOf, vocabularyOf } from './plot.ts';
import { checkTasks } from './task-checks.ts';

const CHARACTER_LINES = ['name', 'post', 'hello', 'again', 'duty'];

export const STORY_KIND: ContentKind<StoryBook> = {
  name: 'story',
  about: 'The tasks, the cast and the conversations.',
  files: 'story/*.yaml',
  schema: STORY_SCHEMA,
  ownsMessages: ['chapter', 'task', 'scene', 'guide', 'diary', 'oddment'],
  check(book, checker) {
    checkCast(book, checker);
    checkScenes(book, checker);
    checkTins(book, checker);
    checkTasks(book, checker);
    checkTriggers(book, checker);
  },
};

function checkCast({ roles, extras }: StoryBook, checker: Checker): void {
  const needLines = (path: Path, character: string) => {
    for (const line of CHARACTER_LINES) checker.needMessage(path, `guide.${character}.${line}`);
  };
  for (const [role, { isExtra }] of Object.entries(roles)) if (!isExtra) needLines(['roles', role], role);
  for (const [setting, characters] of Object.entries(extras)) {
    for (const [i, character] of characters.entries()) {
      needLines(['extras', setting, i], character);
      if (roles[character] && !roles[character].isExtra)
        checker.fault(['extras', setting, i], `"${character}" has a role, so cannot be an extra too.`);
    }
  }
}

function checkScenes(book: StoryBook, checker: Checker): void {
  const remembered = new Map(tasksOf(book).map(({ id }) => [id, [SKIPPED]]));
  const beats = Object.keys(book.scenes).flatMap((scene) =>
    beatsOf(book, scene).map((beat, i) => ({ scene, beat, path: ['scenes', scene, i] })),
  );
  for (const { scene, beat, path } of beats) {
    if (beat.by) checker.needMessage(path, `guide.${beat.by}.name`);
    const lines =
      'say' in beat
        ? [beat.say]
        : ['ask', ...beat.replies.flatMap((reply) => [`${reply}.reply`, `${reply}.answer`])].map(
            (line) => `${beat.ask}.${line}`,
          );
    for (const line of lines) checker.needMessage(path, `scene.${scene}.${line}`);
    if (!('ask' in beat) || !beat.remember) continue;
    if (remembered.has(beat.ask))
      checker.fault(path, `A task or another remembered question is called "${beat.ask}".`);
    remembered.set(beat.ask, beat.replies);
  }
  for (const { beat, path } of beats) {
    for (const [question, reply] of Object.entries({ ...beat.if, ...beat.unless })) {
      if (!remembered.get(question)?.includes(reply))
        checker.fault(path, `No remembered question "${question}" has the reply "${reply}".`);
    }
  }
}

function checkTins({ chapters, oddments }: StoryBook, checker: Checker): void {
  for (const [i, { id, pages }] of chapters.entries())
    for (let page = 1; page <= pages; page++)
      checker.needMessage(['chapters', i, 'pages'], `diary.${id}.${page}`);
  for (let n = 1; n <= oddments; n++) checker.needMessage(['oddments'], `oddment.${n}`);
}

/** After the content's own triggers come two for each task, whose faults are the task's. */
function checkTriggers(book: StoryBook, checker: Checker): void {
  const tasks = book.chapters.flatMap((chapter, c) =>
    chapter.tasks.map((_, t) => ['chapters', c, 'tasks', t]),
  );
  const findings = analyseTriggers(triggersOf(book), vocabularyOf(book)).map((finding) => {
    const task = tasks[Math.floor((Number(finding.path[1]) - book.triggers.length) / 2)];
    return task ? { ...finding, path: task } : finding;
  });
  checker.report(findings);
}
