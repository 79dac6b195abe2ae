/** Course files on their way to being placed, kept in the browser so that they can come from the home page. */
import { InputError } from '../../../../kit/input-error.ts';
import type { CourseFile } from '../../../../world/course/course-file.ts';

export type Opened = { label: string } & ({ file: CourseFile } | { problem: string });

const HEAD_BYTES = 4000;
const keyOf = (worldId: string) => `trigpoint.orienteering.files.${worldId}`;
const onThisPage = new Map<string, Opened[]>();

/** By its first tags. Zero bytes are dropped, so that UTF-16 is known too. */
export async function kindOf(file: File): Promise<'courses' | 'track' | undefined> {
  const head = (
    await file
      .slice(0, HEAD_BYTES)
      .text()
      .catch(() => '')
  ).replaceAll('\0', '');
  if (/<(\w+:)?(CourseData|course-scribe-event)[\s>]/.test(head)) return 'courses';
  return /<gpx[\s>]/.test(head) ? 'track' : undefined;
}

export async function openCourseFile(file: File): Promise<Opened> {
  const { MOST_COURSE_BYTES, readCourses } = await import('../../../../world/course/read/read-courses.ts');
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MOST_COURSE_BYTES + 1).arrayBuffer());
    return { label: file.name, file: readCourses(bytes, file.name) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    return { label: file.name, problem: error.message };
  }
}

/** Files too large for the browser's storage last only as long as this page. */
export function handOver(worldId: string, opened: Opened[]): void {
  onThisPage.set(worldId, opened);
  try {
    localStorage.removeItem(keyOf(worldId));
    if (opened.length > 0) localStorage.setItem(keyOf(worldId), JSON.stringify(opened));
  } catch (error) {
    console.warn(error);
  }
}

export const handedOver = (worldId: string): Opened[] =>
  onThisPage.get(worldId) ?? (JSON.parse(localStorage.getItem(keyOf(worldId)) ?? '[]') as Opened[]);
