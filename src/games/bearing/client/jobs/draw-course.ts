import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../../world/format/features.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { Attempt } from '../../rules/jobs/attempt.ts';
import type { Offer } from '../../rules/jobs/offers.ts';
import type { Track } from '../../rules/player.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { INKS, ringPath, type Sheet } from '../../../../stage/map/sheet.ts';
import { letterOf } from './labels.ts';

const CIRCLE_M = 25;
const BEARING_LINE_M = 3000;
const LOCKED_INK = '#6a5f4e';

function sizesOn({ map }: Sheet) {
  const radius = clamp(CIRCLE_M / map.view.metresPerPixel, 7, 34);
  return { radius, width: clamp(radius / 7, 1.6, 3) };
}

/** A job as an orienteering course: a triangle at the Guide, and a numbered circle about each marker or fix. */
export function drawCourse(sheet: Sheet, { area, start, markers, signals }: Attempt): void {
  const { radius, width } = sizesOn(sheet);
  const isSearch = markers.length === 0;
  const outline = sheet.onScreen(ringPath([area]));
  // With no circles to go by, the area is what the player must see first.
  if (isSearch) sheet.stroke(outline, `${INKS.course}38`, 12);
  sheet.stroke(outline, `${INKS.course}${isSearch ? '' : '70'}`, isSearch ? 2.5 : 1.5, [8, 7]);
  drawStart(sheet, start);
  const fixes = signals.flatMap((signal) => (signal.fix ? { ...signal, ...signal.fix } : []));
  for (const marker of isSearch ? fixes : markers) {
    const ink = marker.cleared ? `${INKS.course}90` : INKS.course;
    sheet.circle(marker, radius, ink, width, marker.cleared ? [1, 2 * width] : []);
    const [px, py] = sheet.map.toScreen(marker.x, marker.y);
    const text = marker.cleared ? `${marker.number} ✓` : String(marker.number);
    sheet.label(text, [px + 0.75 * radius + 16, py - 0.75 * radius - 10], ink, 22);
  }
}

function drawStart(sheet: Sheet, start: MapPoint): void {
  const { radius, width } = sizesOn(sheet);
  const [x, y] = sheet.map.toScreen(start.x, start.y);
  const corners = [0, 1, 2].flatMap((i) => [
    x + 1.2 * radius * Math.sin(2.094 * i),
    y - 1.2 * radius * Math.cos(2.094 * i),
  ]);
  sheet.stroke(ringPath([corners]), INKS.course, width);
}

/** The finder's bearings, ruled from where the player said they stood. Those that made a fix end at it. */
export function drawBearings(sheet: Sheet, { stands, signals }: Attempt): void {
  for (const { at, bearings } of stands) {
    if (!at) continue;
    for (const [i, bearing] of bearings.entries()) {
      const { cleared, fix } = signals[i];
      if (bearing === null || cleared) continue;
      const angle = (bearing * Math.PI) / 180;
      const along = (metres: number): [number, number] => [
        at.x + metres * Math.sin(angle),
        at.y + metres * Math.cos(angle),
      ];
      const line = [at.x, at.y, ...along(fix ? Math.hypot(fix.x - at.x, fix.y - at.y) : BEARING_LINE_M)];
      if (!fix) sheet.line(line, '#fffa', 4.5);
      sheet.line(line, INKS.survey, fix ? 1.2 : 2, fix ? [4, 4] : []);
      const labelM = (60 + 14 * i) * sheet.map.view.metresPerPixel;
      if (!fix) sheet.label(letterOf(i), sheet.map.toScreen(...along(labelM)), INKS.survey, 18);
    }
    sheet.circle(at, 5, '#fff', 5);
    sheet.circle(at, 5, INKS.survey, 2.5);
  }
}

export function drawOffers(sheet: Sheet, guide: MapPoint, offers: Offer[], chosen: number): void {
  for (const [i, { area, lock }] of offers.entries()) {
    const ink = lock ? LOCKED_INK : INKS.course;
    const path = sheet.onScreen(ringPath([area]));
    sheet.context.fillStyle = `${ink}${i === chosen ? '30' : '0c'}`;
    sheet.context.fill(path);
    sheet.stroke(path, ink, i === chosen ? 3.5 : 1.3, i === chosen ? [] : [6, 6]);
    sheet.label(String(i + 1), sheet.map.toScreen(...middleOf(area)), ink, i === chosen ? 34 : 22);
  }
  drawStart(sheet, guide);
}

function middleOf(area: Points): [number, number] {
  const { west, south, east, north } = boxOf(area);
  return [(west + east) / 2, (south + north) / 2];
}

export function drawFlag(sheet: Sheet, at: MapPoint, text: string): void {
  const [x, y] = sheet.map.toScreen(at.x, at.y);
  const flag = new Path2D(`M${x} ${y}v-28l17 6l-17 6`);
  sheet.stroke(flag, '#fff', 5);
  sheet.stroke(flag, INKS.course, 2);
  sheet.context.fillStyle = INKS.course;
  sheet.context.fill(flag);
  sheet.label(text, [x + 4, y - 38], INKS.course, 14);
}

export function drawTrack(sheet: Sheet, { points }: Track): void {
  sheet.line(points, '#fffc', 6);
  sheet.line(points, INKS.track, 3);
}
