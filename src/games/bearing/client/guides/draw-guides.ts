import type { Say } from '../../../../loader/messages.ts';
import type { GuidesProgress } from '../../rules/guides/state.ts';
import type { Sheet } from '../map/sheet.ts';

/** The orange of a Guide's waistcoat, darkened to read on paper. */
const INK = '#c2500a';
/** A hint's circle is never drawn or picked smaller than this. */
export const LEAST_RADIUS_PX = 16;
const NAMES_WITHIN_METRES_PER_PIXEL = 14;

export function postName(say: Say, id: number): string {
  return say('bearing.hints.post', { number: id + 1 });
}

export function drawGuides(
  sheet: Sheet,
  say: Say,
  { hints, guidePosts }: GuidesProgress,
  chosen?: number,
): void {
  const { context, map } = sheet;
  const { metresPerPixel } = map.view;
  const hasNames = metresPerPixel < NAMES_WITHIN_METRES_PER_PIXEL;
  for (const [id, hint] of Object.entries(hints)) {
    const isChosen = Number(id) === chosen;
    const radiusPx = Math.max(LEAST_RADIUS_PX, hint.radiusM / metresPerPixel);
    const [px, py] = map.toScreen(hint.x, hint.y);
    sheet.circle(hint, radiusPx, '#fffc', isChosen ? 7 : 5);
    sheet.circle(hint, radiusPx, INK, isChosen ? 3.5 : 2, isChosen ? [] : [8, 6]);
    // A small print is pinned to the rim, so that nothing marks the middle or hides what is inside.
    const top = py - radiusPx - 20;
    const print = new Path2D(`M${px - 9} ${top}h18v22h-18z`);
    context.fillStyle = '#fff';
    context.fill(print);
    sheet.stroke(print, INK, 1.5);
    context.fillStyle = INK;
    context.fill(new Path2D(`M${px - 6} ${top + 15}l4-9l3 5l2-3l3 7z`));
    if (hasNames || isChosen) sheet.label(postName(say, Number(id)), [px, top - 10], INK, 15);
  }
  for (const { x, y, character } of Object.values(guidePosts)) {
    const [px, py] = map.toScreen(x, y);
    const figure = new Path2D(`M${px - 5} ${py + 6}l2-8h6l2 8zM${px + 3} ${py - 6}a3 3 0 1 0 0 .1`);
    sheet.stroke(figure, '#fff', 4);
    context.fillStyle = INK;
    context.fill(figure);
    if (hasNames) sheet.label(say(`guide.${character}.name`), [px, py - 21], INK, 14);
  }
}
