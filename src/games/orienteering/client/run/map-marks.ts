import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import { BROWSER_KIT } from '../../../../stage/map/browser-kit.ts';
import type { MapView } from '../../../../stage/map/map-view.ts';
import { INKS, Sheet } from '../../../../stage/map/sheet.ts';
import { fromPaper, toPaper, type Placement } from '../../../../world/club-map/placement.ts';
import { legTo, type Course } from '../../../../world/course/course.ts';
import {
  drawHalo,
  drawOverprint,
  layOutCourse,
  PURPLE,
  sizesAt,
  type Overprint,
} from '../../../../world/course/draw/overprint.ts';
import type { Points } from '../../../../world/format/features.ts';
import { lineLength } from '../../../../world/format/plane.ts';
import type { WorldManifest } from '../../../../world/format/tile.ts';
import { CanvasPen, measureWith } from '../../../../world/map/canvas-pen.ts';
import { awaitedStops } from '../../rules/run/punching.ts';
import { hasGuessed, maySeeMap } from '../../rules/run/runner.ts';
import type { RunSession } from './session.ts';

const BLANK = '#fbf8ef';
const HERE = '#1257d6';
/** A course with legs shorter than this is printed as a sprint. */
const SPRINT_LEG_M = 130;
/** Symbols shrink until a usual leg is this long beside them, or a short course would be all circles. */
const LEAST_LEG_MM = 19;
/** In map memory, the part of the map about the next leg. */
const MEMORY_SPREAD = { share: 0.45, leastMm: 8 };

/** What is printed on the runner's map, and what a drill leaves off it. */
export class MapMarks {
  readonly header;
  readonly metresPerMm: number;
  readonly legM: number;
  private readonly paper: Placement;
  private readonly overprint: Overprint;

  constructor(
    private readonly map: MapView,
    private readonly session: RunSession,
    { header, clubMap }: WorldManifest,
  ) {
    const { course } = session.layout;
    this.legM = usualLegM(course);
    const scale = clubMap?.scale ?? (this.legM < SPRINT_LEG_M ? 5000 : 10_000);
    const { unit, isSprint } = sizesAt(scale);
    this.header = header;
    this.metresPerMm = scale / 1000;
    this.paper = { x: 0, y: 0, metresPerMm: this.metresPerMm, north: clubMap?.placement.north ?? 0 };
    const [east, north] = [toPaper(this.paper)(1, 0), toPaper(this.paper)(0, 1)];
    this.overprint = layOutCourse(course, {
      isSprint,
      unit: clamp(this.legM / LEAST_LEG_MM / this.metresPerMm, 0.4, unit),
      toPage: [east[0], -east[1], north[0], -north[1], 0, 0],
      measure: measureWith(new OffscreenCanvas(1, 1).getContext('2d')!, BROWSER_KIT),
    });
  }

  /** Changes whenever there is something new to draw. */
  signs(): string {
    const { runner } = this.session;
    const { x, y, heading } = runner.walker;
    return [
      this.isBlank,
      runner.passed.length,
      runner.guesses.length,
      runner.isAided && [x, y, heading],
    ].join();
  }

  /** The map is turned over at the start. */
  get isBlank(): boolean {
    return this.session.seconds < 0 || !maySeeMap(this.session.layout, this.session.runner);
  }

  cover(context: CanvasRenderingContext2D): void {
    const strip = this.strip();
    if (!strip) return;
    const path = new Path2D();
    for (const line of strip.legs)
      for (let i = 0; i < line.length; i += 2)
        path[i === 0 ? 'moveTo' : 'lineTo'](...this.map.toScreen(line[i], line[i + 1]));
    const sheet = new Sheet(context, this.map);
    const width = (2 * strip.halfWidthM) / this.map.view.metresPerPixel;
    context.save();
    context.globalCompositeOperation = 'destination-in';
    sheet.stroke(path, '#000', width);
    context.globalCompositeOperation = 'destination-over';
    sheet.stroke(path, '#b9a9b6', width + 3);
    context.fillStyle = BLANK;
    context.fillRect(0, 0, context.canvas.clientWidth, context.canvas.clientHeight);
    context.restore();
  }

