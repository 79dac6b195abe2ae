/** What makes a leg fair or interesting. */
import { distance, length, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import type { Points } from '../../../../world/format/features.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import type { ControlPlaces } from './places.ts';

/** The cosines of the sharpest turn allowed between two legs' lines, and between their fastest routes. */
const SHARPEST_LINES = 0.5;
const SHARPEST_ROUTES = 0.8;
/** Runners who leave by the way that others come give the flag away from this far. */
const APPROACH_M = 30;
const ON_LINE_M = 15;

/** The cosine of the angle at `corner`. */
export function cosineAt(before: Position, corner: Position, after: Position): number {
  const dot = (before.x - corner.x) * (after.x - corner.x) + (before.y - corner.y) * (after.y - corner.y);
  return dot / (distance(before, corner) * distance(after, corner));
}

export const doublesBack = (before: Position, control: Position, after: Position): boolean =>
  cosineAt(before, control, after) > SHARPEST_LINES;

function pointAlong(points: Points, metres: number): Position {
  let left = metres;
  for (let i = 0; i + 2 < points.length; i += 2) {
    const run = length(points[i + 2] - points[i], points[i + 3] - points[i + 1]);
    if (left < run)
      return {
        x: lerp(points[i], points[i + 2], left / run),
        y: lerp(points[i + 1], points[i + 3], left / run),
      };
    left -= run;
  }
  return { x: points.at(-2)!, y: points.at(-1)! };
}

export const approachOf = ({ points, lengthM }: Route): Position =>
  pointAlong(points, Math.max(0, lengthM - APPROACH_M));

/** Whether the fastest way out of a control is the way in. `strictness` above 0 leaves room for error. */
export function isDogLeg(into: Route, out: Route, strictness = 0): boolean {
  return (
    cosineAt(approachOf(into), pointAlong(out.points, 0), pointAlong(out.points, APPROACH_M)) >
    SHARPEST_ROUTES - strictness
  );
}

export const offersChoice = (routes: Route[], within = 0.1): boolean =>
  routes.length > 1 && routes[1].seconds <= (1 + within) * routes[0].seconds;

/** The share of a route that has a line feature beside it. */
export function shareOnLines(
  places: ControlPlaces,
  { points, lengthM }: Pick<Route, 'points' | 'lengthM'>,
  samples = 12,
): number {
  let beside = 0;
  for (let i = 0.5; i < samples; i++) {
    if (places.handrailM(pointAlong(points, (lengthM * i) / samples), ON_LINE_M) < ON_LINE_M) beside++;
  }
  return beside / samples;
}

export function crosses(a: Position, b: Position, c: Position, d: Position): boolean {
  const turn = (p: Position, q: Position, r: Position) =>
    (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}
