/** A file's positions as metres, wherever on Earth they may be. */
import { georeference, landAround, type Transform } from '../../format/georeference.ts';
import { boxOf } from '../../format/plane.ts';
import type { CourseFile, FileCourse, Whereabouts } from '../course-file.ts';
import { lengthOf, type Course, type Position } from '../course.ts';

/** One way to take a file's positions: which of them, and how they become metres. */
export interface Reading {
  from: keyof Whereabouts;
  transform: Transform;
}

/** No course spans more, so wider numbers are the metres of a local grid. */
const WIDEST_DEGREES = 2;

/** The positions of all of a course's stops as a flat list, or undefined if any has none. */
export function positionsOf({ stops }: FileCourse, from: keyof Whereabouts): number[] | undefined {
  return stops.length > 0 && stops.every((stop) => stop[from])
    ? stops.flatMap((stop) => stop[from]!)
    : undefined;
}

export function areDegrees(points: number[]): boolean {
  const { west, south, east, north } = boxOf(points);
  return (
    points.every((value) => Math.abs(value) <= 180) && Math.max(east - west, north - south) < WIDEST_DEGREES
  );
}

/** From degrees to metres that are true near some points. */
export const localMetres = (degrees: number[]): Transform =>
  georeference(landAround(degrees).projection).toLand;

export const scaledBy =
  (factor: number): Transform =>
  (x, y) => [x * factor, y * factor];

/** Metres of the right size and shape about any origin. Undefined if the file gives too little. */
export function trueToSize(
  file: CourseFile,
  course: FileCourse,
  from: keyof Whereabouts,
): Reading | undefined {
  const points = positionsOf(course, from);
  if (!points) return undefined;
  if (from === 'paper')
    return file.scale && !file.isInPixels ? { from, transform: scaledBy(file.scale / 1000) } : undefined;
  if (!areDegrees(points)) return { from, transform: scaledBy(1) };
  return Math.abs(points[1]) < 89 ? { from, transform: localMetres(points) } : undefined;
}

/** Every stop must have the position that is read. Anything else that lacks it is left out. */
export function inMetres({ stops, closures, ...course }: FileCourse, { from, transform }: Reading): Course {
  const moved = <T extends Whereabouts>(points: T[]) =>
    points.flatMap(({ ground, paper, ...rest }): (Omit<T, keyof Whereabouts> & Position)[] => {
      const pair = { ground, paper }[from];
      if (!pair) return [];
      const [x, y] = transform(...pair).map((metres) => Math.round(metres * 100) / 100 + 0);
      return [{ ...rest, x, y }];
    });
  const drawn = closures
    ?.map(({ kind, points }) => ({ kind, points: moved(points) }))
    .filter(({ points }) => points.length > 1);
  return {
    ...course,
    stops: moved(stops).map(({ alternatives, bends, ...stop }) => ({
      ...stop,
      ...(alternatives && { alternatives: moved(alternatives) }),
      ...(bends && { bends: moved(bends) }),
    })),
    ...(drawn && { closures: drawn }),
  };
}

/** As stated, or else as measured. Null if the file tells neither. */
export function lengthInFile(file: CourseFile, course: FileCourse): number | null {
  if (course.lengthM) return course.lengthM;
  const reading = trueToSize(file, course, 'ground') ?? trueToSize(file, course, 'paper');
  return reading ? lengthOf(inMetres(course, reading)) : null;
}
