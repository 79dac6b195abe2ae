import type { Command } from 'commander';
import type { CourseFile } from '../../world/course/course-file.ts';

/** Reads a course file that a person named, and tells them what the reader assumed. */
export async function readCourseFile(path: string): Promise<CourseFile> {
  const { MOST_COURSE_BYTES, readCourses } = await import('../../world/course/read/read-courses.ts');
  const { readWholeFile } = await import('../../world/format/whole-file.ts');
  const file = readCourses(await readWholeFile(path, MOST_COURSE_BYTES), path);
  for (const note of file.notes) console.error(note);
  return file;
}

async function showCourses(path: string, { json }: { json?: boolean }): Promise<void> {
  const { controlsOf, titleOf } = await import('../../world/course/course.ts');
  const { lengthInFile } = await import('../../world/course/place/metres.ts');
  const file = await readCourseFile(path);
  const courses = file.courses.map((course) => ({
    name: course.name,
    fork: course.fork,
    controls: controlsOf(course).map(({ code }) => code),
    lengthM: lengthInFile(file, course),
  }));
  if (json) return console.log(JSON.stringify({ courses }));
  for (const [index, course] of file.courses.entries()) {
    const { controls, lengthM } = courses[index];
    const facts = [
      course.format === 'score' && 'score',
      lengthM && `${lengthM} m`,
      course.climbM && `${course.climbM} m of climb`,
      `${controls.length} ${controls.length === 1 ? 'control' : 'controls'}`,
      course.classes?.length && `for ${course.classes.map(({ name }) => name).join(', ')}`,
    ];
    console.log(`${titleOf(course)}: ${facts.filter(Boolean).join(', ')}\n  ${controls.join(' ')}`);
  }
}

export function addCourseInfo(course: Command): void {
  course
    .command('info')
    .description('list the courses in a file, with their controls and lengths')
    .argument('<FILE>', 'IOF XML 3.0 or 2.0.3, or a Purple Pen file')
    .option('--json', 'print JSON')
    .action(showCourses);
}
