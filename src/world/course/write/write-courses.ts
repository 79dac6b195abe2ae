import { controlsOf, legTo, lengthOf, titleOf, type Course, type Stop } from '../course.ts';
import { lineLength } from '../../format/plane.ts';
import { degreesOf, paperOf, type Site } from '../place/site.ts';
import { iofFile, leaf, rounded, tag, type EventFacts, type Markup } from './tags.ts';

const TYPES = { start: 'Start', control: 'Control', crossing: 'CrossingPoint', finish: 'Finish' };

interface Race {
  courses: Course[];
  controls: Map<string, Stop>;
}

/** IOF XML 3.0. A world with no georeference gives positions on the map alone. */
export function writeCourses(event: EventFacts, courses: Course[], site: Site): string {
  const races = racesOf(courses).map(({ courses: own, controls }, index, { length }) =>
    tag('RaceCourseData', { raceNumber: length > 1 ? index + 1 : undefined }, [
      ...placesOf([...controls.values()], site),
      ...own.map(courseTag),
      ...own.flatMap(assignmentsOf),
    ]),
  );
  return iofFile('CourseData', event, races);
}

/** Within a race a code means one place, so a course that uses it for another starts a new race. */
function racesOf(courses: Course[]): Race[] {
  const races: Race[] = [{ courses: [], controls: new Map() }];
  for (const course of courses) {
    const stops = course.stops.flatMap((stop) => [
      stop,
      ...(stop.alternatives ?? []).map((each) => ({ ...each, kind: stop.kind })),
    ]);
    const clashes = ({ code, x, y }: Stop) => {
      const known = races.at(-1)!.controls.get(code);
      return known && (known.x !== x || known.y !== y);
    };
    if (stops.some(clashes)) races.push({ courses: [], controls: new Map() });
    const race = races.at(-1)!;
    race.courses.push(course);
    for (const stop of stops) if (!race.controls.has(stop.code)) race.controls.set(stop.code, stop);
  }
  return races;
}

function placesOf(controls: Stop[], site: Site): Markup[] {
  const { scale, toPaper } = paperOf(site);
  const { toDegrees } = degreesOf(site);
  const onPaper = (name: string, east: number, north: number) => {
    const [x, y] = toPaper(east, north).map((mm) => rounded(mm, 3));
    return tag(name, { x, y, unit: 'mm' });
  };
  const corners = [0, site.widthM].flatMap((x) => [0, site.heightM].map((y) => toPaper(x, y)));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => rounded(corner[axis], 1)));
  const map = tag('Map', {}, [
    leaf('Id', site.hash, { type: 'Trigpoint' }),
    leaf('Scale', scale),
    // With y up, as planning programs write and read it.
    tag('MapPositionTopLeft', { x: Math.min(...xs), y: Math.max(...ys), unit: 'mm' }),
    tag('MapPositionBottomRight', { x: Math.max(...xs), y: Math.min(...ys), unit: 'mm' }),
  ]);
  const tags = controls.map(({ kind, code, x, y, description }) => {
    const [lng, lat] = toDegrees(x, y).map((degrees) => degrees.toFixed(8));
    return tag('Control', { type: TYPES[kind] }, [
      leaf('Id', code),
      site.projection ? tag('Position', { lng, lat }) : [],
      onPaper('MapPosition', x, y),
      description
        ? tag('Extensions', {}, [tag('Description', { xmlns: 'urn:trigpoint:course', ...description })])
        : [],
    ]);
  });
  return [map, ...tags];
}

/** What both a course and a list of results say of it. */
export const courseFacts = (course: Course): Markup[] => [
  leaf('Name', titleOf(course)),
  leaf('CourseFamily', course.family ?? (course.fork && course.name)),
  leaf('Length', lengthOf(course)),
  leaf('Climb', course.climbM),
];

function courseTag(course: Course): Markup {
  const isScore = course.format === 'score';
  const controls = controlsOf(course);
  const stops = course.stops.map((stop, index) => {
    const isControl = stop.kind === 'control';
    const attributes = {
      type: TYPES[stop.kind],
      randomOrder: isControl && (isScore || stop.isAnyOrder) ? 'true' : undefined,
      specialInstruction: course.stops[index + 1]?.isTaped ? 'TapedRoute' : undefined,
    };
    return tag('CourseControl', attributes, [
      ...[stop, ...(stop.alternatives ?? [])].map(({ code }) => leaf('Control', code)),
      isControl && !isScore ? leaf('MapText', controls.indexOf(stop) + 1) : [],
      index > 0 && !isScore ? leaf('LegLength', Math.round(lineLength(legTo(course, index)))) : [],
      isControl && isScore ? leaf('Score', stop.points ?? 1) : [],
    ]);
  });
  return tag('Course', {}, [...courseFacts(course), ...stops]);
}

const assignmentsOf = (course: Course): Markup[] =>
  (course.classes ?? []).map(({ name, legs = [] }) =>
    tag('ClassCourseAssignment', {}, [
      leaf('ClassName', name),
      ...legs.map((leg) => leaf('AllowedOnLeg', leg)),
      leaf('CourseName', titleOf(course)),
    ]),
  );
