import { ringPath, type Sheet } from '../../../../stage/map/sheet.ts';
import type { Box, Points } from '../../../../world/format/features.ts';
import { boxesTouch, distanceToLine } from '../../../../world/format/plane.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Overview } from '../../rules/transport/overview.ts';
import type { TruckHint } from '../../rules/transport/state.ts';
import { truckName } from './wording.ts';

const INK = '#a8430f';
const CATCHMENT_INKS = ['#1f8a94', '#7a5cc0', '#c9a000', '#3f6fb5', '#4f8a4a'];
const TRUCK_ICON = 'M-9-5h10v7h1v-6h4l3 4v4h-1.3a2.3 2.3 0 1 1-4.4 0h-5.6a2.3 2.3 0 1 1-4.4 0h-2.3z';
const LEAST_HINT_PX = 9;
const LETTER_PX = 7;

const landPaths = new WeakMap<object, Path2D>();

/** Built once, since the map is drawn again at every frame of a drag. */
function pathOf(owner: object, lines: Points[]): Path2D {
  let path = landPaths.get(owner);
  if (path) return path;
  landPaths.set(owner, (path = new Path2D()));
  for (const points of lines) {
    path.moveTo(points[0], points[1]);
    for (let i = 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  }
  return path;
}

export function drawHints(sheet: Sheet, say: Say, hints: TruckHint[]): void {
  for (const hint of hints) {
    const radius = Math.max(LEAST_HINT_PX, hint.radiusM / sheet.map.view.metresPerPixel);
    sheet.circle(hint, radius, '#fffa', 5);
    sheet.circle(hint, radius, INK, 2.5, [9, 6]);
    const [px, py] = sheet.map.toScreen(hint.x, hint.y);
    if (radius > 40) sheet.label(say('bearing.transport.hint'), [px, py - radius - 11], INK, 15);
    else sheet.label('?', [px, py], INK, 14);
  }
}

/** Nothing here depends on where the player is: the truck that they stand at is drawn as any other. */
export function drawRoutes(
  sheet: Sheet,
  { trucks, links }: Overview,
  hints: Record<string, TruckHint>,
  chosen?: number,
): void {
  for (const truck of trucks) {
    const ink = CATCHMENT_INKS[truck.id % CATCHMENT_INKS.length];
    const isChosen = truck.id === chosen;
    sheet.stroke(
      sheet.onScreen(pathOf(truck, truck.catchment)),
      `${ink}${isChosen ? 'c0' : '70'}`,
      isChosen ? 11 : 8,
    );
  }
  const roads = sheet.onScreen(
    pathOf(
      links,
      links.map(({ points }) => points),
    ),
  );
  sheet.stroke(roads, '#fff', 5);
  sheet.stroke(roads, INK, 3);
  for (const { x, y, hinted } of trucks) {
    for (const hint of hinted.flatMap((id) => hints[id] ?? [])) {
      const share = 1 - hint.radiusM / Math.max(hint.radiusM, Math.hypot(hint.x - x, hint.y - y));
      sheet.line([x, y, x + share * (hint.x - x), y + share * (hint.y - y)], INK, 2, [1, 6]);
    }
  }
}

export function drawTrucks(sheet: Sheet, say: Say, { trucks }: Overview, chosen?: number): void {
  const { context, map } = sheet;
  const taken: Box[] = [];
  for (const { id, x, y } of trucks) {
    const [px, py] = map.toScreen(x, y);
    taken.push({ west: px - 12, south: py - 9, east: px + 12, north: py + 9 });
    const plate = ringPath([[-12, -9, 12, -9, 12, 9, -12, 9]]);
    context.save();
    context.translate(px, py);
    if (id === chosen) context.scale(1.25, 1.25);
    context.fillStyle = id === chosen ? INK : '#fff';
    context.fill(plate);
    sheet.stroke(plate, INK, 2);
    context.fillStyle = id === chosen ? '#fff' : INK;
    context.fill(new Path2D(TRUCK_ICON));
    context.restore();
  }
  for (const { id, x, y, name } of trucks.toSorted(
    (a, b) => Number(b.id === chosen) - Number(a.id === chosen),
  )) {
    const [px, py] = map.toScreen(x, y);
    const text = truckName(say, id, name);
    const halfPx = (LETTER_PX * text.length) / 2;
    const box = { west: px - halfPx, south: py + 13, east: px + halfPx, north: py + 29 };
    if (id !== chosen && taken.some((other) => boxesTouch(box, other))) continue;
    taken.push(box);
    sheet.label(text, [px, py + 21], INK, 15);
  }
}

const TAP_PX = 28;

/** The truck that a tap on the map means: the one under it, or else the one whose catchment is. */
export function truckAt(
  { trucks }: Overview,
  { x, y }: MapPoint,
  metresPerPixel: number,
): number | undefined {
  const nearest = (awayM: (truck: Overview['trucks'][number]) => number) =>
    trucks
      .map((truck) => ({ id: truck.id, metres: awayM(truck) }))
      .filter(({ metres }) => metres <= TAP_PX * metresPerPixel)
      .sort((a, b) => a.metres - b.metres)
      .at(0)?.id;
  return (
    nearest((truck) => Math.hypot(truck.x - x, truck.y - y)) ??
    nearest(({ catchment }) => Math.min(...catchment.map((road) => distanceToLine(road, x, y))))
  );
}
