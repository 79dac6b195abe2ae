/** The desk's heavy work, which `Workshop` has a child process do. */
import { loadMessages } from '../../../../loader/message-files.ts';
import { catalogue } from '../../../../loader/messages.ts';
import type { Course } from '../../../../world/course/course.ts';
import { openTiles, type World } from '../../../../world/format/world.ts';
import { CONTOURS_ONLY } from '../../../../world/map/symbol-groups.ts';
import { corridorOf } from '../../rules/run/layout.ts';
import type { Printed } from '../../rules/setting/listings.ts';
import { CourseSetter, type CourseRequest } from '../../rules/setting/set-course.ts';

export type BareLand = Omit<World, 'layers'>;

export interface PrintOrder {
  course: Course;
  scale?: number;
  inWords: boolean;
  isContoursOnly: boolean;
}

export type Jobs = ReturnType<typeof jobsOn>;

export function jobsOn(land: BareLand) {
  const tiles = openTiles(land);
  const setter = new CourseSetter(tiles);
  return {
    async set(request: CourseRequest): Promise<Course> {
      const course = setter.set(request);
      if (course.format === 'score') return course;
      const climbM = setter.finder.legs(course).reduce((sum, [best]) => sum + (best?.climbM ?? 0), 0);
      return { ...course, climbM: 5 * Math.round(climbM / 5) };
    },

    async corridor(course: Course) {
      return corridorOf(setter.finder, course);
    },

    async print({ course, scale, inWords, isContoursOnly }: PrintOrder): Promise<Printed> {
      const { openClubMap } = await import('../../../../world/club-map/attach.ts');
      const { drawCourseSheet, planCourseSheet } =
        await import('../../../../world/course/draw/course-sheet.ts');
      const { descriptionRows } = await import('../../../../world/course/draw/description-sheet.ts');
      const { printSheet } = await import('../../../../world/map/sheet/print-sheet.ts');
      const [say, club] = [catalogue(loadMessages()), openClubMap(land)];
      const rows = descriptionRows(course, say, { event: land.header.name, inWords });
      const plan = planCourseSheet(tiles, course, rows.length, { scale }, club);
      const { bytes } = printSheet(tiles, plan, {
        format: 'pdf',
        say,
        club,
        only: isContoursOnly ? CONTOURS_ONLY : undefined,
        overprint: (sheet) => drawCourseSheet(sheet, course, rows),
      });
      return { pdf: Buffer.from(bytes).toString('base64'), scale: plan.scale, paper: plan.paper };
    },

    async grids() {
      const { gridsUsedAt } = await import('../../../../world/course/place/local-grids.ts');
      return gridsUsedAt(land.header);
    },
  };
}
