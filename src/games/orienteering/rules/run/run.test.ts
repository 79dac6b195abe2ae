import { describe, expect, test } from 'vitest';
import { pack } from '../../../../world/ground/commands.ts';
import { scoreTerms } from '../event.ts';
import { legPunches, rankingOf, trackOf } from '../record.ts';
import { awaitedStops } from './punching.ts';
import { newRace, rowCourse, running, started } from './run.fixture.ts';
import { maySeeMap } from './runner.ts';

const ALL = ['31', '32', '33', 'F1'];
const band = (west, east) => [west, 50, east, 50, east, 150, west, 150];

describe('punching', () => {
  test('a clean run has its splits, its time and its track', () => {
    const record = started().punch(...ALL);
    expect(record).toMatchObject({ verdict: 'ok', penaltySeconds: 0, points: null });
    expect(record.seconds).toBeGreaterThan(78 / 6.5);
    expect(record.seconds).toBeLessThan(18);
    expect(legPunches(rowCourse(), record)).toEqual([
      ...record.punches.map((it) => it.seconds),
      record.seconds,
    ]);
    const { points, seconds } = trackOf(record);
    expect([points[0], Math.round(points.at(-2)), seconds.at(-1)]).toEqual([100, 179, record.seconds]);
  });

  test.each([
    ['a missed control', ['31', '33', 'F1'], 'mispunch'],
    ['a missed last control', ['31', '32', 'F1'], 'mispunch'],
    ['a wrong control, though put right', ['32', ...ALL], 'mispunch'],
    ['one flag twice', ['31', ...ALL], 'ok'],
  ])('%s', (_, codes, verdict) => {
    const record = started().punch(...codes);
    expect(record.verdict).toBe(verdict);
    expect(rankingOf(record) !== undefined).toBe(verdict === 'ok');
  });

  test('a runner who skips a control is followed from where they go on', () => {
    const { punch, runner, layout } = started();
    punch('32');
    expect(awaitedStops(layout.course, runner)).toEqual([1]);
    punch('33');
    expect(awaitedStops(layout.course, runner)).toEqual([4]);
  });

  test('free order, alternatives and a second visit', () => {
    const [start, a, b, c, finish] = rowCourse().stops;
    const forked = { ...c, alternatives: [{ code: '40', x: 160, y: 120 }] };
    const stops = [start, { ...a, isAnyOrder: true }, { ...b, isAnyOrder: true }, forked, b, finish];
    expect(started({ course: rowCourse({ stops }) }).punch('32', '31', '40', '32', 'F1').verdict).toBe('ok');
  });

  test('nothing is punched from afar, or through a high wall', () => {
    const wall = { id: 1, kind: 'wall', width: 0.4, height: 2.6, points: [119, 50, 119, 150] };
    const { make, punch, runner } = started({ land: { lines: [wall] } });
    make(['punch', 0]);
    punch('31');
    expect(runner.walker.x).toBeGreaterThan(118);
    expect(runner.punches).toEqual([]);
  });

  test('a flag stands beside the boulder that its circle is centred on', () => {
    const { layout, punch } = started({ land: { spots: [{ kind: 'boulder', x: 180, y: 100, size: 3 }] } });
    expect(Math.hypot(layout.flags[3].x - 180, layout.flags[3].y - 100)).toBeGreaterThan(1);
    expect(punch('31')).toBeUndefined();
  });

  test('aid refuses a wrong punch, and takes the rank away', () => {
    const { make, punch } = started();
    make(['aid']);
    const record = punch('32', 'F1', ...ALL);
    expect([record.verdict, record.isAided, rankingOf(record)]).toEqual(['ok', true, undefined]);
  });

  test('a score course counts each control once, and each minute begun after the limit', () => {
    const stops = rowCourse().stops.map((stop, i) => ({ ...stop, points: 10 * i }));
    const course = rowCourse({ format: 'score', stops });
    expect(scoreTerms(course)).toEqual({ limitSeconds: 120, penaltyPerMinute: 6, most: 60 });
    expect(started({ course }).punch('33', '31', '33', 'F1')).toMatchObject({ verdict: 'ok', points: 40 });
    const late = started({ course });
    late.stand(175);
    expect(late.punch(...ALL)).toMatchObject({ points: 48, penaltyPoints: 12 });
  });
});

