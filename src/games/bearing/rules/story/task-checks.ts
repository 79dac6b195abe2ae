/** Checks that the story's tasks, in their order, can be done and do not grow dull. */
import type { Checker, Path } from '../../../../loader/content-kind.ts';
import { beatsOf, type StoryBook, type Wanted } from './book.ts';
import type { Unlock } from '../unlocks.ts';

const MOST_RUNNING = 2;
/** The goals that a land may have no room for, in the groups in which they go. */
const MAY_BE_SKIPPED: Record<string, Wanted['kind'][]> = {
  '': [],
  ' on a land with no roads': ['truck', 'ride'],
  ' on a land with no roads, power or landmarks': ['truck', 'ride', 'power', 'tower', 'survey'],
};

function unlocksFor(goal: { kind: string; handset?: string; hazard?: string | null }): Unlock[] {
  if (goal.kind === 'truck') return ['horn'];
  if (goal.kind === 'power') return ['toolkit'];
  const { handset = 'map', hazard } = goal;
  return [
    ...(handset === 'map' ? [] : [handset as Unlock]),
    ...(hazard ? [hazard === 'guard' ? ('guards' as const) : ('pylons' as const)] : []),
  ];
}

export function checkTasks(book: StoryBook, checker: Checker): void {
  const tasks = book.chapters.flatMap((chapter, c) =>
    chapter.tasks.map((task, t) => ({ ...task, path: ['chapters', c, 'tasks', t] as Path })),
  );
  const unlocked = new Set<Unlock>();
  for (const [i, { id, goal, scene, do: actions = [], path }] of tasks.entries()) {
    const before = tasks.slice(0, i).map((task) => task.goal);
    const fault = (cause: string) => checker.fault(path, `The task "${id}" ${cause}.`);
    for (const line of ['title', 'text', ...(goal.kind === 'errand' ? ['retry'] : [])])
      checker.needMessage(path, `task.${id}.${line}`);
    for (const unlock of unlocksFor(goal))
      if (!unlocked.has(unlock)) fault(`needs "${unlock}", which no earlier task unlocks`);
    for (const action of actions) if ('unlock' in action) unlocked.add(action.unlock);
    if (goal.kind === 'tower' && !before.some(({ kind }) => kind === 'power'))
      fault('comes before any power is repaired');
    if (goal.kind === 'errand' && !('role' in (before.at(-1) ?? {})))
      fault('must follow a task with a Guide');
    if (
      goal.kind === 'ride' &&
      ![goal.from, goal.truck].every((truck) =>
        before.some((it) => it.kind === 'truck' && it.truck === truck),
      )
    )
      fault('rides between trucks that no earlier tasks repair');
    const asks = (question: string) =>
      beatsOf(book, scene ?? '').some((it) => 'ask' in it && it.ask === question && it.remember);
    if (goal.kind === 'talk' && goal.until && !asks(goal.until))
      fault(`waits for "${goal.until}", which is no remembered question of its scene`);
  }
  if (!tasks.at(-1)!.do?.some((action) => 'end' in action))
    checker.fault(tasks.at(-1)!.path, 'The last task must end the story.');

  for (const [where, skipped] of Object.entries(MAY_BE_SKIPPED)) {
    const left = tasks.filter(({ goal }) => !skipped.includes(goal.kind));
    const dull = left.filter(
      ({ goal }, i) =>
        i >= MOST_RUNNING && left.slice(i - MOST_RUNNING, i).every((it) => it.goal.kind === goal.kind),
    );
    for (const { id, goal, path } of dull)
      checker.fault(path, `The task "${id}" is the third "${goal.kind}" running${where}.`);
    if (dull.length > 0) break;
  }
}
