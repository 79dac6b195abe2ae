import { cos, distance, sin } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { markersLeft } from '../../rules/jobs/attempt.ts';
import type { Goal, Task } from '../../rules/story/state.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { BotStuck, type Bot } from '../bot.ts';
import { fetchChair, findGuide } from '../guides/index.ts';
import { clearMarkers, takeJob } from '../jobs/index.ts';
import { climbTower, repairSource } from '../power/index.ts';
import { findTruck, ride, travelTowards } from '../transport/index.ts';
import { readStakes, talkTo } from './talk.ts';

/** A catch, a lapsed errand or a dead end each cost one try at a task. */
const MOST_TRIES = 12;
const TRIES_BEFORE_RESCUE = 3;
const BESIDE_TRUCK_M = 5;
const STEP_ASIDE_M = 25;

/** Plays task after task, from what the task list says, until the story ends. `seed` picks its replies. */
export async function playStory(bot: Bot, seed: number): Promise<void> {
  const { player } = bot.access;
  const random = new Random(seed, 'replies');
  let last = { id: '', tries: 0, cause: '' };
  while (!player.progress.hasEnded) {
    const task = player.progress.tasks.at(0);
    if (!task) throw new BotStuck('The task list is empty, but the story has not ended.');
    if (task.id !== last.id) last = { id: task.id, tries: 0, cause: '' };
    if (++last.tries > MOST_TRIES)
      throw new BotStuck(`The bot gave up on the task ${task.id}. ${last.cause}`);
    try {
      await attempt(bot, task, random, last.tries);
    } catch (error) {
      if (!(error instanceof BotStuck)) throw error;
      last.cause = error.message;
      await bot.access.act('abandonJob', null);
      await getFree(bot, random);
    }
    await bot.wait(0.5);
  }
}

async function attempt(bot: Bot, task: Task, random: Random, tries: number): Promise<void> {
  const { player } = bot.access;
  const { goal } = task;
  const isInHand = () => player.progress.tasks.at(0)?.id === task.id;
  const meet = async (id: number) => {
    const guide = await findGuide(bot, id);
    await talkTo(bot, guide, (replies) => random.pick(replies));
    return guide;
  };
  const place = placeOf(bot, goal);
  if (task.stakes.length > 0 && tries === 1) await readStakes(bot);
  else if (place && goal.kind !== 'ride') await travelTowards(bot, place);
  if (!isInHand()) return;

  switch (goal.kind) {
    case 'talk':
      await meet(goal.guide);
      return;
    case 'job': {
      if (player.progress.attempt?.job !== goal.job) {
        if (player.progress.attempt) await bot.access.act('abandonJob', null);
        if (!(await takeJob(bot, await meet(goal.guide), goal.job)))
          throw new BotStuck(`The bot was refused job ${goal.job}.`);
      }
      await clearMarkers(bot);
      if (player.progress.attempt && markersLeft(player.progress.attempt) === 0) await meet(goal.guide);
      return;
    }
    case 'chair':
      await fetchChair(bot, await findGuide(bot, goal.guide));
      await meet(goal.guide);
      return;
    case 'survey':
      if (await bot.trySurvey()) return;
      await findGuide(bot, goal.guide);
      if (isInHand()) await bot.survey();
      return;
    case 'truck':
      await findTruck(bot, goal.truck);
      return;
    case 'ride':
      await findTruck(bot, goal.from);
      await boardAt(bot, goal.from);
      await ride(bot, goal.truck);
      return;
    case 'power':
      return repairSource(bot, goal.source);
    case 'tower':
      return climbTower(bot, goal.source);
    case 'visit':
      await bot.walkTo({ x: goal.circle.x, y: goal.circle.y }, () => !isInHand());
  }
}

async function boardAt(bot: Bot, id: number): Promise<void> {
  const truck = (await bot.access.act('truckOverview', null))?.trucks.find((it) => it.id === id);
  const isBeside = () => distance(truck!, bot.access.player.walker) < BESIDE_TRUCK_M;
  if (truck) await bot.walkTo({ x: truck.x, y: truck.y }, isBeside);
}

/** Where the map says that a task starts, if it does. */
function placeOf({ access: { player } }: Bot, goal: Goal): MapPoint | undefined {
  const { guidePosts, hints, truckHints } = player.progress;
  if ('guide' in goal) return guidePosts[goal.guide] ?? hints[goal.guide];
  if (goal.kind === 'truck') return truckHints[goal.truck];
  return goal.kind === 'visit' ? goal.circle : undefined;
}

async function getFree(bot: Bot, random: Random): Promise<void> {
  for (let tries = 0; tries < TRIES_BEFORE_RESCUE; tries++) if (await stepAside(bot, random)) return;
  await bot.access.act('callForRescue', null);
}

/** Says whether it got away from where it was. */
async function stepAside(bot: Bot, random: Random): Promise<boolean> {
  const { field, player } = bot.access;
  const [from, bearing] = [{ ...player.walker }, random.between(0, 7)];
  const place = standingPlaceNear(
    field.solids,
    from.x + STEP_ASIDE_M * sin(bearing),
    from.y + STEP_ASIDE_M * cos(bearing),
  );
  if (!place) return false;
  await bot
    .walkTo(place, () => distance(from, player.walker) > STEP_ASIDE_M)
    .catch((error: unknown) => {
      if (!(error instanceof BotStuck)) throw error;
    });
  return distance(from, player.walker) > STEP_ASIDE_M / 2;
}
