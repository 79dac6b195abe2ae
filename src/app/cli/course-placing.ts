/** The options that choose a course and place it on a world, for every command that takes one. */
import { Option, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { CourseFile, FileCourse } from '../../world/course/course-file.ts';
import type { Course } from '../../world/course/course.ts';
import type { Pin } from '../../world/course/place/place-course.ts';
import type { Site } from '../../world/course/place/site.ts';

export interface PlacingOptions {
  courseName?: string;
  crs?: string;
  placeBy?: 'ground' | 'paper';
  pin?: Pin[];
}

const PIN_EXAMPLE = '--pin start=420,310 --pin 31=900,640';

export function addPlacingOptions(command: Command): Command {
  return command
    .option('--course-name <NAME>', "which of the file's courses: its name, its class or its number")
    .option('--crs <EPSG:N>', "the grid of the course's eastings and northings (default: the one that fits)")
    .addOption(
      new Option('--place-by <POSITIONS>', "which of the file's positions to go by").choices([
        'ground',
        'paper',
      ]),
    )
    .option(
      '--pin <CODE=X,Y>',
      "where a control lies, in the land's metres; a second also turns the course",
      addPin,
    );
}

function addPin(text: string, pins: Pin[] = []): Pin[] {
  const [, code, x, y] = /^\s*(.+?)\s*=\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (!code)
    throw new InputError(
      `--pin takes a code and metres east and north, as in ${PIN_EXAMPLE}, not ${JSON.stringify(text)}.`,
    );
  return [...pins, { code, x: Number(x), y: Number(y) }];
}

/** Says what was assumed, and adds to a failure the options that would answer it. */
export async function placeCourses(
  file: CourseFile,
  chosen: FileCourse[],
  site: Site,
  options: PlacingOptions,
): Promise<Course[]> {
  const { gridsUsedAt } = await import('../../world/course/place/local-grids.ts');
  const { areDegrees, positionsOf } = await import('../../world/course/place/metres.ts');
  const { placeCourse } = await import('../../world/course/place/place-course.ts');
  const { PlacingError } = await import('../../world/course/place/site.ts');
  const { parseCrs } = await import('../../world/import/elevation/crs.ts');
  const { crs, placeBy: by, pin: pins } = options;
  const grounds = chosen.map((course) => positionsOf(course, 'ground'));
  const needsGrid =
    !pins && by !== 'paper' && !!site.projection && grounds.some((points) => points && !areDegrees(points));
  const grids = crs
    ? [{ name: crs, definition: parseCrs(crs).definition }]
    : needsGrid
      ? gridsUsedAt(site)
      : [];
  try {
    const placed = chosen.map((course) => placeCourse(file, course, site, { by, pins, grids }));
    for (const note of new Set(placed.flatMap(({ notes }) => notes))) console.error(note);
    return placed.map(({ course }) => course);
  } catch (error) {
    if (!(error instanceof PlacingError)) throw error;
    const canGoByPaper = site.clubMap && !pins && by !== 'paper' && positionsOf(chosen[0], 'paper');
    const ways = [
      needsGrid && 'name its grid with --crs EPSG:N',
      canGoByPaper &&
        (grounds[0] || error.reason === 'ambiguous') &&
        'go by its millimetres with --place-by paper',
      `pin one or two controls, as in ${PIN_EXAMPLE} (the land runs from 0,0 to ${Math.round(site.widthM)},${Math.round(site.heightM)} in metres)`,
    ];
    throw new InputError(`${error.message} To place it, ${ways.filter(Boolean).join(', or ')}.`);
  }
}