  draw(context: CanvasRenderingContext2D): void {
    const { layout, runner } = this.session;
    const sheet = new Sheet(context, this.map);
    if (layout.drill === 'locate') this.drawRound(sheet);
    else this.drawCourse(sheet);
    if (!runner.isAided) return;
    const { x, y, heading } = runner.walker;
    const aheadM = 20 * this.map.view.metresPerPixel;
    const nose = [x, y, x + aheadM * Math.sin(heading), y + aheadM * Math.cos(heading)];
    for (const [ink, edge] of [
      ['#fff', 3],
      [HERE, 0],
    ] as const) {
      sheet.line(nose, ink, 3 + edge);
      sheet.circle({ x, y }, 3, ink, 7 + edge);
    }
  }

  private strip(): { legs: Points[]; halfWidthM: number } | undefined {
    const { layout, runner } = this.session;
    if (layout.drill !== 'memory') return layout.corridor;
    const legs: Points[] = [];
    const last = awaitedStops(layout.course, runner).at(-1)!;
    for (let stop = Math.min(last, runner.passed.at(-1)! + 1); stop <= last; stop++)
      legs.push(legTo(layout.course, stop));
    const { share, leastMm } = MEMORY_SPREAD;
    return {
      legs,
      halfWidthM: Math.max(leastMm * this.overprint.unit * this.metresPerMm, share * lineLength(legs[0])),
    };
  }

  private drawCourse(sheet: Sheet): void {
    const { context, map } = sheet;
    const { layout, runner } = this.session;
    const onScreen = (right: number, up: number) => map.toScreen(...fromPaper(this.paper)(right, up));
    const [[x, y], right, down] = [onScreen(0, 0), onScreen(1, 0), onScreen(0, -1)];
    context.save();
    context.transform(right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y);
    const pen = new CanvasPen(context, BROWSER_KIT);
    drawHalo(pen, this.overprint);
    drawOverprint(pen, this.overprint);
    context.restore();
    const { stops } = layout.course;
    const radiusPx = (2.5 * this.overprint.unit * this.metresPerMm) / map.view.metresPerPixel;
    for (const stop of runner.passed.slice(1)) {
      if (stops.some(({ code }, later) => code === stops[stop].code && !runner.passed.includes(later)))
        continue;
      const [px, py] = map.toScreen(stops[stop].x, stops[stop].y);
      sheet.label('✓', [px + 0.75 * radiusPx, py - 0.75 * radiusPx], '#1c7a33', 20);
    }
  }

  private drawRound(sheet: Sheet): void {
    const { layout, runner } = this.session;
    const drop = layout.drops[runner.round.number];
    sheet.circle(drop.circle, drop.circle.radiusM / this.map.view.metresPerPixel, PURPLE, 3, [12, 8]);
    if (!hasGuessed(runner)) return;
    const { mark } = runner.guesses.at(-1)!;
    sheet.line([mark.x, mark.y, drop.x, drop.y], INKS.pencil, 2, [2, 5]);
    sheet.label('✕', this.map.toScreen(mark.x, mark.y), INKS.pencil, 18);
    sheet.circle(drop, 15, PURPLE, 3);
    sheet.circle(drop, 1, PURPLE, 4);
  }
}

/** On a score course, from each control to its nearest neighbour. */
function usualLegM({ format, stops }: Course): number {
  const legs = stops.slice(1).map((stop, i) => {
    const others = format === 'line' ? [stops[i]] : stops;
    return Math.min(...others.map((other) => distance(other, stop) || Infinity));
  });
  return clamp(legs.sort((a, b) => a - b)[legs.length >> 1], 30, 1000);
}
