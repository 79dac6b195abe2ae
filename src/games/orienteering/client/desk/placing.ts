/** Places a file's course, or says why it cannot be and what would answer that. */
import { InputError } from '../../../../kit/input-error.ts';
import type { CourseFile, FileCourse } from '../../../../world/course/course-file.ts';
import type { Course } from '../../../../world/course/course.ts';
import { areDegrees, positionsOf } from '../../../../world/course/place/metres.ts';
import { placeCourse, type PlaceOptions } from '../../../../world/course/place/place-course.ts';
import { PlacingError, type Site } from '../../../../world/course/place/site.ts';

export interface Placing {
  course?: Course;
  notes: string[];
  problem?: string;
  /** Pins would answer the problem. */
  canPin?: boolean;
}

const FAR_M = 400_000;

export function tryPlacing(file: CourseFile, chosen: FileCourse, site: Site, options: PlaceOptions): Placing {
  try {
    return placeCourse(file, chosen, site, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { notes: [], problem: error.message, canPin: error instanceof PlacingError };
  }
}

export function needsGrids({ courses }: CourseFile, site: Site): boolean {
  const points = positionsOf(courses[0], 'ground');
  return !!site.projection && !!points && !areDegrees(points);
}

/** The course as its pins would lay it, even where that is off the map. */
export function asPinned(
  file: CourseFile,
  chosen: FileCourse,
  site: Site,
  options: PlaceOptions,
): Course | undefined {
  const pins = options.pins?.map(({ code, x, y }) => ({ code, x: x + FAR_M, y: y + FAR_M }));
  if (!pins?.length) return undefined;
  const { course } = tryPlacing(
    file,
    chosen,
    { ...site, widthM: 2 * FAR_M, heightM: 2 * FAR_M },
    { ...options, pins },
  );
  const stops = course?.stops.map(({ kind, code, x, y }) => ({ kind, code, x: x - FAR_M, y: y - FAR_M }));
  return stops && { name: chosen.name, format: chosen.format, stops };
}

/** The control farthest from the start, which makes the steadiest second pin. */
export function farthestCode(course: FileCourse): string | undefined {
  const points = positionsOf(course, 'paper') ?? positionsOf(course, 'ground');
  if (!points) return undefined;
  const away = course.stops.map((_, i) =>
    Math.hypot(points[2 * i] - points[0], points[2 * i + 1] - points[1]),
  );
  return course.stops[away.indexOf(Math.max(...away))].code;
}
