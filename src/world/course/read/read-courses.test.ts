import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../kit/input-error.ts';
import { chooseCourse } from '../course-file.ts';
import { atScale, DATA, hasData, iof3, onPaper, read } from '../course.fixture.ts';
import { controlsOf, titleOf } from '../course.ts';
import { lengthInFile } from '../place/metres.ts';

const PLAIN = iof3({ S1: onPaper(0, 0), 31: onPaper(30, 40.5), F1: onPaper(30, 0) }, atScale(10_000));
const routes = (text) =>
  read(text).courses.map((course) => `${titleOf(course)}: ${course.stops.map(({ code }) => code).join(' ')}`);

describe.skipIf(!hasData('courses'))('real files (skipped without TRIGPOINT_DATA)', () => {
  test('give their names, codes, lengths and scales', () => {
    const files = Object.entries<{ scale; courses }>(
      JSON.parse(readFileSync(join(DATA, 'expected.json'), 'utf8')).courses,
    );
    expect(files.length).toBeGreaterThan(0);
    for (const [path, { scale, courses }] of files) {
      const file = read(readFileSync(join(DATA, path)));
      expect(file.scale ?? null).toBe(scale);
      expect(
        file.courses.map((each) => [
          each.name,
          controlsOf(each).map(({ code }) => code),
          each.lengthM ?? null,
        ]),
      ).toEqual(courses.map(({ name, codes, length }) => [name, codes, length]));
    }
  });
});

