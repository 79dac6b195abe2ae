import { InputError } from '../../../kit/input-error.ts';
import type { CourseFile, FileCourse } from '../course-file.ts';
import { courseSchema, titleOf, type Course, type Position } from '../course.ts';
import { fitTo, stretchNotes } from './fit.ts';
import { inMetres, positionsOf, scaledBy, trueToSize, type Reading } from './metres.ts';
import { chooseReading, type ReadingOptions } from './readings.ts';
import { isOn, PlacingError, sayHowFarOff, type Site } from './site.ts';

/** Where on the land a control belongs. Its code may also be `start` or `finish`. */
export interface Pin extends Position {
  code: string;
}

export interface PlaceOptions extends ReadingOptions {
  /** One moves the course. Two move, turn and stretch it. */
  pins?: Pin[];
}

/** The result passes `courseSchema`, and every stop is on the land. A `PlacingError` asks for pins. */
export function placeCourse(
  file: CourseFile,
  chosen: FileCourse,
  site: Site,
  options: PlaceOptions = {},
): { course: Course; notes: string[] } {
  const given = complete(chosen);
  const { reading, notes } = options.pins?.length
    ? pinned(file, given, site, options)
    : unpinned(file, given, site, options);
  const course = inMetres(given, reading);
  const off = course.stops.filter(({ x, y }) => !isOn(site, x, y));
  if (off.length > 0) {
    const [{ kind, code, x, y }] = off;
    const others = new Set(off.map((stop) => stop.code)).size - 1;
    const subject = off.length === course.stops.length ? 'The course' : `The course's ${kind} ${code}`;
    const more =
      off.length < course.stops.length && others > 0 ? `, and ${others} more of its points are off it` : '';
    throw new PlacingError('off-the-map', `${subject} lies ${sayHowFarOff(site, x, y)}${more}.`);
  }
  // A stretched course is no longer the length that its planner stated.
  if (options.pins?.length === 2 && notes.length > 0) delete course.lengthM;
  const fault = courseSchema.safeParse(course).error?.issues[0];
  if (fault)
    throw new InputError(
      `The course cannot be used, because of its ${fault.path.join('.')}: ${fault.message}.`,
    );
  return { course, notes };
}

function complete(course: FileCourse): FileCourse {
  const lacks = (what: string) =>
    new InputError(`The course ${JSON.stringify(titleOf(course))} has no ${what}.`);
  const { stops } = course;
  if (stops[0]?.kind !== 'start') throw lacks('start');
  if (!positionsOf(course, 'ground') && !positionsOf(course, 'paper')) {
    const usual = stops.some(({ ground }) => ground) ? 'ground' : 'paper';
    const { kind, code } =
      stops.find((stop) => !stop.ground && !stop.paper) ?? stops.find((stop) => !stop[usual])!;
    throw lacks(`position for its ${kind} ${code}`);
  }
  if (stops.at(-1)!.kind === 'finish') return course;
  if (course.format === 'line') throw lacks('finish');
  return { ...course, stops: [...stops, { ...stops[0], kind: 'finish', code: `${stops[0].code}F` }] };
}

interface Chosen {
  reading: Reading;
  notes: string[];
}

function unpinned(file: CourseFile, course: FileCourse, site: Site, options: PlaceOptions): Chosen {
  const { note, ...reading } = chooseReading(file, course, site, options);
  return { reading, notes: note ? [note] : [] };
}

function pinned(file: CourseFile, course: FileCourse, site: Site, { by, pins = [] }: PlaceOptions): Chosen {
  // The top of the planner's paper is most likely the top of the club's.
  const kinds = by ? [by] : site.clubMap ? (['paper', 'ground'] as const) : (['ground', 'paper'] as const);
  const sized = kinds.map((from) => trueToSize(file, course, from)).find(Boolean);
  const from = sized?.from ?? kinds.find((each) => positionsOf(course, each));
  if (!from) throw new InputError(`The course has no positions on the ${by}.`);
  if (!sized && pins.length === 1)
    throw new PlacingError('ambiguous', 'The file gives no scale, so it takes two pins to place the course.');
  const toMetres = sized?.transform ?? scaledBy(10);
  const stops = [course, ...file.courses].flatMap((each) => each.stops).filter((stop) => stop[from]);
  const ties = pins.map(({ code, x, y }) => {
    const stop =
      stops.find((each) => each.code === code) ??
      stops.find((each) => [each.kind, each.code.toLowerCase()].includes(code.toLowerCase()));
    if (!stop)
      throw new InputError(
        `No control has the code ${JSON.stringify(code)}. Pin start, finish or a code from the course.`,
      );
    return { from: toMetres(...stop[from]!), to: [x, y] as [number, number] };
  });
  const { transform, stretch } = fitTo(ties, from === 'paper' ? site.clubMap?.placement.north : 0);
  return {
    reading: { from, transform: (x, y) => transform(...toMetres(x, y)) },
    notes: sized ? stretchNotes(stretch, 'course') : [],
  };
}
