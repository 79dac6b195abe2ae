import { describe, expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { controlsOf, courseSchema, lengthOf } from '../../../../world/course/course.ts';
import { testTiles } from '../../../../world/format/land.fixture.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import { line, square } from '../../../../world/ground/walk.fixture.ts';
import { appraise } from './appraise.ts';
import { DIFFICULTIES } from './levels.ts';
import { ControlPlaces } from './places.ts';
import { COURSE_LENGTHS_M, CourseSetter } from './set-course.ts';
import { woodland } from './woodland.fixture.ts';

const tiles = woodland(1);
const setter = new CourseSetter(tiles);
const request = { name: 'Test', seed: 1, lengthM: 2500, difficulty: 'medium' };
const judged = (course) => appraise(course, setter.finder.legs(course), setter.places);

test('courses are fair, of the length asked, and leave the lines as they get harder', () => {
  const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => {
    const course = courseSchema.parse(setter.set({ ...request, difficulty }));
    const controls = controlsOf(course);
    expect(Math.abs(lengthOf(course) / 2500 - 1)).toBeLessThan(0.05);
    expect(distance(course.stops[0], course.stops.at(-1))).toBeLessThan(400);
    expect(new Set(controls.map(({ code }) => code)).size).toBe(controls.length);
    for (const control of controls)
      expect(setter.places.nearest(control, 0.1).description).toEqual(control.description);
    const appraisal = judged(course);
    expect(appraisal).toMatchObject({ unreachable: [], dogLegs: [], unattackable: [] });
    expect(appraisal.lengthSpread).toBeGreaterThan(0.25);
    return { ...appraisal, legs: course.stops.length - 1 };
  });
  for (const { choices, legs } of [medium, hard]) expect(choices.length / legs).toBeGreaterThanOrEqual(1 / 3);
  expect(easy.controlsOnLines).toBeGreaterThan(0.9);
  expect(easy.routesOnLines).toBeGreaterThan(0.7);
  expect(hard.controlsOnLines).toBeLessThan(0.25);
}, 30_000);

test('a request always gives the same course, whatever was set before, and starts near where it is asked to', () => {
  const short = { ...request, lengthM: 900, near: { x: 400, y: 1100 } };
  const course = setter.set(short);
  expect(new CourseSetter(tiles).set(short)).toEqual(course);
  expect(setter.set({ ...short, seed: 2 })).not.toEqual(course);
  expect(distance(course.stops[0], short.near)).toBeLessThan(200);
});

test('a score course spreads its controls, and the far ones are worth most', () => {
  const course = courseSchema.parse(setter.set({ ...request, lengthM: 3500, format: 'score' }));
  const [start] = course.stops;
  const controls = controlsOf(course).sort((a, b) => distance(a, start) - distance(b, start));
  expect(controls.length).toBeGreaterThan(11);
  expect(controls.at(-1).points).toBeGreaterThan(controls[0].points + 20);
  expect(
    Math.min(...controls.flatMap((a, i) => controls.slice(0, i).map((b) => distance(a, b)))),
  ).toBeGreaterThan(100);
});

test('an appraisal finds a dog-leg and a control that cannot be reached', () => {
  const stops = [
    [300, 300],
    [500, 300],
    [320, 310],
    [-50, 310],
  ].map(([x, y], i) => ({ x, y, kind: ['start', 'control', 'control', 'finish'][i] }));
  expect(judged({ stops })).toMatchObject({ dogLegs: [1], unreachable: [3] });
});

test('what cannot be set is refused with its cause', () => {
  expect(() => setter.set({ ...request, lengthM: COURSE_LENGTHS_M.most + 1 })).toThrow(/from 500 m to 30 km/);
  expect(() => setter.set({ ...request, difficulty: 'brown' })).toThrow(/easy, medium, hard, not "brown"/);
  expect(() => setter.set({ ...request, seed: NaN })).toThrow(/seed/);
  expect(() => setter.set({ ...request, near: { x: -5, y: 0 } })).toThrow(/off the land/);
});

test.each(['line', 'score'] as const)(
  'a land with no features gets a %s course for the compass',
  (format) => {
    const bare = new CourseSetter(testTiles({ widthM: 512, heightM: 512 }));
    const { stops } = bare.set({ name: 'Bare', seed: 3, lengthM: 1000, difficulty: 'medium', format });
    expect(stops.length).toBeGreaterThan(5);
    expect(stops.filter(({ description }) => description)).toEqual([]);
    const legs = bare.finder.legs({ stops }, { count: 1 });
    expect(legs.filter((routes) => routes.length === 0)).toEqual([]);
    expect(Math.abs(legs.reduce((sum, [best]) => sum + best.lengthM, 0) - 1000)).toBeLessThan(200);
  },
);

describe('the feature nearest a click', () => {
  const boulder = (x, y) => ({ kind: 'boulder', x, y, size: 1.4 });
  const places = new ControlPlaces(
    testTiles({
      spots: [
        boulder(100, 100),
        boulder(200, 100),
        boulder(200, 115),
        boulder(800, 800),
        { kind: 'depression', x: 100, y: 200, size: 4, isPit: true },
      ],
      lines: [
        line('wall', [300, 300, 300, 400, 400, 400]),
        line('road', [500, 100, 700, 100], { width: 5 }),
        line('path', [600, 100, 600, 300]),
      ],
      structures: [usualStructure('barn', { id: 1, x: 100, y: 600, z: 10, angle: 0 })],
      areas: [{ cover: 'town', rings: square(700, 700, 900, 900), forbidden: 'off-ways' }],
    }),
  );

  test.each([
    [108, 100, { feature: 'boulder', size: '1.5', flag: 'side', direction: 'E' }],
    [200, 120, { which: 'N', feature: 'boulder', size: '1.5', flag: 'side', direction: 'N' }],
    [100, 200, { feature: 'pit' }],
    [304, 396, { feature: 'wall', flag: 'inside-corner', direction: 'NW' }],
    [296, 404, { feature: 'wall', flag: 'outside-corner', direction: 'NW' }],
    [405, 402, { feature: 'wall', flag: 'end', direction: 'E' }],
    [603, 104, { feature: 'path', second: 'road', combination: 'junction' }],
    [115, 615, { feature: 'building', flag: 'outside-corner', direction: 'NE' }],
    [800, 803, undefined],
    [900, 300, undefined],
  ])('%d, %d', (x, y, description) => {
    expect(places.nearest({ x, y })?.description).toEqual(description);
  });
});

test('a stone or a hummock that is too low for the map is no control', () => {
  const spots = [
    { kind: 'boulder', x: 100, y: 100, size: 0.4 },
    { kind: 'knoll', x: 200, y: 100, size: 3, height: 0.4 },
    { kind: 'boulder', x: 100, y: 200, size: 1.4 },
    { kind: 'knoll', x: 200, y: 200, size: 6, height: 1.3 },
  ];
  const { places } = new CourseSetter(testTiles({ widthM: 400, heightM: 400, height: () => 20, spots }));
  expect(spots.map((spot) => places.nearest(spot, 10)?.description.feature)).toEqual([
    undefined,
    undefined,
    'boulder',
    'knoll',
  ]);
});
