/** Purple Pen's own files, which give positions only on the map's paper. */
import type { CourseFile, FileCourse, Whereabouts } from '../course-file.ts';
import { COURSE_LIMITS } from '../course.ts';
import { addCourse, codeOf, nameIn, positive, present, type FileStop } from './fields.ts';
import { routesOf } from './purple-pen-routes.ts';
import { descriptionIn } from './purple-pen-symbols.ts';
import { quoted, type Element } from '../../format/xml.ts';

/** The kinds that have no code, and the letters for the codes that they are given. */
const UNCODED = new Map<string | undefined, [FileStop['kind'], string]>([
  ['start', ['start', 'S']],
  ['map-exchange', ['start', 'S']],
  ['finish', ['finish', 'F']],
  ['crossing-point', ['crossing', 'X']],
]);
const CLOSURES = new Map<string | undefined, 'area' | 'line'>([
  ['out-of-bounds', 'area'],
  ['dangerous-area', 'area'],
  ['temporary-construction', 'area'],
  ['boundary', 'line'],
]);
const TAPED_TO_FINISH = '14.1';

const byId = (elements: Element[]) => new Map(elements.map((each) => [each.attribute('id'), each]));
const locationsIn = (element?: Element): Whereabouts[] =>
  element?.all('location').map((each) => present({ paper: each.pair('x', 'y') })) ?? [];

/** Null for the point where maps are handed out, which comes before the start. */
function controlsIn(root: Element, unknown: Set<string>): Map<string | undefined, FileStop | null> {
  const counts: Record<string, number> = { S: 0, F: 0, X: 0 };
  const stopOf = (control: Element): FileStop | null => {
    if (control.attribute('kind') === 'map-issue') return null;
    const [kind, letter] = UNCODED.get(control.attribute('kind')) ?? ['control'];
    return present({
      kind,
      code: letter ? letter + ++counts[letter] : codeOf(control.one('code'), control),
      ...locationsIn(control)[0],
      description: descriptionIn(control, unknown),
      isTaped: control.one('description')?.attribute('iof-2004-ref') === TAPED_TO_FINISH || undefined,
    });
  };
  return new Map(root.all('control').map((control) => [control.attribute('id'), stopOf(control)]));
}

function closuresIn(root: Element) {
  return root.all('special-object').flatMap((object) => {
    const [kind, courses, points] = [
      CLOSURES.get(object.attribute('kind')),
      object.one('courses'),
      locationsIn(object),
    ];
    if (!kind || points.length < 2) return [];
    const ids = courses?.all('course').map((each) => each.attribute('course'));
    return { closure: { kind, points }, ids: courses?.attribute('all') === 'true' ? undefined : ids };
  });
}

export function readPurplePen(root: Element): CourseFile {
  const unknown = new Set<string>();
  const controls = controlsIn(root, unknown);
  const links = byId(root.all('course-control'));
  const legs = new Map(
    root.all('leg').map((leg) => [`${leg.attribute('start-control')} ${leg.attribute('end-control')}`, leg]),
  );
  const allClosures = closuresIn(root);
  if (allClosures.length > COURSE_LIMITS.shapes)
    throw root.fault(`it has more than ${COURSE_LIMITS.shapes} closed areas and lines`);
  const stopsOf = (route: Element[], isScore: boolean) =>
    route.flatMap((link, index): FileStop[] => {
      const id = link.attribute('control');
      const control = controls.get(id);
      if (control === undefined) throw link.fault(`there is no <control> with the id ${quoted(id ?? '')}`);
      if (!control) return [];
      const leg =
        index > 0 && controls.get(route[index - 1].attribute('control'))
          ? legs.get(`${route[index - 1].attribute('control')} ${id}`)
          : undefined;
      const bends = locationsIn(leg?.one('bends'));
      const stop = {
        ...control,
        points: isScore ? positive(link, 'points') : undefined,
        bends: bends.length > 0 ? bends : undefined,
        isTaped: leg?.one('flagging')?.attribute('kind') === 'all' || control.isTaped,
      };
      return [present(stop)];
    });

  const courses: FileCourse[] = [];
  const order = (course: Element) => course.number('order') ?? 0;
  for (const course of root.all('course').sort((a, b) => order(a) - order(b))) {
    const isScore = course.attribute('kind') === 'score';
    const options = course.one('options');
    const closures = allClosures.flatMap(({ closure, ids }) =>
      !ids || ids.includes(course.attribute('id')) ? closure : [],
    );
    const classes = nameIn(course, 'secondary-title')
      ?.split(/[,|]/)
      .flatMap((name) => name.trim() || []);
    const shared = {
      name: nameIn(course, 'name') ?? String(courses.length + 1),
      format: isScore ? ('score' as const) : ('line' as const),
      classes: classes?.map((name) => ({ name })),
      lengthM: positive(options, 'course-length'),
      climbM: positive(options, 'climb'),
      closures: closures.length > 0 ? closures : undefined,
    };
    for (const { fork, links: route } of routesOf(course, links)) {
      addCourse(courses, { ...shared, fork: fork || undefined, stops: stopsOf(route, isScore) }, course);
    }
  }
  const event = root.one('event');
  const numbers = [...unknown].slice(0, 10).join(', ');
  return present({
    // A bar breaks a title's lines.
    name: nameIn(event, 'title')?.replace(/\s*\|\s*/g, ' · ') ?? '',
    format: 'purple-pen',
    scale: positive(event?.one('map'), 'scale'),
    courses,
    notes: numbers ? [`Description symbols that are not in the standard are left blank: ${numbers}.`] : [],
  });
}
