import type { Say } from '../../../../loader/messages.ts';
import type { Progress } from '../../rules/player.ts';
import type { Goal } from '../../rules/story/state.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { INKS, type Sheet } from '../../../../stage/map/sheet.ts';

/** The blue of the advance party's flags. */
const FLAG_INK = '#1463c8';
const LEAST_RING_PX = 13;
const RING_GAP_PX = 7;
/** Flags that were passed by show only when the map is this close. */
const OLD_FLAGS_METRES_PER_PIXEL = 6;

/** Where a goal is, as far as the player has been told. */
export function placeOf(goal: Goal, progress: Progress): (MapPoint & { radiusM?: number }) | undefined {
  if ('guide' in goal) return progress.hints[goal.guide] ?? progress.guidePosts[goal.guide];
  if (goal.kind === 'truck') return progress.truckHints[goal.truck];
  if ('source' in goal) return progress.sourcesKnown[goal.source];
  return goal.kind === 'visit' ? goal.circle : undefined;
}

export function drawTask(sheet: Sheet, say: Say, progress: Progress): void {
  const { metresPerPixel } = sheet.map.view;
  const task = progress.tasks.at(0);
  for (const stake of progress.stakes) {
    const isOnTheWay = task?.stakes.includes(stake.id);
    if (isOnTheWay || metresPerPixel < OLD_FLAGS_METRES_PER_PIXEL)
      drawFlag(sheet, stake, isOnTheWay ? 1 : 0.7);
  }
  // A job's own course is purple too, and needs the room.
  const place = task && (!progress.attempt || task.until !== undefined) && placeOf(task.goal, progress);
  if (!task || !place) return;
  const radiusPx = Math.max(LEAST_RING_PX, (place.radiusM ?? 0) / metresPerPixel) + RING_GAP_PX;
  const [px, py] = sheet.map.toScreen(place.x, place.y);
  sheet.circle(place, radiusPx, '#fffc', 5.5);
  sheet.circle(place, radiusPx, INKS.course, 2.5);
  sheet.label(say(`task.${task.id}.title`), [px, py + radiusPx + 13], INKS.course, 16);
}

function drawFlag(sheet: Sheet, { x, y }: MapPoint, size: number): void {
  const [px, py] = sheet.map.toScreen(x, y);
  const flag = new Path2D(`M${px} ${py}v${-20 * size}h${12 * size}v${8 * size}h${-12 * size}`);
  flag.moveTo(px + 2, py);
  flag.arc(px, py, 2, 0, 2 * Math.PI);
  sheet.stroke(flag, '#fff', 4.5);
  sheet.context.fillStyle = FLAG_INK;
  sheet.context.fill(flag);
  sheet.stroke(flag, FLAG_INK, 1.6);
}
