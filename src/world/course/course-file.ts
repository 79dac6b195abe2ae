/** Courses as a planner's file gives them, before they are placed on a land. */
import { InputError } from '../../kit/input-error.ts';
import { titleOf, type Course } from './course.ts';

export type Pair = [x: number, y: number];

/** A file may give either, both or neither. */
export interface Whereabouts {
  /** Longitude and latitude, or eastings and northings in a grid that the file does not name. */
  ground?: Pair;
  /** Millimetres on the planner's map, with y up. */
  paper?: Pair;
}

export type FileCourse = Course<Whereabouts>;

export interface CourseFile {
  /** Of the event. */
  name: string;
  format: 'iof-3' | 'iof-2' | 'purple-pen';
  /** Of the planner's map. 10000 is 1:10,000. */
  scale?: number;
  /** In a file of our own, the hash of the world that it was made on. */
  mapId?: string;
  /** `paper` counts the pixels of a picture, whose scale is unknown. */
  isInPixels?: boolean;
  courses: FileCourse[];
  /** A sentence for each thing that the reader assumed or left out. */
  notes: string[];
}

const MOST_NAMED = 12;

/** By its title, by one of its classes, or by its place in the file. With no name, the first. */
export function chooseCourse({ courses }: CourseFile, name?: string): FileCourse {
  if (name === undefined) return courses[0];
  const plain = (text: string) => text.normalize().replace(/\s+/g, '').toLowerCase();
  const isWanted = (text: string) => plain(text) === plain(name);
  const matches = [
    courses.filter((course) => titleOf(course) === name),
    courses.filter((course) => isWanted(titleOf(course))),
    courses.filter((course) => [course, ...(course.classes ?? [])].some((each) => isWanted(each.name))),
    courses.filter((_, index) => isWanted(String(index + 1))),
  ].find(({ length }) => length > 0);
  if (matches?.length === 1) return matches[0];
  const choice = matches ?? courses;
  const titles = choice.slice(0, MOST_NAMED).map((course) => JSON.stringify(titleOf(course)));
  const more = choice.length > MOST_NAMED ? ` and ${choice.length - MOST_NAMED} more` : '';
  const cause = `${matches ? 'Several courses go' : 'No course goes'} by ${JSON.stringify(name)}`;
  throw new InputError(`${cause}. Choose one of ${titles.join(', ')}${more}.`);
}
