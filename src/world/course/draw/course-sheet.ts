/** A map to run with: the course to scale, and its descriptions beside it. */
import { InputError } from '../../../kit/input-error.ts';
import { toPaper, type HeldMap } from '../../club-map/placement.ts';
import type { Box } from '../../format/features.ts';
import { transformPoints } from '../../format/georeference.ts';
import { boxOf, grownBox } from '../../format/plane.ts';
import type { TileSource } from '../../format/tile.ts';
import { boxRing } from '../../map/pen.ts';
import type { Sheet } from '../../map/sheet/draw-sheet.ts';
import type { Paper } from '../../map/sheet/papers.ts';
import { landToSheet, middleOf, planSheet, type SheetOptions, type SheetPlan } from '../../map/sheet/plan.ts';
import { legTo, type Course } from '../course.ts';
import { COLUMNS, drawDescriptions, type DescriptionRow } from './description-sheet.ts';
import { drawOverprint, layOutCourse, sizesAt } from './overprint.ts';

const USUAL_SCALE = 10_000;
const PAPERS: Paper[] = ['A4', 'A3', 'A2', 'A1', 'A0'];
/** In millimetres. The standard allows cells of 5 to 7. */
const [CELL, LEAST_CELL, GUTTER] = [6, 5, 2];
/** Of map round the outermost controls, for their numbers and for routes that swing wide. */
const SURROUND = 12;

const pointsOf = (course: Course) => course.stops.slice(1).flatMap((_, leg) => legTo(course, leg + 1));

function onSheet(plan: SheetPlan, points: number[]): number[] {
  const [a, b, c, d, e, f] = landToSheet(plan);
  return transformPoints(points, (x, y) => [a * x + c * y + e, b * x + d * y + f]);
}

const frameOf = ({ frame: { left, top, width, height } }: SheetPlan): Box => ({
  west: left,
  south: top,
  east: left + width,
  north: top + height,
});

/** A list that is taller than the frame goes on in more columns. */
function blockOf(rowCount: number, { frame }: SheetPlan) {
  const room = frame.height - 2 * GUTTER;
  const columns = Math.ceil(rowCount / Math.max(1, Math.floor(room / LEAST_CELL)));
  const rows = Math.ceil(rowCount / Math.max(1, columns));
  const cell = Math.max(LEAST_CELL, Math.min(CELL, room / rows));
  return {
    columns,
    rows,
    cell,
    width: columns * (COLUMNS * cell + GUTTER) + GUTTER,
    height: rows * cell + 2 * GUTTER,
  };
}

/** The smallest paper that holds the course beside its descriptions, unless the options name a part of the land. */
export function planCourseSheet(
  source: TileSource,
  course: Course,
  rowCount: number,
  options: SheetOptions,
  club?: HeldMap,
): SheetPlan {
  if (options.centre ?? options.box)
    return planSheet(source, { scale: options.box ? undefined : club?.scale, ...options }, club);
  const scale = options.scale ?? club?.scale ?? USUAL_SCALE;
  const points = pointsOf(course);
  const centre = middleOf(boxOf(points));
  const papers = options.paper ? [options.paper] : PAPERS;
  let least = Infinity;
  for (const paper of papers) {
    const fits = (options.orientation ? [options.orientation] : (['landscape', 'portrait'] as const)).flatMap(
      (orientation) => {
        const plan = planSheet(source, { scale, centre, paper, orientation }, club);
        const frame = frameOf(plan);
        const block = blockOf(rowCount, plan);
        const wanted = grownBox(boxOf(onSheet(plan, points)), SURROUND);
        const rooms = [
          { ...frame, east: frame.east - block.width },
          { ...frame, south: frame.south + block.height },
        ];
        return rooms.flatMap((room) => {
          const need = Math.max(
            ...(['width', 'height'] as const).map(
              (way) =>
                (sizeOf(wanted)[way] - 2 * SURROUND) / Math.max(1e-3, sizeOf(room)[way] - 2 * SURROUND),
            ),
          );
          least = Math.min(least, need * scale);
          return need <= 1 ? shifted(plan, wanted, room, mappedPart(plan, source, club)) : [];
        });
      },
    );
    if (fits.length > 0) return fits.reduce((best, fit) => (fit.shown > best.shown * 1.01 ? fit : best)).plan;
  }
  const figure = (value: number) => value.toLocaleString('en');
  const way = least < 1e6 ? `a scale of 1:${figure(2500 * Math.ceil(least / 2500))}, or ` : '';
  throw new InputError(
    `At 1:${figure(scale)} the course and its descriptions do not fit on ${papers.at(-1)} paper. Choose ${way}larger paper.`,
  );
}

