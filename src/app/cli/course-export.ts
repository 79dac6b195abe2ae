import type { Command } from 'commander';
import { readCourseFile } from './course-info.ts';
import { addPlacingOptions, placeCourses, type PlacingOptions } from './course-placing.ts';

async function exportCourses(
  path: string,
  options: PlacingOptions & { world: string; out: string },
): Promise<void> {
  const { chooseCourse } = await import('../../world/course/course-file.ts');
  const { writeCourses } = await import('../../world/course/write/write-courses.ts');
  const { writeWholeFile } = await import('../../world/format/whole-file.ts');
  const { readWorld } = await import('../../world/format/world-file.ts');
  const file = await readCourseFile(path);
  const chosen = options.courseName === undefined ? file.courses : [chooseCourse(file, options.courseName)];
  const { header, clubMap } = await readWorld(options.world);
  const site = { ...header, clubMap };
  const courses = await placeCourses(file, chosen, site, options);
  await writeWholeFile(
    options.out,
    writeCourses({ name: file.name || header.name, createdAt: Date.now() }, courses, site),
  );
  console.log(`Wrote ${options.out}: ${courses.length} ${courses.length === 1 ? 'course' : 'courses'}.`);
}

export function addCourseExport(course: Command): void {
  const command = course
    .command('export')
    .description('place the courses of a file on a world, and write them as IOF XML 3.0')
    .argument('<FILE>', 'IOF XML 3.0 or 2.0.3, or a Purple Pen file')
    .requiredOption('--world <FILE>', 'a world file')
    .requiredOption('--out <FILE>', 'the .xml file to write');
  addPlacingOptions(command).action(exportCourses);
}
