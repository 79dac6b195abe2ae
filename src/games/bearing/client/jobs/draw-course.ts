import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Attempt } from '../../rules/jobs/attempt.ts';
import type { Track } from '../../rules/player.ts';
import { INKS, ringPath, type Sheet } from '../map/sheet.ts';

const CIRCLE_M = 25;

/** A job as an orienteering course: a triangle at the Guide, and a numbered circle about each marker. */
export function drawCourse(sheet: Sheet, { area, start, markers }: Attempt): void {
  const { map } = sheet;
  const radius = clamp(CIRCLE_M / map.view.metresPerPixel, 7, 34);
  const width = clamp(radius / 7, 1.6, 3);
  sheet.stroke(sheet.onScreen(ringPath([area])), `${INKS.course}70`, 1.5, [8, 7]);

  const [x, y] = map.toScreen(start.x, start.y);
  const corners = [0, 1, 2].flatMap((i) => [
    x + 1.2 * radius * Math.sin(2.094 * i),
    y - 1.2 * radius * Math.cos(2.094 * i),
  ]);
  sheet.stroke(ringPath([corners]), INKS.course, width);

  for (const marker of markers) {
    const ink = marker.cleared ? `${INKS.course}90` : INKS.course;
    sheet.circle(marker, radius, ink, width, marker.cleared ? [1, 2 * width] : []);
    const [px, py] = map.toScreen(marker.x, marker.y);
    const text = marker.cleared ? `${marker.number} ✓` : String(marker.number);
    sheet.label(text, [px + 0.75 * radius + 16, py - 0.75 * radius - 10], ink, 22);
  }
}

export function drawTrack(sheet: Sheet, { points }: Track): void {
  sheet.line(points, '#fffc', 6);
  sheet.line(points, INKS.track, 3);
}
