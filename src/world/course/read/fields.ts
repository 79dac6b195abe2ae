/** What the three formats have in common. */
import type { FileCourse, Pair, Whereabouts } from '../course-file.ts';
import { COURSE_LIMITS, type Stop } from '../course.ts';
import { quoted, type Element } from '../../format/xml.ts';

export type FileStop = Stop<Whereabouts>;

/** Leaves out what is undefined, so that a course is the same after a trip through JSON. */
export function present<T extends object>(fields: T): T {
  for (const key in fields) if (fields[key] === undefined) delete fields[key];
  return fields;
}

export const nameIn = (element: Element | undefined, tag: string): string | undefined =>
  element?.textOf(tag)?.slice(0, COURSE_LIMITS.name);

/** Programs write 0 or -1 for a figure that they do not have. */
export function positive(element: Element | undefined, attribute?: string): number | undefined {
  const value = element?.number(attribute);
  return value !== undefined && value > 0 ? value : undefined;
}

export function codeOf(element: Element | undefined, owner: Element): string {
  const code = element?.text;
  if (!code) throw owner.fault(`<${owner.name}> has no code`);
  if (code.length <= COURSE_LIMITS.code) return code;
  throw element.fault(`the code ${quoted(code)} is longer than ${COURSE_LIMITS.code} letters`);
}

/** A map with no georeference is exported with every control at 0, 0. */
export function groundIn(element: Element | undefined, x: string, y: string): Pair | undefined {
  const pair = element?.pair(x, y);
  return pair?.some((value) => value !== 0) ? pair : undefined;
}

/** Finds a definition by its code. Two of one code are a fault only if they differ and a course uses them. */
export function definitions<T>(
  elements: Element[],
  codeIn: (element: Element) => string | undefined,
  read: (element: Element) => T,
) {
  const known = new Map<string | undefined, { value: T; clash?: Element }>();
  for (const element of elements) {
    const [code, value] = [codeIn(element), read(element)];
    const before = known.get(code);
    if (!before) known.set(code, { value });
    else if (JSON.stringify(before.value) !== JSON.stringify(value)) before.clash ??= element;
  }
  return (code: string): T | undefined => {
    const { value, clash } = known.get(code) ?? {};
    if (clash) throw clash.fault(`<${clash.name}> ${quoted(code)} is defined a second time, and differently`);
    return value;
  };
}

export function checkStops(count: number, course: Element): void {
  if (count > COURSE_LIMITS.stops)
    throw course.fault(`a course may have at most ${COURSE_LIMITS.stops} controls`);
}

export function checkCourses(count: number, course: Element): void {
  if (count <= COURSE_LIMITS.courses) return;
  throw course.fault(
    `a file may have at most ${COURSE_LIMITS.courses.toLocaleString('en')} courses, counting each fork`,
  );
}

export function addCourse(courses: FileCourse[], course: FileCourse, element: Element): void {
  checkStops(course.stops.length, element);
  checkCourses(courses.push(present(course)), element);
}
