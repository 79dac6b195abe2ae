/** The part of `world map` that prints a course. */
import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { Say } from '../../loader/messages.ts';
import type { HeldMap } from '../../world/club-map/placement.ts';
import type { TileSource } from '../../world/format/tile.ts';
import type { World } from '../../world/format/world.ts';
import type { Sheet } from '../../world/map/sheet/draw-sheet.ts';
import type { SheetOptions, SheetPlan } from '../../world/map/sheet/plan.ts';
import { readCourseFile } from './course-info.ts';
import { addPlacingOptions, placeCourses, type PlacingOptions } from './course-placing.ts';

export interface CourseOptions extends PlacingOptions {
  course?: string;
  words?: boolean;
}

export function addCourseOptions(command: Command): Command {
  return addPlacingOptions(
    command
      .option('--course <FILE>', 'print a course and its descriptions, from IOF XML or Purple Pen')
      .option('--words', 'describe the controls in words, for beginners'),
  );
}

/** Undefined if no course is asked for. `club` is the map that is printed, if it is not our own. */
export async function courseOnMap(
  { world, tiles, club, say }: { world: World; tiles: TileSource; club?: HeldMap; say: Say },
  options: CourseOptions & SheetOptions,
): Promise<{ plan: SheetPlan; overprint: (sheet: Sheet) => void } | undefined> {
  const { course: path, courseName, crs, placeBy, pin, words } = options;
  if (path === undefined) {
    if (courseName ?? crs ?? placeBy ?? pin ?? words)
      throw new InputError('Name the course file with --course FILE.');
    return undefined;
  }
  const { chooseCourse } = await import('../../world/course/course-file.ts');
  const { titleOf } = await import('../../world/course/course.ts');
  const { drawCourseSheet, offSheet, planCourseSheet } =
    await import('../../world/course/draw/course-sheet.ts');
  const { descriptionRows } = await import('../../world/course/draw/description-sheet.ts');
  const { sizesAt } = await import('../../world/course/draw/overprint.ts');
  const file = await readCourseFile(path);
  const chosen = chooseCourse(file, courseName);
  const [course] = await placeCourses(file, [chosen], { ...world.header, clubMap: world.clubMap }, options);
  if (courseName === undefined && file.courses.length > 1) {
    console.error(
      `Printing ${JSON.stringify(titleOf(course))}, the first of ${file.courses.length} courses. Choose another with --course-name.`,
    );
  }
  if (course.stops.every(({ description }) => !description)) {
    console.error(
      "The file describes no controls, so the sheet gives only their codes. Purple Pen's own files do.",
    );
  }
  const rows = descriptionRows(course, say, { event: file.name, inWords: words });
  // A sprint would be a tangle at 1:10,000, so it keeps the scale that it was set at.
  const isSprint = !club && !options.box && file.scale && file.scale >= 2500 && sizesAt(file.scale).isSprint;
  const scale = options.scale ?? (isSprint ? file.scale : undefined);
  const plan = planCourseSheet(tiles, course, rows.length, { ...options, ...(scale && { scale }) }, club);
  const off = offSheet(plan, course);
  if (off.length > 0)
    console.error(
      `The sheet leaves out ${off.join(', ')}. Without --centre and --box, it holds the whole course.`,
    );
  return { plan, overprint: (sheet) => drawCourseSheet(sheet, course, rows) };
}
