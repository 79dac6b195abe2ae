/** The story's tasks as triggers: two for each, beside those that the content gives. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import {
  analyseTriggers,
  Triggers,
  type Finding,
  type Trigger,
  type Vocabulary,
} from '../../../../kit/triggers/index.ts';
import type { Unlock } from '../unlocks.ts';
import { beatsOf, tasksOf, type StoryBook, type StoryTrigger, type TaskEntry } from './book.ts';
import type { Story } from './story.ts';

interface Conditions {
  begun: string;
  near: { x: number; y: number; radiusM: number };
  achieved: TaskEntry;
}

interface Actions {
  begin: TaskEntry;
  finish: TaskEntry;
  unlock: Unlock;
  remark: string;
  stage: string;
  end: string;
}

/** The fact that stands for anything that a goal may depend on. */
export const PROGRESS = 'progress';
const VISIT_POLL_SECONDS = 0.5;

export const beginningOf = (task: string) => `${task} begins`;

export function vocabularyOf(book: StoryBook): Vocabulary<Story, Conditions, Actions> {
  const beats = Object.keys(book.scenes).flatMap((scene) => beatsOf(book, scene));
  return {
    conditions: {
      begun: { wakes: [PROGRESS], test: (task, story) => story.hasBegun(task) && 'always' },
      near: {
        pollSeconds: VISIT_POLL_SECONDS,
        test: (circle, story) => distance(circle, story.play.player.walker) <= circle.radiusM,
      },
      achieved: {
        wakes: [PROGRESS],
        pollSeconds: VISIT_POLL_SECONDS,
        test: (task, story) => story.agenda.isAchieved(task),
      },
    },
    actions: {
      begin: { run: (task, story) => story.agenda.begin(task) },
      finish: { run: (task, story) => story.agenda.finish(task) },
      unlock: { run: (unlock, story) => story.play.unlock(unlock) },
      remark: { run: (scene, story) => story.tell('remark', scene) },
      stage: { run: (scene, story) => story.tell('set-piece', scene) },
      end: { run: (scene, story) => story.end(scene) },
    },
    variables: beats.flatMap((beat) => ('ask' in beat && beat.remember ? [beat.ask] : [])),
  };
}

/** The content's own triggers come first, so that their places in the list are as in its files. */
export function triggersOf(book: StoryBook): { triggers: Trigger<Conditions, Actions>[] } {
  const tasks = tasksOf(book).flatMap((task, i, all): Trigger<Conditions, Actions>[] => [
    { id: beginningOf(task.id), needs: i > 0 ? [all[i - 1].id] : [], do: [{ begin: task }] },
    {
      id: task.id,
      needs: [beginningOf(task.id)],
      when: { achieved: task },
      do: [{ finish: task }, ...(task.do ?? [])],
      goal: i === all.length - 1,
    },
  ]);
  return { triggers: [...book.triggers, ...tasks] };
}

/** What is wrong with triggers that a layer adds to a story. Each path is into their own list. */
export function analyseAdded(book: StoryBook, added: StoryTrigger[]): Finding[] {
  const { triggers } = triggersOf(book);
  return analyseTriggers({ triggers: [...triggers, ...added] }, vocabularyOf(book)).flatMap((finding) => {
    const [list, index, ...within] = finding.path;
    const own = Number(index) - triggers.length;
    return own >= 0 ? { ...finding, path: [list, own, ...within] } : [];
  });
}

const plots = new WeakMap<StoryBook, Triggers<Story, Conditions, Actions>>();

export function plotOf(book: StoryBook): Triggers<Story, Conditions, Actions> {
  if (!plots.has(book)) plots.set(book, new Triggers(triggersOf(book), vocabularyOf(book)));
  return plots.get(book)!;
}
