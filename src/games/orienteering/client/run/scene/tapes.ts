import { distance, lerp } from '../../../../../kit/sim/exact-math.ts';
import type { Course, Position } from '../../../../../world/course/course.ts';
import { isOnMarkedWay } from '../../../rules/run/fouls.ts';

const SPAN_M = { closure: 6, way: 10 };
const MOST_SPANS = 200;

export interface Span {
  from: Position;
  to: Position;
  /** It leads the way, with a streamer at `from`. Otherwise it is tape that bars the way. */
  isWay: boolean;
}

/** Taped legs are marked, and what the planner has closed is taped off, but for where a marked way leads through. */
export function spansOf(course: Course): Span[] {
  const { stops, closures = [] } = course;
  const ways = stops.flatMap((stop, i) =>
    stop.isTaped && i > 0 ? along([stops[i - 1], ...(stop.bends ?? []), stop], true).slice(1) : [],
  );
  const bars = closures.flatMap(({ kind, points }) =>
    along(kind === 'area' ? [...points, points[0]] : points, false),
  );
  return [...ways, ...bars.filter(({ from, to }) => !isOnMarkedWay(course, between(from, to, 0.5)))];
}

const between = (from: Position, to: Position, share: number): Position => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

function along(points: Position[], isWay: boolean): Span[] {
  return points.slice(1).flatMap((to, i) => {
    const count = Math.min(
      MOST_SPANS,
      Math.ceil(distance(points[i], to) / SPAN_M[isWay ? 'way' : 'closure']),
    );
    const at = (span: number) => between(points[i], to, span / count);
    return Array.from({ length: count }, (_, span) => ({ from: at(span), to: at(span + 1), isWay }));
  });
}
