/** What a study puts on the map. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { PURPLE } from '../../../../world/course/draw/overprint.ts';
import type { Track } from '../../../../world/course/track.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import { positionAt, trackBetween, type Fixes } from '../../rules/analysis/along-track.ts';
import type { Leg } from '../../rules/analysis/as-run.ts';
import type { Desk } from '../desk/desk.ts';
import { sayLength } from '../desk/figures.ts';
import type { MapTable } from '../desk/map-table.ts';
import { drawDisc, drawLine, drawPin, drawTag, INK } from '../desk/marks.ts';
import type { Replay } from './replay.ts';
import { SPEED_COLOURS, speedsOf } from './speed-colours.ts';
import type { Runner, Study } from './study.ts';

type Context = CanvasRenderingContext2D;

export const ROUTE_STYLES = [
  { letter: 'A', colour: '#1b1b1b', dash: [] },
  { letter: 'B', colour: '#6a2fb8', dash: [8, 6] },
  { letter: 'C', colour: '#00707a', dash: [1, 6] },
];
const TAIL_SECONDS = 30;
const LOSS_SAMPLES = 16;
/** Nobody runs so fast: the runner was taken to the next drop of "where am I?". */
const LEAP_M_PER_SECOND = 12;
const VEIL = '#fffdf655';
const FADED = '#dfa6da';

export function drawStudy(
  context: Context,
  desk: Desk,
  study: Study,
  replay: Replay,
  showsRoutes: boolean,
): void {
  const { table } = desk;
  const [leg, second, focus] = [study.leg.value, replay.second.value, study.focus.value];
  Object.assign(context, { fillStyle: VEIL }).fillRect(
    0,
    0,
    table.canvas.clientWidth,
    table.canvas.clientHeight,
  );
  if (study.legs.length > 0)
    table.drawCourse(context, study.subject.course, leg === undefined ? undefined : FADED);
  if (leg !== undefined) drawLeg(context, table, study.legs[leg]);
  const routes = leg === undefined ? [] : (study.routes.value[leg] ?? []);
  if (showsRoutes && leg === undefined) {
    for (const [best] of study.routes.value)
      if (best)
        drawLine(context, table, best.points, { colour: INK, width: 1.6, dash: [5, 4], casing: '#fff9' });
  }
  for (const [rank, { points }] of routes.entries()) {
    const { colour, dash } = ROUTE_STYLES[rank];
    // The band still shows where a track lies over the line.
    drawLine(context, table, points, { colour: `${colour}38`, width: 15, casing: '#0000' });
    drawLine(context, table, points, { colour, dash, width: 2.4, casing: '#0000' });
  }

  const parts = replay.parts.value.toSorted(
    (a, b) => Number(a.runner === focus) - Number(b.runner === focus),
  );
  for (const { runner, part } of parts) {
    if (second !== undefined) drawRunning(context, table, runner, part, part.seconds[0] + second);
    else if (runner === focus) drawBySpeed(context, table, part, runner.track!);
    else
      inLand(context, table, (px) =>
        strokeCased(context, pathsOf(part)[0], runner.colour, leg === undefined ? 1.4 : 2.4, px),
      );
  }
  for (const [rank, route] of routes.entries()) {
    const { letter, colour } = ROUTE_STYLES[rank];
    const { x, y } = plainestPoint(route, routes);
    if (second === undefined)
      drawTag(context, table.map.toScreen(x, y), `${letter} ${clockOf(route.seconds)}`, colour);
  }
  if (leg === undefined && second === undefined) drawLosses(context, table, study);
  for (const [round, { place, mark, errorM }] of (focus?.guesses ?? []).entries()) {
    drawLine(context, table, [place.x, place.y, mark.x, mark.y], { colour: INK, width: 2, dash: [4, 5] });
    drawDisc(context, table.map.toScreen(mark.x, mark.y), 5, '#fff', INK);
    drawPin(context, table, place, `${round + 1}: ${sayLength(desk.say, errorM)}`, PURPLE);
  }
}

/** The leg in hand, in full purple over the rest of the course. */
function drawLeg(context: Context, { map, unitPx, symbolShare }: MapTable, { from, to }: Leg): void {
  const [a, b] = [from, to].map(({ x, y }) => map.toScreen(x, y));
  const [radius, angle] = [2.75 * unitPx * symbolShare, Math.atan2(b[1] - a[1], b[0] - a[0])];
  context.beginPath();
  context.arc(a[0], a[1], radius, angle, angle + 2 * Math.PI);
  context.arc(b[0], b[1], radius, angle - Math.PI, angle + Math.PI);
  Object.assign(context, { strokeStyle: PURPLE, lineWidth: 3 }).stroke();
}

