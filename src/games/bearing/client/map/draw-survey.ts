import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { MapPoint, Survey } from '../../rules/survey.ts';
import { INKS, ringPath, type Sheet } from '../../../../stage/map/sheet.ts';

const CROSS_PX = 10;
/** Sight lines run on past the player by this share, so that they are seen to cross. */
const OVERSHOOT = 1.25;

export function drawMark(sheet: Sheet, { x, y }: MapPoint, label: string): void {
  const [px, py] = sheet.map.toScreen(x, y);
  const cross = ringPath(
    [1, -1].map((lean) => [px - CROSS_PX, py - lean * CROSS_PX, px + CROSS_PX, py + lean * CROSS_PX]),
  );
  sheet.stroke(cross, '#fff', 5);
  sheet.stroke(cross, INKS.survey, 3);
  sheet.label(label, [px + 17, py - 16], INKS.survey, 19);
}

/** `drawn` is how much of the sight lines has been ruled so far, from 0 to 1. */
export function drawSurvey(
  sheet: Sheet,
  { sightings, at, radiusM }: Survey,
  drawn: number,
  youLabel: string,
): void {
  for (const [i, { structure, mark }] of sightings.entries()) {
    const reach = OVERSHOOT * drawn;
    const line = [structure.x, structure.y, lerp(structure.x, at.x, reach), lerp(structure.y, at.y, reach)];
    sheet.line(line, '#fffd', 6);
    sheet.line(line, INKS.survey, 2.5);
    sheet.circle(structure, 4, INKS.survey, 2);
    drawMark(sheet, mark, String(i + 1));
  }
  if (drawn < 1) return;
  sheet.circle(at, radiusM / sheet.map.view.metresPerPixel, INKS.survey, 1.5, [6, 7]);
  sheet.circle(at, 4, '#fff', 12);
  sheet.circle(at, 3, INKS.survey, 8);
  const [px, py] = sheet.map.toScreen(at.x, at.y);
  sheet.label(youLabel, [px, py + 24], INKS.survey, 19);
}
