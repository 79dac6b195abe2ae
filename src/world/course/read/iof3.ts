/** IOF XML 3.0. */
import type { CourseFile, FileCourse, Whereabouts } from '../course-file.ts';
import { descriptionSchema, type Description } from '../description.ts';
import {
  addCourse,
  codeOf,
  definitions,
  groundIn,
  nameIn,
  positive,
  present,
  type FileStop,
} from './fields.ts';
import { quoted, type Element } from '../../format/xml.ts';

/** The end of a marked route is only a bend in its leg. */
type Kind = FileStop['kind'] | 'bend';

const KINDS = new Map<string, Kind>([
  ['start', 'start'],
  ['control', 'control'],
  ['finish', 'finish'],
  ['crossingpoint', 'crossing'],
  ['endofmarkedroute', 'bend'],
]);
/** For files that give no types: S1 and STA1, then F1, and the M1 and Z1 of Scandinavia and Germany. */
const [START_CODE, FINISH_CODE] = [/^s(ta|tart)? ?\d*$/i, /^(f|fin|finish|m|mål|z|ziel) ?\d*$/i];

type Defined = Whereabouts & { kind?: Kind; description?: Description };

export function readIof3(root: Element): CourseFile {
  const races = root.all('RaceCourseData');
  const courses: FileCourse[] = [];
  const file: CourseFile = {
    name: nameIn(root.one('Event'), 'Name') ?? '',
    format: 'iof-3',
    courses,
    notes: [],
  };
  for (const race of races) {
    const map = race.one('Map');
    file.scale ??= positive(map?.one('Scale'));
    file.mapId ??= map?.textOf('Id');
    file.isInPixels ||=
      race.all('Control').some((each) => each.one('MapPosition')?.attribute('unit') === 'px') || undefined;
    // The schema has y run down, but planning programs write it running up. The map's corners tell which.
    const [top, bottom] = ['MapPositionTopLeft', 'MapPositionBottomRight'].map(
      (name) => map?.one(name)?.number('y') ?? 0,
    );
    const isYDown = top === bottom ? !!file.isInPixels : top < bottom;
    const defined = definitions(
      race.all('Control'),
      (each) => each.textOf('Id'),
      (each) => controlIn(each, isYDown),
    );
    const classesOf = assignments(race);
    for (const element of race.all('Course')) {
      const name = nameIn(element, 'Name') ?? nameIn(element, 'Id') ?? String(courses.length + 1);
      const family = nameIn(element, 'CourseFamily');
      const stops = stopsIn(element, defined);
      const isScore = isScoreCourse(stops);
      for (const stop of stops) delete stop[isScore ? 'isAnyOrder' : 'points'];
      const [lengthM, climbM] = [positive(element.one('Length')), positive(element.one('Climb'))];
      const format = isScore ? 'score' : 'line';
      addCourse(
        courses,
        { name, family, format, classes: classesOf(name, family), lengthM, climbM, stops },
        element,
      );
    }
  }
  return present(file);
}

/** The standard has no word for it: either every control has a score, or none has a place in the order. */
function isScoreCourse(stops: FileStop[]): boolean {
  const controls = stops.filter(({ kind }) => kind === 'control');
  if (!controls.some(({ points }) => points))
    return controls.length > 1 && controls.every(({ isAnyOrder }) => isAnyOrder);
  return controls.every(({ points, isAnyOrder }) => isAnyOrder || points !== undefined);
}

function kindIn(element: Element): Kind | undefined {
  const type = element.attribute('type');
  const kind = KINDS.get(type?.toLowerCase() ?? '');
  if (type && !kind) throw element.fault(`${quoted(type)} is not a type of control`);
  return kind;
}

function controlIn(element: Element, isYDown: boolean): Defined {
  const paper = element.one('MapPosition')?.pair('x', 'y');
  // The standard has no place for descriptions, so our own files hold them in an extension.
  const extension = element.one('Extensions')?.one('Description');
  const columns = Object.keys(descriptionSchema.shape).map((key) => [key, extension?.attribute(key)]);
  const described = columns.filter(([, value]) => value);
  return present({
    kind: kindIn(element),
    ground: groundIn(element.one('Position'), 'lng', 'lat'),
    paper: paper && isYDown ? [paper[0], 0 - paper[1]] : paper,
    description:
      described.length > 0 ? descriptionSchema.safeParse(Object.fromEntries(described)).data : undefined,
  });
}

function stopsIn(course: Element, defined: (code: string) => Defined | undefined): FileStop[] {
  const elements = course.all('CourseControl');
  const points = elements.map((element, index) => {
    const code = codeOf(element.one('Control'), element);
    const control = defined(code);
    const isStart = index === 0 && START_CODE.test(code);
    const isFinish = index === elements.length - 1 && FINISH_CODE.test(code);
    const alternatives = element
      .all('Control')
      .slice(1)
      .map((each) => {
        const { ground, paper } = defined(each.text) ?? {};
        return present({ code: codeOf(each, element), ground, paper });
      });
    const before: Element | undefined = elements[index - 1];
    const isTaped =
      before?.attribute('specialInstruction') === 'TapedRoute' && !before.attribute('tapedRouteLength');
    return present({
      ...control,
      code,
      kind: kindIn(element) ?? (isStart ? 'start' : isFinish ? 'finish' : (control?.kind ?? 'control')),
      points: element.one('Score')?.number(),
      isAnyOrder: /^(true|1)$/i.test(element.attribute('randomOrder') ?? '') || undefined,
      alternatives: alternatives.length > 0 ? alternatives : undefined,
      isTaped: isTaped || undefined,
    });
  });
  const bends: Whereabouts[] = [];
  return points.flatMap(({ kind, ...stop }) => {
    if (kind !== 'bend') return { kind, ...stop, ...(bends.length > 0 && { bends: bends.splice(0) }) };
    bends.push(present({ ground: stop.ground, paper: stop.paper }));
    return [];
  });
}

/** A class is given one course, or a whole family. */
function assignments(race: Element): (name: string, family?: string) => FileCourse['classes'] {
  const given = new Map<string, NonNullable<FileCourse['classes']>>();
  for (const each of race.all('ClassCourseAssignment')) {
    const [name, course] = [nameIn(each, 'ClassName'), nameIn(each, 'CourseName')];
    const key = course ? `course ${course}` : `family ${nameIn(each, 'CourseFamily')}`;
    const legs = each.all('AllowedOnLeg').flatMap((leg) => leg.number() ?? []);
    if (!given.has(key)) given.set(key, []);
    if (name) given.get(key)!.push(legs.length > 0 ? { name, legs } : { name });
  }
  return (name, family) =>
    given.get(`course ${name}`) ?? (family ? given.get(`family ${family}`) : undefined);
}
