import { describe, expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { clearMarkers } from '../../bot/jobs/index.ts';
import { onJob } from './jobs.fixture.ts';
import { laneCurve, lanesAt, latticeAbout } from './lattice.ts';
import { HANDSETS } from './layer.ts';
import { nextStep } from './next-step.ts';

const SECRET_HANDSETS = ['meter', 'finder', 'lattice'];

/** Whether anything in what is sent, however deep, has this place. */
const holds = (sent, place) =>
  typeof sent === 'object' &&
  sent !== null &&
  ((sent.x === place.x && sent.y === place.y) || Object.values(sent).some((part) => holds(part, place)));

test.each(HANDSETS)('a bot clears a job with the %s handset, within its limit', async (handset) => {
  const { bot, play, guide } = await onJob(handset, { isTimed: true });
  expect(await clearMarkers(bot)).toBe(true);
  await bot.walkTo(guide);
  const { points, isLate, attempt } = play.jobs.report(guide);
  expect({ ...points, isLate }).toMatchObject({
    markers: 300,
    wrongNumbers: 0,
    falseFixes: 0,
    isLate: false,
  });
  expect(attempt.markers.map(({ y }) => Math.round(y - guide.y)).sort((a, b) => a - b)).toEqual([
    120, 170, 200,
  ]);
});

test.each(HANDSETS)('a bot with the %s handset gives up when the attempt ends', async (handset) => {
  const { bot, play } = await onJob(handset);
  expect(await clearMarkers(bot, async () => play.jobs.abandon())).toBe(false);
});

test.each(SECRET_HANDSETS)(
  'with the %s, a place is sent only within sight of its shimmer',
  async (handset) => {
    const { play, progress, heard, standBy, markers } = await onJob(handset);
    const south = markers.toSorted((a, b) => a.y - b.y)[0];
    const sentFrom = (southM) => {
      standBy(south, southM);
      const sent = [progress, play.nearby(), play.live(), heard];
      return markers.filter((marker) => holds(sent, marker));
    };
    expect([sentFrom(56), sentFrom(54)]).toEqual([[], [south]]);
    play.unlock('marker-sight');
    expect([sentFrom(75), sentFrom(73)]).toEqual([[], [south]]);
    play.unlock('marker-sight-2');
    expect([sentFrom(101), sentFrom(99)]).toEqual([[], [south]]);
  },
);

test('the meter hears the nearest marker that is left, which pips its number', async () => {
  const {
    play,
    attempt,
    standBy,
    punch,
    markers: [first],
  } = await onJob('meter');
  const readingFrom = (southM) => {
    standBy(first, southM);
    return play.live().jobs.meter;
  };
  expect(attempt.signals.map(({ number }) => number)).toEqual([null, null, null]);
  expect([330, 110, 0].map(readingFrom)).toEqual([25, 50, 100].map((strength) => ({ signal: 0, strength })));
  expect(play.nearby().jobs[0].callSign).toBe(first.number);
  await punch(first);
  expect(readingFrom(0).signal).not.toBe(0);
});

describe('the finder', () => {
  /** Takes the first marker's bearing from a place east and south of it, and marks that place `errorM` too far north. */
  async function withFinder() {
    const game = await onJob('finder');
    const {
      access,
      play,
      markers: [marker],
    } = game;
    const take = (signal, turn = 0) => {
      const { heading } = game.bot.facing(game.markers[signal]);
      return access.act('takeBearing', { signal, gaze: { heading: heading + turn, pitch: 0 } });
    };
    async function plot(eastM, southM, errorM = 0) {
      const at = { x: marker.x + eastM, y: marker.y - southM };
      play.moveTo({ ...at, z: 10, heading: 0 });
      expect(await take(0)).toBe('unplaced');
      return access.act('markStand', { x: at.x, y: at.y + errorM });
    }
    return { ...game, marker, take, plot };
  }

  test('must be pointed at a marker', async () => {
    const { take, access, attempt } = await withFinder();
    expect(await take(0, 0.2)).toBe('no-signal');
    expect(await access.act('takeBearing', { signal: 7, gaze: { heading: 0, pitch: 0 } })).toBe('no-signal');
    expect(await access.act('markStand', { x: 0, y: 0 })).toBe('no-signal');
    expect(attempt.stands).toEqual([]);
    expect(await take(0, 0.1)).toBe('unplaced');
  });

  test("earns a number where the player's own lines cross, and not at the marker", async () => {
    const { plot, attempt, marker, player } = await withFinder();
    const next = () => nextStep(attempt, player.fog).key.split('.').at(-1);
    expect([next(), await plot(0, 150), next()]).toEqual(['first-bearing', 'one-line', 'second-bearing']);
    expect([await plot(20, 100), attempt.signals[0].number]).toEqual(['shallow', null]);
    expect([await plot(150, 0, 30), next()]).toEqual(['fixed', 'fixed']);
    expect(attempt.signals[0].number).toBe(marker.number);
    expect(distance(attempt.signals[0].fix, marker)).toBeCloseTo(30, -1);
  });

  test('refuses a fix from a misplaced standpoint, which can be marked again', async () => {
    const { plot, attempt, access, player, finish } = await withFinder();
    await plot(0, 150);
    expect([await plot(150, 0, 60), attempt.signals[0].number]).toEqual(['false-fix', null]);
    expect(await access.act('markStand', player.walker)).toBe('fixed');
    expect((await finish()).points).toMatchObject({ falseFixes: 10, total: 540 });
  });

  test('asks for a standpoint only once, however many bearings are taken from it', async () => {
    const { plot, take, attempt } = await withFinder();
    await plot(0, 150);
    expect([await take(1), await take(1), attempt.stands.length]).toEqual(['one-line', 'one-line', 1]);
  });
});

describe('the lattice', () => {
  const area = [1000, 1000, 1500, 1000, 1500, 1300, 1000, 1300];

  test("reads the card's lanes at each marker", async () => {
    const { play, attempt, markers, standBy } = await onJob('lattice');
    for (const marker of markers) {
      standBy(marker, 0);
      const { lanes } = attempt.signals.find(({ number }) => number === marker.number);
      expect(play.live().jobs.lanes).toEqual(lanes.map((lane) => expect.closeTo(lane, -0.05)));
    }
  });

  test('is printed where the receiver reads it', () => {
    const lattice = latticeAbout(area, 15, new Random(1));
    for (const colour of [0, 1])
      for (const lane of [5, 40, 67, 120]) {
        const points = laneCurve(lattice, colour, lane, 700);
        for (let i = 0; i < points.length; i += 50)
          expect(lanesAt(lattice, { x: points[i], y: points[i + 1] })[colour]).toBeCloseTo(lane, 6);
      }
  });

  test('never gives the same whole lanes to places out of sight of each other', () => {
    for (let seed = 0; seed < 10; seed++) {
      const lattice = latticeAbout(area, 15, new Random(seed));
      const firstAt = new Map();
      let widestM = 0;
      for (let x = 1000; x <= 1500; x += 4)
        for (let y = 1000; y <= 1300; y += 4) {
          const lanes = lanesAt(lattice, { x, y }).map(Math.round).join();
          if (!firstAt.has(lanes)) firstAt.set(lanes, { x, y });
          widestM = Math.max(widestM, distance(firstAt.get(lanes), { x, y }));
        }
      expect(widestM).toBeLessThan(40);
    }
  });
});
