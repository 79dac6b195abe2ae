import type { Position } from '../../../rules/layer.ts';
import { tasksOf } from '../../../rules/story/book.ts';
import type { StoryLayer } from '../../../rules/story/state.ts';
import type { Plan } from '../plan.ts';
import { Casting } from './casting.ts';
import { nameGuides } from './names.ts';
import { Wayside } from './stakes.ts';

/** Binds the story's tasks to this land, flags its routes, and names every Guide. */
export function castStory(plan: Plan): void {
  const book = plan.rulebook.story;
  const wayside = new Wayside(plan);
  const casting = new Casting(plan, wayside);
  const story: StoryLayer = (plan.layer.story = { tasks: {}, stakes: [] });
  let from: Position = plan.layer.camp;
  for (const task of tasksOf(book)) {
    const part = casting.cast(task, from);
    if (!part) continue;
    const { at, ...cast } = part;
    const places = cast.goal.kind === 'ride' ? [] : wayside.along(from, at);
    const stakes = places.map(({ x, y, z }) => {
      const id = story.stakes.length;
      story.stakes.push({ id, x, y, z, chapter: task.chapter, holdsPage: false });
      return id;
    });
    story.tasks[task.id] = { ...cast, stakes };
    from = at;
  }
  for (const { id, pages } of book.chapters) {
    const stakes = story.stakes.filter(({ chapter }) => chapter === id);
    const pagesBefore = (stake: number) => Math.ceil((stake * pages) / stakes.length);
    for (const [i, stake] of stakes.entries()) stake.holdsPage = pagesBefore(i + 1) > pagesBefore(i);
  }
  nameGuides(plan, casting.roles);
}
