import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { Hearing } from '../../../../stage/audio/hearing.ts';
import { SAMPLE_RATE } from '../../../../stage/audio/sound.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import { newWalker, walk } from '../../../../world/ground/walk.ts';
import { newGame, STILL, tuning } from '../../rules/rules.fixture.ts';
import { lengthOf } from '../../rules/transport/course.ts';
import { truckAt } from './draw-network.ts';
import { keptOutOf } from './keep-out.ts';
import { RideCamera } from './ride-camera.ts';
import { TRANSPORT_SOUNDS } from './sounds.ts';
import { timeLeft } from './wording.ts';

const courseOf = (points) => ({ points, heights: points.filter((_, i) => i % 2).map((y) => y / 20) });

test('the camera eases 5% a step towards the rider, and towards the mean of the points 15 m and 30 m ahead', () => {
  const camera = new RideCamera(courseOf([0, 0, 0, 20, 100, 20]), tuning.transport);
  let [alongM, x, y] = [0, 5, 17.5];
  const at = (metres) => (metres < 20 ? [0, metres] : [metres - 20, 20]);
  for (let step = 0; step <= 60; step++) {
    const riderM = (20 * step) / 30;
    const [near, far] = [at(riderM + 15), at(riderM + 30)];
    alongM += 0.05 * (riderM - alongM);
    x += 0.05 * ((near[0] + far[0]) / 2 - x);
    y += 0.05 * ((near[1] + far[1]) / 2 - y);
    const [east, north] = at(alongM);
    expect(camera.eyeAt(step / 30)).toMatchObject({
      x: expect.closeTo(east, 6),
      y: expect.closeTo(north, 6),
      heading: expect.closeTo(Math.atan2(x - east, y - north), 6),
    });
  }
});

test('the camera stays over the middle of any road, on the same path at any frame rate', () => {
  const roads = fc.array(fc.tuple(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 0, max: 60 })), {
    minLength: 2,
    maxLength: 8,
  });
  fc.assert(
    fc.property(roads, fc.integer({ min: 2, max: 144 }), (corners, rate) => {
      const course = courseOf(corners.flat());
      const [quick, slow] = [0, 1].map(() => new RideCamera(course, tuning.transport));
      for (let frame = 0; frame / rate < lengthOf(course) / 20 + 2; frame++) {
        const eye = quick.eyeAt(frame / rate);
        if (!(distanceToLine(course.points, eye.x, eye.y) < 1e-6)) throw new Error('It left the road.');
        if (frame % rate > 0) continue;
        expect(slow.eyeAt(frame / rate)).toEqual(eye);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the time left is in minutes, then in steps of 5 s, and "Arriving" for the last 10 s', () => {
  const say = (key, values) => `${values?.count ?? ''} ${key.split('.').at(-1)}`.trim();
  expect([610, 95, 61, 56, 55, 51, 50, 10.1, 10, 0].map((seconds) => timeLeft(say, seconds))).toEqual([
    '10 minutes',
    '2 minutes',
    '1 minutes',
    '1 minutes',
    '55 seconds',
    '55 seconds',
    '50 seconds',
    '15 seconds',
    'arriving',
    'arriving',
  ]);
});

test.each(['brokenHorn', 'mendedHorn'])('%s is three blasts, delayed, and plain to hear at 750 m', (name) => {
  const sound = TRANSPORT_SOUNDS[name];
  const out = new Float32Array(sound.seconds * SAMPLE_RATE);
  sound.synthesise(out, new Random(1), 0);
  let pattern = '';
  for (let at = 0; at < out.length; at += 800)
    pattern += out.subarray(at, at + 800).some((value) => Math.abs(value) > 0.1) ? '#' : ' ';
  expect(pattern.match(/#+/g)).toHaveLength(3);
  expect(sound.isDelayed).toBe(true);
  const listener = { x: 0, y: 0, z: 0, heading: 0 };
  expect(
    new Hearing().measure(sound, { at: { x: 750, y: 0, z: 0 }, gain: 1 }, listener).level,
  ).toBeGreaterThan(0.05);
});

test('a tap on the map picks the truck under it, or else the one whose catchment is', () => {
  const trucks = [
    { id: 3, x: 0, y: 0, catchment: [[0, 0, 500, 0]] },
    { id: 7, x: 480, y: 15, catchment: [[480, 15, 480, 900]] },
  ];
  const taps = [
    [470, 0],
    [250, 10],
    [490, 700],
    [250, 400],
  ];
  expect(taps.map(([x, y]) => truckAt({ trucks }, { x, y }, 1))).toEqual([7, 3, 7, undefined]);
});

test('the fastest runner stops or slides at a parked truck, from any side', () => {
  const { field, player } = newGame();
  const truck = { ...player.walker, heading: Math.PI / 2 };
  for (let heading = 0; heading < 6.28; heading += 0.3) {
    const walker = newWalker(
      truck.x - 15 * Math.sin(heading),
      truck.y - 15 * Math.cos(heading),
      truck.z,
      heading,
    );
    walker.runFactor = 1.7;
    let nearestM = Infinity;
    for (let step = 0; step < 120; step++) {
      walk(
        walker,
        keptOutOf([truck], walker, { ...STILL, heading, forward: 1, run: true }),
        field.solids,
        1.7,
      );
      const outside = (metres, halfM) => Math.max(0, Math.abs(metres) - halfM);
      nearestM = Math.min(
        nearestM,
        Math.hypot(outside(walker.x - truck.x, 2.5), outside(walker.y - truck.y, 1)),
      );
    }
    expect(nearestM).toBeGreaterThan(0.25);
    expect(nearestM).toBeLessThan(1.2);
  }
});