describe('IOF XML 3.0', () => {
  test('tells a start and a finish by their codes, and measures an unstated length', () => {
    const file = read(PLAIN);
    expect(file.courses[0].stops.map(({ kind }) => kind)).toEqual(['start', 'control', 'finish']);
    expect(lengthInFile(file, file.courses[0])).toBe(909);
  });

  test.each([
    ['a byte-order mark', `\ufeff${PLAIN}`],
    ['Latin-1', Buffer.from(PLAIN.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['a false claim of UTF-16', PLAIN.replace('UTF-8', 'utf-16')],
    ['blank lines and CRLF', `\n\n${PLAIN}\n`.replaceAll('\n', '\r\n')],
    ['padded values', PLAIN.replace(/>(\w+)</g, '>\n  $1 <').replace('"40.5"', '" 40.5 "')],
    ['a decimal comma', PLAIN.replace('40.5', '40,5')],
    ['a DOCTYPE', PLAIN.replace('?>', '?><!DOCTYPE CourseData SYSTEM "IOFdata.dtd">')],
    ['a prefix', PLAIN.replace(/<(\/?)(?=[A-Z])/g, '<$1iof:').replace('xmlns', 'xmlns:iof')],
    ['CDATA', PLAIN.replace('Grön', '<![CDATA[Grön]]>')],
    [
      'y running down',
      PLAIN.replace('40.5', '-40.5').replace(
        '</Scale>',
        '</Scale><MapPositionTopLeft x="0" y="-50"/><MapPositionBottomRight x="50" y="0"/>',
      ),
    ],
  ])('reads the same with %s', (_, text) => expect(read(text)).toEqual(read(PLAIN)));

  test('keeps the letters of Windows-1252, and makes a bend of the end of a marked route', () => {
    const text = PLAIN.replace('UTF-8', 'windows-1252')
      .replace('Grön', '\x8aumava')
      .replace('<Control><Id>31', '<Control type="EndOfMarkedRoute"><Id>31');
    expect(read(Buffer.from(text, 'latin1')).courses).toMatchObject([
      { name: 'Šumava', stops: [{ code: 'S1' }, { code: 'F1', bends: [{ paper: [30, 40.5] }] }] },
    ]);
  });

  test('leaves crossing points out of the controls, and gives classes to a family', () => {
    const text = PLAIN.replace('<Control><Id>31', '<Control type="CrossingPoint"><Id>31')
      .replace('Grön</Name>', 'A</Name><CourseFamily>Long</CourseFamily>')
      .replace(
        '</Course>',
        '</Course><ClassCourseAssignment><ClassName>W21</ClassName><AllowedOnLeg>2</AllowedOnLeg><CourseFamily>Long</CourseFamily></ClassCourseAssignment>',
      );
    const course = chooseCourse(read(text), 'w 21');
    expect(controlsOf(course)).toEqual([]);
    expect(course.classes).toEqual([{ name: 'W21', legs: [2] }]);
    expect(() => chooseCourse(read(text), 'M21')).toThrow('No course goes by "M21". Choose one of "A".');
  });
});

describe('IOF XML 2.0.3', () => {
  const control = (order, code) =>
    `<CourseControl><Sequence>${order}</Sequence><ControlCode>${code}</ControlCode></CourseControl>`;
  const file = (body) =>
    `<CourseData><StartPoint><StartPointCode>1</StartPointCode></StartPoint><FinishPoint><FinishPointCode>M</FinishPointCode></FinishPoint><Course><CourseName>Relay</CourseName>${body}</Course></CourseData>`;

  test('orders controls by their sequence, and makes a course of each variation', () => {
    const variation = (id, body) =>
      `<CourseVariation><CourseVariationId>${id}</CourseVariationId>${body}</CourseVariation>`;
    expect(
      routes(file(variation(0, control(10, 32) + control(9, 31)) + variation(1, control(1, 33)))),
    ).toEqual(['Relay 0: 1 31 32 M', 'Relay 1: 1 33 M']);
  });

  test('combines the branches of sections', () => {
    const section = (...codes) =>
      `<CourseSection>${codes.map((code) => `<CourseBranch>${control(1, code)}</CourseBranch>`).join('')}</CourseSection>`;
    expect(routes(file(`<CourseSectionList>${section(31, 32)}${section(40)}</CourseSectionList>`))).toEqual([
      'Relay A: 1 31 40 M',
      'Relay B: 1 32 40 M',
    ]);
    expect(() => read(file(`<CourseSectionList>${section(31, 32).repeat(40)}</CourseSectionList>`))).toThrow(
      'at most 2,000 courses',
    );
  });
});

describe('Purple Pen', () => {
  const kinds = { 1: 'start', 9: 'finish' };
  const file = (
    links,
    more = '',
    kind = 'normal',
  ) => `<course-scribe-event><event><map scale="10000"/></event>
    ${[1, 2, 3, 4, 9].map((id) => `<control id="${id}" kind="${kinds[id] ?? 'normal'}"><code>3${id}</code><location x="${id}0" y="0"/></control>`).join('')}
    <course id="1" kind="${kind}"><name>Red</name><first course-control="1"/></course>${links.join('')}${more}</course-scribe-event>`;
  const link = (id, control, next?, attributes = '', branches: number[] = []) =>
    `<course-control id="${id}" control="${control}" ${attributes}>${next ? `<next course-control="${next}"/>` : ''}${branches.map((each) => `<variation course-control="${each}"/>`).join('')}</course-control>`;
  const LINE = [link(1, 1, 2), link(2, 2, 9, 'points="30"'), link(9, 9)];

  test('follows each fork', () => {
    const fork = (id, next) => link(id, 2, next, 'variation="fork" variation-end="9"', [2, 5]);
    expect(
      routes(file([link(1, 1, 2), fork(2, 3), fork(5, 4), link(3, 3, 9), link(4, 4, 9), link(9, 9)])),
    ).toEqual(['Red A: S1 32 33 F1', 'Red B: S1 32 34 F1']);
  });

  test('runs loops in every order', () => {
    const loop = (id, next) => link(id, 2, next, 'variation="loop" variation-end="2"', [2, 5, 6]);
    expect(
      routes(
        file([link(1, 1, 2), loop(2, 9), loop(5, 3), loop(6, 4), link(3, 3, 2), link(4, 4, 2), link(9, 9)]),
      ),
    ).toEqual(['Red AB: S1 32 33 32 34 32 F1', 'Red BA: S1 32 34 32 33 32 F1']);
  });

  test('reads points, bends, closures and descriptions', () => {
    expect(read(file(LINE, '', 'score')).courses[0]).toMatchObject({
      format: 'score',
      stops: [{}, { points: 30 }, {}],
    });
    const more = `<leg start-control="1" end-control="2"><bends><location x="15" y="12"/></bends></leg>
      <special-object kind="boundary"><location x="0" y="0"/><location x="5" y="5"/><courses all="true"/></special-object>`;
    const cells = { C: '0.2NE', D: '5.24', E: '5.11', G: '11.14S', H: '12.2' };
    const described = Object.entries(cells).map(
      ([box, symbol]) => `<description box="${box}" iof-2004-ref="${symbol}"/>`,
    );
    const result = read(
      file(LINE, more).replace(
        '32</code>',
        `32</code>${described.join('')}<description box="F">2x3</description>`,
      ),
    );
    const [course] = result.courses;
    expect(lengthInFile(result, course)).toBe(130 + 130 + 700);
    expect(course.closures).toHaveLength(1);
    expect(course.stops[1].description).toEqual({
      which: 'NE',
      feature: 'stairway',
      second: 'building',
      size: '2x3',
      flag: 'foot',
      direction: 'S',
      service: 'refreshments',
    });
  });

  test('refuses broken chains', () => {
    expect(() => read(file([link(1, 1, 2), link(2, 2, 1)]))).toThrow('runs in a circle');
    expect(() => read(file([link(1, 1, 7)]))).toThrow('line 3: there is no <course-control> with the id "7"');
  });
});

describe('bad files', () => {
  test.each([
    [PLAIN.slice(0, PLAIN.indexOf('<Course>')), 'line 7: the file is cut off'],
    [PLAIN.replace('?>', '?>\n<!DOCTYPE x [\n<!ENTITY a "aa">]>'), 'line 3: it defines XML entities'],
    [`\n${PLAIN.replace('Night cup', 'D & H')}`, 'line 4: an & must be written as &amp;'],
    [PLAIN.replace('40.5', 'north'), 'line 6: the y of <MapPosition> is "north", which is not a number'],
    [PLAIN.replace('10000', '10,000'), 'line 4: <Scale> is "10,000", whose comma'],
    [
      PLAIN.replace('<Course>', `<Control><Id>31</Id>${onPaper(1, 1)}</Control><Course>`),
      'line 8: <Control> "31" is defined a second time',
    ],
    [Buffer.from(PLAIN, 'latin1'), 'line 8: a letter is not in UTF-8'],
    ['<ResultList/>', 'line 1: it holds <ResultList>, so it is not a course file'],
    ['code,x,y', 'line 1: this is not XML'],
    [`<CourseData>${'<a>'.repeat(100)}`, 'nested more than 64 deep'],
    ['<CourseData/>', 'has no courses'],
  ])('%#: get one sentence', (text, cause) => expect(() => read(text)).toThrow(cause));

  test('never fail in any other way', () => {
    const attempt = (at, length, insert) => {
      try {
        const file = read(PLAIN.slice(0, at) + insert + PLAIN.slice(at + length));
        return !Number.isNaN(lengthInFile(file, file.courses[0]));
      } catch (error) {
        return error instanceof InputError;
      }
    };
    expect(
      fc.check(fc.property(fc.nat(PLAIN.length), fc.nat(60), fc.string({ maxLength: 2 }), attempt), {
        seed: 1,
        numRuns: 500,
      }).counterexample,
    ).toBeNull();
  });
});
