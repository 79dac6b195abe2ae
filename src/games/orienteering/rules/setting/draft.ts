/** Edits to a course that is being set by hand. Its first stop is always the start, and its last the finish. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { legTo, type Course, type Position, type Stop } from '../../../../world/course/course.ts';
import type { Description } from '../../../../world/course/description.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';

export type Placed = Position & { description?: Description };

export const FIRST_CODE = 31;
const USUAL_POINTS = 10;
const SAME_PLACE_M = 1;

/** Codes that read as another when upside down are not used. */
export const isUsableCode = (code: string): boolean => !/^[689]{2}$/.test(code);

export function inserted(course: Course, index: number, place: Placed): Course {
  const stops = course.stops.toSpliced(index, 0, {
    ...place,
    ...toCentimetre(place),
    kind: 'control',
    code: '',
  });
  return tidied(course, straightened(stops, index + 1));
}

/** A control that is visited twice moves as one. */
export function moved(course: Course, index: number, place: Placed): Course {
  const { code } = course.stops[index];
  const stops = course.stops.map((stop) =>
    stop.code === code ? { ...stop, description: undefined, ...place, ...toCentimetre(place) } : stop,
  );
  return tidied(course, stops);
}

export const removed = (course: Course, index: number): Course =>
  tidied(course, straightened(course.stops.toSpliced(index, 1), index));

export function amended(course: Course, index: number, change: Partial<Stop>): Course {
  const { code } = course.stops[index];
  return {
    ...course,
    stops: course.stops.map((stop) => (stop.code === code ? { ...stop, ...change } : stop)),
  };
}

export const inFormat = (course: Course, format: Course['format']): Course =>
  tidied({ ...course, format }, course.stops);

export function stopNear({ stops }: Course, point: Position, withinM: number): number | undefined {
  return nearest(
    stops.map((stop) => distance(stop, point)),
    withinM,
  );
}

/** The index of the stop at which the leg ends. */
export function legNear(course: Course, { x, y }: Position, withinM: number): number | undefined {
  if (course.format === 'score') return undefined;
  return nearest(
    course.stops.map((_, end) => (end === 0 ? Infinity : distanceToLine(legTo(course, end), x, y))),
    withinM,
  );
}

function nearest(distances: number[], withinM: number): number | undefined {
  const least = Math.min(...distances);
  return least <= withinM ? distances.indexOf(least) : undefined;
}

export const toCentimetre = ({ x, y }: Position): Position => ({
  x: Math.round(100 * x) / 100,
  y: Math.round(100 * y) / 100,
});

/** A leg that has a new beginning loses the bends and tapes of the old one. */
const straightened = (stops: Stop[], index: number) =>
  stops.map((stop, at) => (at === index ? { ...stop, bends: undefined, isTaped: undefined } : stop));

/** Gives each stop the kind and code that its place in the order calls for, and drops figures that no longer hold. */
function tidied({ lengthM: _length, climbM: _climb, ...course }: Course, given: Stop[]): Course {
  const taken = new Set(given.map(({ code }) => code));
  const freshCode = () => {
    let code = FIRST_CODE;
    while (taken.has(String(code)) || !isUsableCode(String(code))) code++;
    taken.add(String(code));
    return String(code);
  };
  const stops: Stop[] = [];
  for (const [index, stop] of given.entries()) {
    const end = index === 0 ? 'start' : index === given.length - 1 ? 'finish' : undefined;
    if (end) {
      const code = stop.kind === end ? stop.code : end === 'start' ? 'S1' : 'F1';
      stops.push({ ...stop, kind: end, code, points: undefined, alternatives: undefined });
    } else if (stop.kind === 'crossing' || stop.kind === 'start') stops.push(stop);
    else {
      const twin = stops.find((other) => other.kind === 'control' && distance(other, stop) < SAME_PLACE_M);
      const code = stop.kind === 'control' && stop.code ? stop.code : freshCode();
      const points = course.format === 'score' ? (stop.points ?? USUAL_POINTS) : undefined;
      const same = twin && { x: twin.x, y: twin.y, code: twin.code, description: twin.description };
      stops.push({ ...stop, kind: 'control', code, points, ...same });
    }
  }
  return { ...course, stops };
}
