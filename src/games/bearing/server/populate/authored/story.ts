/** The story keeps its cast. Only what named a removed thing, or lay on the way to a moved one, is done again. */
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { withId } from '../../../rules/ids.ts';
import { lockOn } from '../../../rules/jobs/offers.ts';
import type { BearingLayer, Position } from '../../../rules/layer.ts';
import { isSpecialJob, tasksOf, type TaskEntry } from '../../../rules/story/book.ts';
import type { CastTask, Goal, StoryLayer } from '../../../rules/story/state.ts';
import type { Unlock } from '../../../rules/unlocks.ts';
import { giveTerms } from '../job-terms.ts';
import { least } from '../story/itinerary.ts';
import { pointBetween, Wayside } from '../story/stakes.ts';
import { sketchFrom } from '../story/survey-sketch.ts';
import type { Authoring } from './authoring.ts';
import { termsOf } from './jobs.ts';

const ERRAND_METRES_A_SECOND = 3;

/** `plain` is the layer as populating left it. */
export function mendStory(authoring: Authoring, plain: BearingLayer): void {
  const { plan, wishes, notes } = authoring;
  const { layer } = plan;
  const tasks = tasksOf(plan.rulebook.story);
  const unlocked: Unlock[] = [];
  for (const task of tasks) {
    const cast = layer.story.tasks[task.id];
    const goal = cast && goalNow(authoring, plain, task, cast.goal);
    if (goal) cast.goal = goal;
    else if (cast) {
      delete layer.story.tasks[task.id];
      notes.add(`The task "${task.id}" is skipped, since nothing is left for it.`);
    }
    if (goal?.kind === 'job' && lockOn(withId(layer.jobs, goal.job)!, unlocked, 0))
      authoring.attempt(() =>
        withId(wishes.jobs, goal.job)!.refuse(
          `The task "${task.id}" needs it before these terms would let it open.`,
        ),
      );
    for (const action of task.do ?? []) if ('unlock' in action) unlocked.push(action.unlock);
  }

  let wayside: Wayside | undefined;
  let [from, oldFrom]: Position[] = [layer.camp, plain.camp];
  for (const { id, chapter } of tasks.filter((task) => task.id in layer.story.tasks)) {
    const [cast, old] = [layer.story.tasks[id], plain.story.tasks[id]];
    const [at, oldAt] = [placeOf(cast.goal, layer), placeOf(old.goal, plain)];
    if (cast.sketches && distance(at, oldAt) > 0) cast.sketches = sketchFrom(plan.solids, at) ?? [];
    mendErrand(cast, layer, plain, oldAt);
    if (cast.goal.kind !== 'ride' && distance(from, oldFrom) + distance(at, oldAt) > 0) {
      const isLonger = distance(from, at) > distance(oldFrom, oldAt);
      wayside ??= new Wayside(plan);
      moveStakes(layer.story, cast, chapter, isLonger ? wayside.along(from, at) : [], (share) =>
        wayside!.clearingNear(pointBetween(from, at, share)),
      );
    }
    [from, oldFrom] = [at, oldAt];
  }
}

function goalNow(authoring: Authoring, plain: BearingLayer, task: TaskEntry, goal: Goal): Goal | undefined {
  const { layer } = authoring.plan;
  const { trucks } = layer.transport;
  if (goal.kind === 'ride')
    return withId(trucks, goal.from)?.neighbours.includes(goal.truck) ? goal : undefined;
  if (goal.kind === 'truck') {
    const truck =
      withId(trucks, goal.truck) ?? least(trucks.slice(2), (it) => distance(it, placeOf(goal, plain)));
    return truck && { ...goal, truck: truck.id };
  }
  if (goal.kind === 'job') {
    const job = withId(layer.jobs, goal.job) ?? jobInStead(authoring, plain, task, goal);
    return job && { ...goal, guide: job.guide, job: job.id };
  }
  if (!('guide' in goal)) return goal;
  const guide = standIn(goal.guide, layer, plain).id;
  if (guide !== goal.guide)
    authoring.notes.add(`Guide ${guide} stands in for Guide ${goal.guide} in the story.`);
  return { ...goal, guide };
}

function standIn(id: number, { guides }: BearingLayer, plain: BearingLayer) {
  return withId(guides, id) ?? least(guides.slice(1), (guide) => distance(guide, withId(plain.guides, id)!))!;
}

/** The nearest job that is not spoken for. A task that teaches something may take one from a task that does not. */
function jobInStead(
  authoring: Authoring,
  plain: BearingLayer,
  task: TaskEntry,
  goal: Extract<Goal, { kind: 'job' }>,
) {
  const { plan, wishes, notes } = authoring;
  const { jobs, guides, story } = plan.layer;
  const holderOf = (id: number) =>
    tasksOf(plan.rulebook.story).find((other) => {
      const its = story.tasks[other.id]?.goal;
      return its?.kind === 'job' && its.job === id;
    });
  const open = jobs.filter(({ id }) => id > 0 && !withId(wishes.jobs, id));
  const free = open.filter(({ id }) => !holderOf(id));
  const spare = open.filter(
    ({ id }) => isSpecialJob(task.goal) && !isSpecialJob(holderOf(id)?.goal ?? task.goal),
  );
  const job = least(free.length > 0 ? free : spare, (it) =>
    distance(withId(guides, it.guide)!, placeOf(goal, plain)),
  );
  if (!job) return undefined;
  const holder = holderOf(job.id);
  if (holder) delete story.tasks[holder.id];
  giveTerms(plan, job, termsOf(withId(plain.jobs, goal.job)!));
  authoring.changedJobs.add(job.id);
  notes.add(`Job ${job.id} takes the terms of job ${goal.job}, and its part in the story.`);
  return job;
}

/** The flags keep their ids, and with them the diary's pages. A leg with more `places` than flags gets new ones. */
function moveStakes(
  { stakes }: StoryLayer,
  cast: CastTask,
  chapter: string,
  places: Position[],
  placeAt: (share: number) => Position | undefined,
): void {
  const count = cast.stakes.length;
  for (const [i, id] of cast.stakes.entries())
    Object.assign(stakes[id], places.length >= count ? places[i] : placeAt((i + 1) / (count + 1)));
  for (const { x, y, z } of places.slice(count)) {
    cast.stakes.push(stakes.length);
    stakes.push({ id: stakes.length, x, y, z, chapter, holdsPage: false });
  }
}

function mendErrand(cast: CastTask, layer: BearingLayer, plain: BearingLayer, oldAt: Position): void {
  const { errand, goal } = cast;
  if (!errand) return;
  const sender = standIn(errand.from, layer, plain);
  const furtherM =
    distance(sender, placeOf(goal, layer)) - distance(withId(plain.guides, errand.from)!, oldAt);
  cast.errand = { from: sender.id, seconds: errand.seconds + Math.round(furtherM / ERRAND_METRES_A_SECOND) };
  if ('guide' in goal && goal.guide === sender.id) delete cast.errand;
}

/** Where a goal leaves the player. */
function placeOf(goal: Goal, { guides, transport, power }: BearingLayer): Position {
  if ('guide' in goal) return withId(guides, goal.guide)!;
  if ('truck' in goal) return withId(transport.trucks, goal.truck)!;
  return 'source' in goal ? power.sources[goal.source] : goal.circle;
}
