/** IOF XML 2.0.3. */
import type { CourseFile, FileCourse, Whereabouts } from '../course-file.ts';
import { COURSE_LIMITS, type Stop } from '../course.ts';
import {
  addCourse,
  checkCourses,
  checkStops,
  codeOf,
  definitions,
  groundIn,
  nameIn,
  positive,
  present,
  type FileStop,
} from './fields.ts';
import type { Element } from '../../format/xml.ts';

const TAGS = { start: 'StartPoint', control: 'Control', finish: 'FinishPoint' };
type Kind = keyof typeof TAGS;

function pointIn(element: Element): Whereabouts & Pick<Stop, 'description'> {
  const words = element.textOf('Description')?.slice(0, COURSE_LIMITS.name);
  return present({
    ground: groundIn(element.one('ControlPosition'), 'x', 'y'),
    paper: element.one('MapPosition')?.pair('x', 'y'),
    description: words ? { words } : undefined,
  });
}

/** Reads the stop that an element names by its code, or defines within itself. */
function stopReader(root: Element, kind: Kind): (owner: Element) => FileStop[] {
  const [tag, codeTag] = [TAGS[kind], `${TAGS[kind]}Code`];
  const all = root.all(tag);
  const defined = definitions(all, (each) => each.textOf(codeTag), pointIn);
  return (owner) => {
    const own = owner.one(tag);
    const isNamed = kind === 'control' || own || owner.textOf(codeTag);
    // A course need not name the event's only start or finish.
    if (!isNamed && all.length !== 1) return [];
    const code = codeOf((own ?? (isNamed ? owner : all[0])).one(codeTag), owner);
    return [{ kind, code, ...(own ? pointIn(own) : defined(code)) }];
  };
}

export function readIof2(root: Element): CourseFile {
  const [startOf, controlOf, finishOf] = (['start', 'control', 'finish'] as const).map((kind) =>
    stopReader(root, kind),
  );
  const controlsIn = (owner: Element) =>
    owner
      .all('CourseControl')
      .map((element, index) => ({ element, order: element.one('Sequence')?.number() ?? index + 1 }))
      .sort((a, b) => a.order - b.order)
      .flatMap(({ element }) => controlOf(element));
  const courses: FileCourse[] = [];
  for (const course of root.all('Course')) {
    const name = nameIn(course, 'CourseName') ?? String(courses.length + 1);
    const named = course
      .all('ClassShortName')
      .flatMap(({ text }) => (text ? { name: text.slice(0, COURSE_LIMITS.name) } : []));
    const add = (owner: Element, controls: FileStop[], more: Partial<FileCourse>) => {
      const stops = [...startOf(owner), ...controls, ...finishOf(owner)];
      addCourse(
        courses,
        { name, format: 'line', classes: named.length > 0 ? named : undefined, ...more, stops },
        owner,
      );
    };
    const variations = course.all('CourseVariation');
    for (const variation of variations) {
      add(variation, controlsIn(variation), {
        fork:
          variations.length > 1
            ? (nameIn(variation, 'Name') ?? nameIn(variation, 'CourseVariationId'))
            : undefined,
        lengthM: positive(variation.one('CourseLength')),
        climbM: positive(variation.one('CourseClimb')),
      });
    }

    // A relay may be given as sections instead, of which a runner takes one branch each.
    const list = course.one('CourseSectionList');
    if (!list || variations.length > 0) continue;
    let routes = [{ fork: '', controls: [] as FileStop[] }];
    let longest = 0;
    for (const section of list.all('CourseSection')) {
      const branches = section.all('CourseBranch').map(controlsIn);
      checkCourses(routes.length * branches.length, section);
      longest += Math.max(1, ...branches.map(({ length }) => length));
      checkStops(longest, section);
      routes = routes.flatMap(({ fork, controls }) =>
        branches.map((branch, index) => ({
          fork: branches.length > 1 ? fork + String.fromCharCode(65 + index) : fork,
          controls: branch.length > 0 ? [...controls, ...branch] : controls,
        })),
      );
    }
    for (const { fork, controls } of routes) add(list, controls, { fork: fork || undefined });
  }
  return present({
    name: '',
    format: 'iof-2',
    scale: positive(root.one('Map')?.one('Scale')),
    courses,
    notes: [],
  });
}