const sizeOf = (box: Box) => ({ width: box.east - box.west, height: box.north - box.south });

/** Where on the sheet there is map to show. */
function mappedPart(plan: SheetPlan, { header }: TileSource, club?: HeldMap): Box {
  if (!club) return boxOf(onSheet(plan, [0, 0, header.widthM, header.heightM]));
  const [[x, y], [left, top]] = [toPaper(club.placement)(...middleOf(plan.box)), middleOf(frameOf(plan))];
  const zoom = club.scale / plan.scale;
  return boxOf(
    transformPoints(boxRing(club.paper), (right, up) => [left + (right - x) * zoom, top - (up - y) * zoom]),
  );
}

/** Slides the map so that the course is in the room, and as much of the map with it as will go. */
function shifted(plan: SheetPlan, wanted: Box, room: Box, mapped: Box): { plan: SheetPlan; shown: number } {
  const within = (value: number, a: number, b: number) =>
    Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
  let shown = 1;
  const [right, down] = (
    [
      ['west', 'east'],
      ['south', 'north'],
    ] as const
  ).map(([low, high]) => {
    const centring = (box: Box) => (room[low] + room[high] - box[low] - box[high]) / 2;
    const isAllShown = mapped[high] - mapped[low] <= room[high] - room[low];
    const filling = isAllShown
      ? centring(mapped)
      : within(centring(wanted), room[low] - mapped[low], room[high] - mapped[high]);
    const shift = within(filling, room[low] - wanted[low], room[high] - wanted[high]);
    // Ground near the course is worth most.
    const near = grownBox(wanted, 4 * SURROUND);
    const seen = (box: Box) =>
      Math.min(room[high], box[high] + shift, mapped[high] + shift) -
      Math.max(room[low], box[low] + shift, mapped[low] + shift);
    shown *= seen(near) + seen(mapped) / 4;
    return shift;
  });
  const [a, b] = landToSheet(plan);
  const perMetre = a * a + b * b;
  const [east, north] = [-(a * right + b * down) / perMetre, -(b * right - a * down) / perMetre];
  const { box } = plan;
  return {
    shown,
    plan: {
      ...plan,
      box: {
        west: box.west + east,
        south: box.south + north,
        east: box.east + east,
        north: box.north + north,
      },
    },
  };
}

/** The codes of the stops that a sheet leaves out. */
export function offSheet(plan: SheetPlan, { stops }: Course): string[] {
  const frame = frameOf(plan);
  return [
    ...new Set(stops.filter(({ x, y }) => !holds(frame, onSheet(plan, [x, y]))).map(({ code }) => code)),
  ];
}

const holds = (box: Box, [x, y]: number[]) =>
  x >= box.west && x <= box.east && y >= box.south && y <= box.north;

/** The descriptions take the corner in which they hide least of the course. */
export function drawCourseSheet({ pen, measure, plan }: Sheet, course: Course, rows: DescriptionRow[]): void {
  const frame = frameOf(plan);
  const overprint = layOutCourse(course, {
    toPage: landToSheet(plan),
    ...sizesAt(plan.scale),
    measure,
    frame,
  });
  pen.inside([boxRing(frame)], () => drawOverprint(pen, overprint));

  const block = blockOf(rows.length, plan);
  const points = onSheet(plan, pointsOf(course));
  const samples = points.flatMap((x, i) =>
    i % 2 || i + 2 >= points.length
      ? []
      : [0, 0.25, 0.5, 0.75, 1].map((share) => [
          x + share * (points[i + 2] - x),
          points[i + 1] + share * (points[i + 3] - points[i + 1]),
        ]),
  );
  const corners = [frame.south, frame.north - block.height].flatMap((south) =>
    [frame.east - block.width, frame.west].map((west) => {
      const box = { west, south, east: west + block.width, north: south + block.height };
      const hidden = (by: number) => samples.filter((point) => holds(grownBox(box, by), point)).length;
      return { west, south, cost: 100 * hidden(SURROUND - 1) + hidden(2 * SURROUND) };
    }),
  );
  const { west, south } = corners.reduce((best, corner) => (corner.cost < best.cost ? corner : best));
  for (let column = 0; column < block.columns; column++) {
    const left = west + GUTTER + column * (COLUMNS * block.cell + GUTTER);
    drawDescriptions(
      pen,
      measure,
      rows.slice(column * block.rows, (column + 1) * block.rows),
      left,
      south + GUTTER,
      block.cell,
    );
  }
}
