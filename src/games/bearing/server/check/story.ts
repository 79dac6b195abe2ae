import { Reachable } from '../../../../world/ground/reachable.ts';
import { FIRST_AUTHORED_ID, withId } from '../../rules/ids.ts';
import { lockOn } from '../../rules/jobs/offers.ts';
import type { Position } from '../../rules/layer.ts';
import type { Setting } from '../../rules/play.ts';
import { isSpecialJob, tasksOf, type Wanted } from '../../rules/story/book.ts';
import type { Goal } from '../../rules/story/state.ts';
import type { Unlock } from '../../rules/unlocks.ts';
import { WAY_OUT_M } from '../populate/story/stakes.ts';

const MOST_OFF_GROUND_M = 1;

/** Goes through the story as it was cast, with what the player will have unlocked by each task. */
export function checkStory(setting: Setting): string[] {
  const { story, layer } = setting;
  const unlocked: Unlock[] = [];
  const faults: string[] = [];
  const tasks = tasksOf(story);
  // A land with fewer jobs than these tasks need can be played, but must go without some.
  const hasJobsEnough = layer.jobs.length > tasks.filter(({ goal }) => isSpecialJob(goal)).length;
  const isNeeded = (goal: Wanted) => goal.kind === 'talk' || (hasJobsEnough && isSpecialJob(goal));
  for (const { id, goal: wanted, do: actions = [] } of tasks) {
    const cast = layer.story.tasks[id];
    const fault = cast ? faultIn(setting, cast.goal, unlocked) : isNeeded(wanted) && 'was never cast';
    if (fault) faults.push(`The task "${id}" ${fault}.`);
    for (const action of actions) if ('unlock' in action) unlocked.push(action.unlock);
  }
  for (const stake of layer.story.stakes)
    if (!isOpen(setting, stake)) faults.push(`The flag at ${placeOf(stake)} cannot be walked to.`);
  const characters = new Set([...Object.keys(story.roles), ...Object.values(story.extras).flat()]);
  for (const { id, character } of layer.guides)
    if (!characters.delete(character) && id < FIRST_AUTHORED_ID)
      faults.push(`Guide ${id} has no character of their own.`);
  return faults;
}

function faultIn(setting: Setting, goal: Goal, unlocked: Unlock[]): string | undefined {
  const { guides, jobs, transport, power } = setting.layer;
  if ('guide' in goal && !withId(guides, goal.guide)) return 'names a Guide who is not there';
  if ('truck' in goal && !withId(transport.trucks, goal.truck)) return 'names a truck that is not there';
  if ('source' in goal && !power.sources[goal.source]) return 'names a source of power that is not there';
  if (goal.kind === 'job' && withId(jobs, goal.job)?.guide !== goal.guide)
    return 'names a job that its Guide does not have';
  if (goal.kind === 'job' && lockOn(withId(jobs, goal.job)!, unlocked, 0))
    return 'names a job that is still locked';
  if (goal.kind === 'ride' && !withId(transport.trucks, goal.from)?.neighbours.includes(goal.truck))
    return 'rides between trucks that are not linked';
  if (goal.kind === 'visit' && !isOpen(setting, goal.circle))
    return `leads to ${placeOf(goal.circle)}, which cannot be walked to`;
  return undefined;
}

function isOpen({ field: { solids } }: Setting, place: Position): boolean {
  const groundZ = solids.ground.heightAt(place.x, place.y);
  if (Math.abs(groundZ - place.z) > MOST_OFF_GROUND_M || solids.ground.waterAt(place.x, place.y) > groundZ)
    return false;
  return new Reachable(solids, place, WAY_OUT_M).escapes;
}

const placeOf = ({ x, y }: Position) => `${Math.round(x)}, ${Math.round(y)}`;