/** Each mistake is marked where the runner made least headway towards the control. */
function drawLosses(context: Context, table: MapTable, study: Study): void {
  const focus = study.focus.value;
  for (const [leg, loss] of (study.losses.value?.legs ?? []).entries()) {
    if (!loss?.isMistake || !focus?.track) continue;
    const { to } = study.legs[leg];
    const { expectedSeconds, lostSeconds } = loss;
    const begun = focus.punches[leg]! - expectedSeconds - lostSeconds;
    const toGoM = (second: number) => distance(positionAt(focus.track!, second), to);
    const froms = Array.from(
      { length: LOSS_SAMPLES + 1 },
      (_, i) => begun + (expectedSeconds * i) / LOSS_SAMPLES,
    );
    const headways = froms.map((from) => toGoM(from) - toGoM(from + lostSeconds));
    const { x, y } = positionAt(
      focus.track,
      froms[headways.indexOf(Math.min(...headways))] + lostSeconds / 2,
    );
    const [px, py] = table.map.toScreen(x, y);
    drawTag(context, [px, py - 18], `+${clockOf(loss.lostSeconds)}`, SPEED_COLOURS[0]);
  }
}

function drawRunning(
  context: Context,
  table: MapTable,
  { name, colour }: Runner,
  part: Fixes,
  second: number,
): void {
  const [first, last] = [part.seconds[0], Math.min(second, part.seconds.at(-1)!)];
  drawLine(context, table, trackBetween(part, first, last).points, {
    colour: `${colour}88`,
    width: 1.5,
    casing: '#0000',
  });
  drawLine(context, table, trackBetween(part, Math.max(first, last - TAIL_SECONDS), last).points, {
    colour,
    width: 4,
  });
  drawPin(context, table, positionAt(part, last), name, colour);
}

function drawBySpeed(context: Context, table: MapTable, part: Fixes, whole: Track): void {
  const paths = pathsOf(part, speedsOf(part, whole).bands);
  const widthOf = (band: number) => 6 - 0.45 * band;
  inLand(context, table, (px) => {
    for (const [band, path] of paths.entries())
      Object.assign(context, { strokeStyle: '#2b2620cc', lineWidth: (widthOf(band) + 1.6) * px }).stroke(
        path,
      );
    for (const [band, path] of [...paths.entries()].reverse())
      Object.assign(context, { strokeStyle: SPEED_COLOURS[band], lineWidth: widthOf(band) * px }).stroke(
        path,
      );
  });
}

function strokeCased(context: Context, path: Path2D, colour: string, width: number, px: number): void {
  Object.assign(context, { strokeStyle: '#fffc', lineWidth: (width + 2) * px }).stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width * px }).stroke(path);
}

/** Tracks are kept as paths in the land's metres, so that a pan costs no script for their points. */
function inLand(context: Context, { map }: MapTable, draw: (metresPerPixel: number) => void): void {
  const [[e, f], [a, b], [c, d]] = [map.toScreen(0, 0), map.toScreen(1, 0), map.toScreen(0, 1)];
  context.save();
  context.transform(a - e, b - f, c - e, d - f, e, f);
  context.lineJoin = context.lineCap = 'round';
  draw(map.view.metresPerPixel);
  context.restore();
}

const paths = new WeakMap<object, Path2D[]>();

/** A path for each band, or one for the whole. */
function pathsOf(part: Fixes, bands?: number[]): Path2D[] {
  const key = bands ?? part;
  if (paths.has(key)) return paths.get(key)!;
  const made = (bands ? SPEED_COLOURS : [0]).map(() => new Path2D());
  const { points, seconds } = part;
  for (let fix = 1, before = -1; 2 * fix < points.length; fix++) {
    const band = bands?.[fix] ?? 0;
    const [x, y, toX, toY] = points.slice(2 * fix - 2, 2 * fix + 2);
    if (Math.hypot(toX - x, toY - y) > LEAP_M_PER_SECOND * (1 + seconds[fix] - seconds[fix - 1])) {
      before = -1;
      continue;
    }
    if (band !== before) made[band].moveTo(x, y);
    made[(before = band)].lineTo(toX, toY);
  }
  return paths.set(key, made).get(key)!;
}

/** Where a route is farthest from the others, which is where its tag cannot be taken for theirs. */
function plainestPoint(route: Route, all: Route[]) {
  const others = all.filter((other) => other !== route);
  const places = [0.5, 0.4, 0.6, 0.3, 0.7].map((share) =>
    positionAt({ points: route.points, seconds: route.times }, share * route.seconds),
  );
  const apart = places.map(({ x, y }) =>
    Math.min(...others.map(({ points }) => distanceToLine(points, x, y))),
  );
  return places[apart.indexOf(Math.max(...apart))];
}
