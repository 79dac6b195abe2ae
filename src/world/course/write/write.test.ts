import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLUB, courseThrough, DATA, hasData, INVENTED, read, REAL } from '../course.fixture.ts';
import type { Course } from '../course.ts';
import { placeCourse } from '../place/place-course.ts';
import { placeTrack } from '../place/place-track.ts';
import { readGpx } from '../read/read-gpx.ts';
import { parseXml } from '../../format/xml.ts';
import { writeCourses } from './write-courses.ts';
import { writeGpx } from './write-gpx.ts';
import { writeResults } from './write-results.ts';

const RUDE = `Å <b>&amp;</b> "x" ]]> 🧭`;
const NOON = Date.UTC(2026, 4, 17, 12);
const EVENT = { name: `${RUDE}\0\ud800`, createdAt: NOON };
const SITES = { 'a real place': REAL, 'an invented land': INVENTED, "a club's map": CLUB };

const LINE = courseThrough(
  [
    [100, 100],
    [400, 500],
    [900, 500],
    [400, 500],
    [700, 700],
    [1500, 300],
    [1500, 200],
  ],
  {
    name: RUDE,
    lengthM: 3100,
    climbM: 40,
    classes: [{ name: 'W21', legs: [1, 3] }],
  },
);
Object.assign(LINE.stops[2], {
  description: { feature: 'pit', words: RUDE },
  alternatives: [{ code: '77', x: 950, y: 560 }],
});
LINE.stops[4].kind = 'crossing';
LINE.stops[6].isTaped = true;
/** Its codes are those of the other, in other places. */
const SCORE: Course = courseThrough(
  [
    [50, 50],
    [60, 900],
    [1900, 40],
    [70, 80],
  ],
  { name: 'Hour', format: 'score' },
);
[SCORE.stops[1].points, SCORE.stops[2].points] = [10, 30];

const run = (runner, seconds, codes, more = {}) => ({
  runner,
  startedAt: NOON,
  seconds,
  punches: codes.map((code, i) => ({ code: String(code), seconds: 60.7 * (i + 1) })),
  ...more,
});
const ALL = [31, 32, 31, 35];
const RESULTS = writeResults(EVENT, [
  {
    course: LINE,
    runs: [
      run('Slow', 700, ALL),
      run('Lost', 300, [31, 99, 31, 35]),
      run('Gone', null, [31]),
      run(RUDE, 600.9, ALL, { club: RUDE }),
      run('Eva van Dam', 600.1, [31, 77, 31, 35]),
    ],
  },
  { course: SCORE, runs: [run('Few', 100, [31]), run('Late', 4000, [32, 31], { penalty: 5 })] },
]);
const TRACK = {
  name: RUDE,
  startedAt: NOON,
  points: [100, 100, 103, 104, 1900, 1500],
  seconds: [0, 1.5, 900],
  heights: [10, 10.5, 80],
};
const gpx = (text) => readGpx(Buffer.from(text), 'run.gpx');

const canValidate = hasData('schemas') && !spawnSync('xmllint', ['--version']).error;
describe.skipIf(!canValidate)('schemas (skipped without xmllint and TRIGPOINT_DATA)', () => {
  const verdict = (schema, input) =>
    spawnSync('xmllint', ['--noout', '--nonet', '--schema', join(DATA, 'schemas', schema), '-'], {
      input,
      encoding: 'utf8',
    }).stderr.trim();

  test.each(Object.entries(SITES))('courses and tracks on %s are valid', (_, site) => {
    expect(verdict('IOF.xsd', writeCourses(EVENT, [LINE, SCORE], site))).toBe('- validates');
    expect(verdict('gpx11.xsd', writeGpx(TRACK, site))).toBe('- validates');
  });

  test('results are valid, and spoilt ones are not', () => {
    expect(verdict('IOF.xsd', RESULTS)).toBe('- validates');
    expect(verdict('IOF.xsd', RESULTS.replace('>OK<', '>Fine<'))).toContain('fails to validate');
  });
});

test.each(Object.entries(SITES))('courses and tracks on %s come back as they went', (_, site) => {
  const file = read(writeCourses(EVENT, [LINE, SCORE], site));
  expect(file.name).toBe(RUDE);
  expect(file.courses.map((course) => placeCourse(file, course, site))).toEqual(
    [LINE, SCORE].map((course) => ({ course, notes: [] })),
  );
  const { track } = placeTrack(gpx(writeGpx(TRACK, site)), site);
  expect({ ...track, points: track.points.map(Math.round) }).toEqual(TRACK);
});

test('results are ranked, with ties, mispunches and scores', () => {
  const root = parseXml(Buffer.from(RESULTS), 'results', {
    roots: ['ResultList'],
    kind: 'results',
    mostBytes: 1e6,
  });
  const results = root
    .all('ClassResult')
    .flatMap((each) => each.all('PersonResult').map((person) => person.one('Result')!));
  const told = (result) =>
    ['Position', 'Status', 'Time', 'TimeBehind', 'Score']
      .flatMap((name) => result.textOf(name) ?? [])
      .join(' ');
  expect(results.map(told)).toEqual([
    '1 OK 600 0',
    '1 OK 600 0',
    '3 OK 700 100',
    'MissingPunch 300',
    'DidNotFinish',
    '1 OK 4000 35',
    '2 OK 100 10',
  ]);
  const splits = results[3]
    .all('SplitTime')
    .map((split) => [split.textOf('ControlCode'), split.attribute('status'), split.textOf('Time')].join());
  expect(splits).toEqual(['31,,60', '32,Missing,', '99,Additional,121', '31,,182', '35,,242']);
});

describe("a watch's track", () => {
  const fix = (lat, time) =>
    `<trkpt lat="${lat}" lon="9">${time ? `<time>2026-05-17T${time}</time>` : ''}<extensions><x:hr>150</x:hr></extensions></trkpt>`;
  const file = (...fixes) =>
    gpx(`<gpx version="1.0"><trk><trkseg>${fixes.join('</trkseg><trkseg>')}</trkseg></trk></gpx>`);
  const WATCH = file(
    fix(50.9, '11:50:00Z'),
    fix(51, '14:00:00+02:00'),
    fix(51.002, '12:01:00'),
    fix(51.001, '12:00:30.5Z'),
    fix(51.003, ''),
  );

  test('is put in order of time, and cut to the land', () => {
    const { track, notes } = placeTrack(WATCH, REAL);
    expect(track).toMatchObject({ startedAt: NOON, seconds: [0, 30.5, 60] });
    expect(track.points.map(Math.round)).toEqual([1000, 1000, 1000, 1111, 1000, 1222]);
    expect([...WATCH.notes, ...notes]).toHaveLength(2);
  });

  test('is pinned to a land with no place on Earth', () => {
    expect(() => placeTrack(WATCH, INVENTED)).toThrow('no place on it');
    const { track } = placeTrack(WATCH, INVENTED, [
      { seconds: 600, x: 10, y: 10 },
      { seconds: 660, x: 230, y: 10 },
    ]);
    expect(track.points.map(Math.round)).toEqual([10, 10, 120, 10, 230, 10]);
  });

  test('is refused with its cause', () => {
    expect(() => file(fix(51, ''), fix(51.1, ''))).toThrow('no times');
    expect(() => file(fix(51, 'noon'))).toThrow('line 1: "2026-05-17Tnoon" is not a time');
    expect(() => placeTrack(file(fix(52, '12:00:00Z'), fix(52, '12:00:01Z')), REAL)).toThrow('110 km north');
  });
});
