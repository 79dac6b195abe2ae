import type { Say } from '../../../../loader/messages.ts';
import type { GuidesProgress } from '../../rules/guides/state.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { pinsOf, type Pin } from './pins.ts';

/** The orange of a Guide's waistcoat, darkened to read on paper. */
const INK = '#c2500a';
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
  for (const pin of pinsOf(map, hints)) {
    const isChosen = pin.post === chosen;
    sheet.circle(pin.hint, pin.radiusPx, '#fffc', isChosen ? 7 : 5);
    sheet.circle(pin.hint, pin.radiusPx, INK, isChosen ? 3.5 : 2, isChosen ? [] : [8, 6]);
    drawPrint(sheet, pin);
    const below = pin.pointing !== undefined && Math.cos(pin.pointing) > 0;
    if (hasNames || isChosen)
      sheet.label(postName(say, pin.post), [pin.px, pin.py + (below ? 22 : -21)], INK, 15);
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

function drawPrint(sheet: Sheet, { px, py, pointing }: Pin): void {
  const { context } = sheet;
  const print = new Path2D(`M${px - 9} ${py - 11}h18v22h-18z`);
  context.fillStyle = '#fff';
  context.fill(print);
  sheet.stroke(print, INK, 1.5);
  const picture = new Path2D(`M${px - 6} ${py + 4}l4-9l3 5l2-3l3 7z`);
  if (pointing !== undefined)
    picture.addPath(
      new Path2D('M0-29l7 11h-14z'),
      new DOMMatrix().translate(px, py).rotate((pointing * 180) / Math.PI),
    );
  context.fillStyle = INK;
  context.fill(picture);
}