describe('forbidden ground', () => {
  const across = (east) => ({ areas: [{ cover: 'meadow', forbidden: 'wholly', rings: [band(103, east)] }] });

  test('costs a second a metre, and going on disqualifies', () => {
    const { verdict, penaltySeconds } = started({ land: across(117) }).punch(...ALL);
    expect(verdict).toBe('ok');
    expect(penaltySeconds).toBeGreaterThan(8);
    expect(penaltySeconds).toBeLessThan(15);
    const { runTo, runner } = started({ land: across(150) });
    runTo({ x: 155, y: 100 });
    expect(runner.isDisqualified).toBe(true);
  });

  test('a closed line disqualifies only when it is crossed away from a crossing point', () => {
    const closedTo = (y) =>
      rowCourse({
        closures: [
          {
            kind: 'line',
            points: [
              { x: 130, y: 50 },
              { x: 130, y },
            ],
          },
        ],
      });
    expect(started({ course: closedTo(95) }).punch(...ALL).verdict).toBe('ok');
    expect(started({ course: closedTo(105) }).punch(...ALL).verdict).toBe('disqualified');
    const gated = closedTo(105);
    gated.stops.splice(2, 0, { kind: 'crossing', code: 'X1', x: 130, y: 101 });
    expect(started({ course: gated }).punch(...ALL).verdict).toBe('ok');
  });
});

describe('drills', () => {
  test('the map is left at the control, and a look is paid for', () => {
    const { layout, runner, runTo, make, stand, punch } = started({ drill: 'memory' });
    const sees = () => maySeeMap(layout, runner);
    make(['peek']);
    expect([sees(), runner.penaltySeconds]).toEqual([true, 0]);
    runTo({ x: 116, y: 100 });
    expect(sees()).toBe(false);
    make(['peek']);
    expect([sees(), runner.penaltySeconds]).toEqual([true, 20]);
    stand(8);
    expect(sees()).toBe(false);
    punch('31');
    expect(sees()).toBe(true);
  });

  test('time outside the corridor counts twice', () => {
    const legs = [0, 1, 2, 3].map((i) => [100 + 20 * i, 100, 120 + 20 * i, 100]);
    expect(started({ drill: 'corridor', legs }).punch(...ALL).penaltySeconds).toBe(0);
    const { runTo, stand, punch } = started({ drill: 'corridor', legs });
    runTo({ x: 100, y: 112 });
    stand(10);
    expect(punch(...ALL).penaltySeconds).toBeOneOf([10, 11, 12]);
  });

  test('"where am I?" scores near and quick marks, one a round', () => {
    const { layout, make, stand, entrant, runner } = started({ drill: 'locate' });
    for (const [round, { x, y, circle }] of layout.drops.entries()) {
      expect(runner.walker).toMatchObject({ x, y });
      expect(Math.hypot(x - circle.x, y - circle.y)).toBeLessThan(circle.radiusM);
      make(['next']);
      if (round === 1) stand(120);
      make(['mark', x + [0, 0, 30, 200, 4][round], y]);
      make(['mark', x, y]);
      make(['next']);
    }
    const [exact, slow, near, far, close] = entrant.record.guesses.map(({ points }) => points);
    expect([exact, slow, far, close]).toEqual([100, 50, 0, 100]);
    expect(near).toBeGreaterThan(30);
    expect(near).toBeLessThan(80);
    expect(entrant.record).toMatchObject({ verdict: 'ok', points: 250 + near });
  });
});

describe('the clock', () => {
  test('steps that are sent early wait for their time', () => {
    const { race, runner } = started();
    race.command(0, { first: 0, moves: Array.from({ length: 200 }, () => ['go', 1, pack(running())]) });
    for (let step = 0; step < 30; step++) race.step();
    expect(runner.steps).toBe(30);
  });

  test('steps that are held back are added to the result, but for the grace', () => {
    const honest = started().punch(...ALL);
    const { race, punch } = started();
    for (let step = 0; step < 30 * 60; step++) race.step();
    expect(punch(...ALL).seconds - honest.seconds).toBeCloseTo(55, 0);
  });

  test('a new link excuses only a finish that comes with it', () => {
    const { race, punch } = started();
    for (let step = 0; step < 30 * 60; step++) race.step();
    race.command(0, 'rejoined');
    expect(punch(...ALL).penaltySeconds).toBe(55);
  });

  test('friends start together, and one who never gets ready does not hold the start for ever', () => {
    const { race } = newRace({ people: 3 });
    race.command(0, 'ready');
    race.command(1, 'ready');
    for (let step = 0; step < 30 * 59; step++) race.step();
    expect(race.clock).toBeNull();
    for (let step = 0; step < 30 * 6; step++) race.step();
    expect(race.clock).toBe(0);
  });

  test('a runner who is gone for good retires, and the race ends', () => {
    const { race, entrant } = started({ people: 2 });
    while (!race.isOver()) race.step();
    expect(entrant.record.verdict).toBe('retired');
    expect(race.result().rows.map(({ hasWon }) => hasWon)).toEqual([false, false]);
  });
});
