import type { Point } from '../../../../kit/debug-shapes.ts';
import { distancesAlong, resample } from '../../../../kit/nav/formation/track.ts';
import { clamp, length, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Field } from '../field/field.ts';

const POINT_GAP_M = 0.9;
const ROUNDS = 24;
/** How far a point is pushed in the first round. Later rounds push less, so that it comes to rest in a gap. */
const PUSH_M = 0.5;
/** A path that swings wide may be this many times as long as one that hugs the corners. */
const MOST_DETOUR = 1.16;
const ROOM_KEPT = 0.93;
/** A path that only keeps off the walls. */
const LEAST_WIDTH_M = 1;

/**
 * The way for a formation's centre: the quickest route, pulled straight, and then eased away from walls as far as
 * the free radius allows, so that the formation keeps its width round corners and meets each gap in the middle.
 */
export function squadPath(
  field: Field,
  from: Point,
  to: Point,
  halfWidthM: number,
  radiusM: number,
): Point[] {
  const { paths } = field;
  const start = paths.nearestRoom(field.cellAt(...from), radiusM);
  if (start < 0) return [from];
  const centreOf = (cell: number): Point => [field.x[cell], field.y[cell]];
  const origin = start === field.cellAt(...from) ? from : centreOf(start);
  const cells = paths.route(start, field.cellAt(...to), radiusM);
  const last = cells.at(-1)!;
  const end = last === field.cellAt(...to) && field.freeM[last] > 2 * field.strideM ? to : centreOf(last);
  const taut = pullStraight(field, [origin, ...cells.map(centreOf), end], radiusM);
  const timeOf = (line: Point[]) =>
    line.slice(1).reduce((sum, point, i) => sum + field.secondsAcross(...line[i], ...point), 0);
  const count = Math.ceil(distancesAlong(taut).at(-1)! / POINT_GAP_M);
  if (count < 3) return taut;
  const limit = MOST_DETOUR * timeOf(taut);
  for (let widthM = halfWidthM; ; widthM *= 0.6) {
    const keptM = Math.max(widthM, LEAST_WIDTH_M);
    const wide = ease(field, subdivided(taut), keptM, radiusM, ROUNDS);
    // Easing leaves a path that follows the walls. Pulled straight once more, it only swings round their corners.
    const eased = ease(
      field,
      subdivided(pullStraight(field, wide, radiusM, keptM)),
      keptM,
      radiusM,
      ROUNDS / 3,
    );
    if (widthM <= LEAST_WIDTH_M || timeOf(eased) <= limit) return eased;
  }
}

/** Keeps every corner, since a line between two samples might cut one. */
function subdivided(line: Point[]): Point[] {
  const parts = line.slice(1).map((point, i) => {
    const count = Math.ceil(length(point[0] - line[i][0], point[1] - line[i][1]) / POINT_GAP_M);
    return count > 0 ? resample([line[i], point], count).slice(1) : [];
  });
  return [line[0], ...parts.flat()];
}

/** Leaves out each point that a straight walk can skip, if it is no slower, and keeps their room up to `widthM`. */
function pullStraight(field: Field, points: Point[], radiusM: number, widthM = 0): Point[] {
  let sum = 0;
  const times = points.map(
    (point, i) => (sum += i > 0 ? field.secondsAcross(...points[i - 1], ...point) : 0),
  );
  const roomAt = (x: number, y: number) => Math.min(...roomBeside(field, x, y, 1, 0, widthM));
  const rooms = points.map((point) => roomAt(...point));
  const keepsRoom = (from: number, to: number) => {
    for (let i = from + 1; i < to && widthM > 0; i++) {
      const [x, y] = [0, 1].map((axis) =>
        lerp(points[from][axis], points[to][axis], (i - from) / (to - from)),
      );
      if (roomAt(x, y) < ROOM_KEPT * rooms[i]) return false;
    }
    return true;
  };
  const canSkip = (from: number, to: number) =>
    keepsRoom(from, to) &&
    field.walkableShare(...points[from], ...points[to], radiusM) === 1 &&
    field.secondsAcross(...points[from], ...points[to]) <= 1.05 * (times[to] - times[from]);
  const kept = [points[0]];
  for (let at = 0; at < points.length - 1;) {
    let to = points.length - 1;
    while (to > at + 1 && !canSkip(at, to)) to -= Math.ceil((to - at) / 12);
    kept.push(points[(at = to)]);
  }
  return kept;
}

function ease(field: Field, points: Point[], widthM: number, radiusM: number, rounds: number): Point[] {
  const marks = distancesAlong(points);
  const [startM, endM] = [points[0], points.at(-1)!].map((point) => field.freeM[field.cellAt(...point)]);
  // It begins and ends where it must, however tight that is.
  const wanted = marks.map((along) =>
    Math.min(widthM, startM + along / 2, endM + (marks.at(-1)! - along) / 2),
  );
  for (let round = ROUNDS - rounds; round < ROUNDS; round++)
    for (let i = 1; i < points.length - 1; i++) {
      const [before, after] = [points[i - 1], points[i + 1]];
      const x = (before[0] + 2 * points[i][0] + after[0]) / 4;
      const y = (before[1] + 2 * points[i][1] + after[1]) / 4;
      const span = length(after[0] - before[0], after[1] - before[1]) || 1;
      const [rightX, rightY] = [(after[1] - before[1]) / span, (before[0] - after[0]) / span];
      const most = PUSH_M * Math.max(0.1, 1 - round / (ROUNDS - 4));
      const [left, right] = roomBeside(field, x, y, rightX, rightY, wanted[i]);
      const push = clamp((right - left) / (Math.max(left, right) < wanted[i] ? 2 : 1), -most, most);
      const moved: Point = [x + rightX * push, y + rightY * push];
      if (
        field.walkableShare(...before, ...moved, radiusM) +
          field.walkableShare(...moved, ...after, radiusM) ===
        2
      )
        points[i] = moved;
    }
  return points;
}

/** How far the nearest wall is on the left of a point and on its right, up to `widthM`. */
function roomBeside(
  field: Field,
  x: number,
  y: number,
  rightX: number,
  rightY: number,
  widthM: number,
): number[] {
  const { barrierX, barrierY, freeM } = field.room;
  const { first, to, spacingM } = field.graph;
  const cell = field.cellAt(x, y);
  if (freeM[cell] > widthM + spacingM) return [widthM, widthM];
  let [left, right] = [widthM, widthM];
  for (let edge = first[cell] - 1; edge < first[cell + 1]; edge++) {
    const seen = edge < first[cell] ? cell : to[edge];
    const isWall = seen !== cell && field.seconds[edge] === Infinity;
    const offX = (isWall ? (field.x[cell] + field.x[seen]) / 2 : barrierX[seen]) - x;
    const offY = (isWall ? (field.y[cell] + field.y[seen]) / 2 : barrierY[seen]) - y;
    if (offX * rightX + offY * rightY > 0) right = Math.min(right, length(offX, offY));
    else left = Math.min(left, length(offX, offY));
  }
  return [left, right];
}
