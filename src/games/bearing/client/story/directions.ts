/** What to do next, in words. None of it depends on where the player is. */
import type { Fog } from '../../../../kit/fog/index.ts';
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { Place } from '../../../../world/format/features.ts';
import { nextStep } from '../../rules/jobs/next-step.ts';
import { sideOf } from '../../rules/layer.ts';
import type { Progress } from '../../rules/player.ts';
import type { Speaker, Task } from '../../rules/story/state.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Game } from '../game.ts';
import { postName } from '../guides/draw-guides.ts';

export interface Direction {
  title: string;
  text: string;
}

function nameOf(say: Say, { character, standsInFor }: Speaker): string {
  const name = say(`guide.${character}.name`);
  return standsInFor
    ? say('bearing.story.standing-in', { name, absent: say(`guide.${standsInFor}.name`) })
    : name;
}

function wayOf({ goal }: Task, { guidesMet, chairInHand, ride }: Progress): string {
  if (goal.kind === 'ride' && ride) return 'riding';
  if ('guide' in goal && !guidesMet.includes(goal.guide)) return goal.guide === 0 ? 'first' : 'find';
  if (goal.kind === 'talk') return 'return';
  if (goal.kind === 'chair' && chairInHand === goal.guide) return 'chair-in-hand';
  return goal.kind === 'survey' && goal.count === 1 ? 'first-survey' : goal.kind;
}

/** `move` tells how to walk, on the player's device. */
export function howTo(say: Say, task: Task, progress: Progress, move: string): string {
  const { goal, person, brief } = task;
  const values = {
    move,
    name: person ? nameOf(say, person) : '',
    post: 'guide' in goal ? postName(say, goal.guide) : '',
    job: brief ? say(`job.${brief}.name`) : '',
  };
  if (task.hasLapsed) return say('bearing.story.lapsed', values);
  const how = say(`bearing.story.how.${wayOf(task, progress)}`, values);
  const isFlagged = task.until === undefined && progress.stakes.some(({ id }) => task.stakes.includes(id));
  return isFlagged ? `${how} ${say('bearing.story.flags')}` : how;
}

/** A survey or a job in hand comes before the story, unless an errand is running out. */
export function directionOf(game: Game): Direction {
  const { say, session, tiles } = game;
  const [progress, fog] = [session.progress.value, session.fog.value];
  const task = progress.tasks.at(0);
  const told = (key: string, values = {}) => ({
    title: say(`${key}.title`, values),
    text: say(`${key}.text`, values),
  });
  if (progress.firstSighting) return told('bearing.story.free.second-mark');
  if (progress.attempt && task?.until === undefined) {
    const { key, count } = nextStep(progress.attempt, fog);
    return told(key, { count });
  }
  if (task)
    return { title: say(`task.${task.id}.title`), text: howTo(say, task, progress, game.how('move')) };
  const place = nextPlace(say, tiles.header.places, session.camp, fog);
  const area = Number((fog.revealedArea / 1e6).toFixed(1));
  return told(`bearing.story.free.${place ? 'place' : 'explore'}`, { area, ...place });
}

/** The nearest named place that is not on the map yet. It is told from the camp, so it never locates the player. */
function nextPlace(say: Say, named: Place[], camp: MapPoint, fog: Fog) {
  const places = named.filter(({ kind }) => kind !== 'water' && kind !== 'locality');
  const hidden = places.filter(({ x, y }) => !fog.isRevealed(x, y));
  const [place] = hidden.sort((a, b) => distance(a, camp) - distance(b, camp));
  return (
    place && {
      name: place.name,
      km: Number((distance(place, camp) / 1000).toFixed(1)),
      side: say(`bearing.side.${sideOf(camp, place)}`),
      found: places.length - hidden.length,
      all: places.length,
    }
  );
}
