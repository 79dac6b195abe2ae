import { InputError } from '../../../kit/input-error.ts';
import type { CourseFile } from '../course-file.ts';
import { titleOf } from '../course.ts';
import { readIof2 } from './iof2.ts';
import { readIof3 } from './iof3.ts';
import { readPurplePen } from './purple-pen.ts';
import { parseXml } from '../../format/xml.ts';

export const MOST_COURSE_BYTES = 20e6;
const EXPECTED = {
  roots: ['CourseData', 'course-scribe-event'],
  kind: 'a course file (IOF XML 3.0 or 2.0.3, or Purple Pen)',
  mostBytes: MOST_COURSE_BYTES,
};

/** `label` is what messages call the file. Whatever is wrong with it is thrown as an `InputError`. */
export function readCourses(bytes: Uint8Array, label: string): CourseFile {
  const root = parseXml(bytes, label, EXPECTED);
  const read = root.name !== 'CourseData' ? readPurplePen : root.one('RaceCourseData') ? readIof3 : readIof2;
  const file = read(root);
  if (file.courses.length === 0)
    throw new InputError(
      `${label} has no courses. Export it again with its courses as well as its controls.`,
    );

  // The races of one event may each have a course of the same name.
  const seen = new Map<string, number>();
  for (const course of file.courses) {
    const count = (seen.get(titleOf(course)) ?? 0) + 1;
    seen.set(titleOf(course), count);
    if (count > 1) course.fork = `${course.fork ?? ''} (${count})`.trim();
  }
  return file;
}
