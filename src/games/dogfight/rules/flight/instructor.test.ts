import { expect, it } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { FIGHTERS, TYPES } from '../sky/sky.fixture.ts';
import { alone } from './flight.fixture.ts';
import { bankOf } from './flight.ts';
import { holdSpeed, steer } from './instructor.ts';
import { Vector } from './vector.ts';

const DEGREE = Math.PI / 180;
const towards = (right: number, up: number) =>
  new Vector(Math.sin(right * DEGREE), Math.cos(right * DEGREE), 0).tilt(Math.sin(up * DEGREE));

it.each(FIGHTERS.map(({ id }) => id))(
  'brings a %s round quickly, with no overshoot or wobble, and levels it',
  (id) => {
    const cases = [
      [3, 0, 0.5],
      [30, 0, 1.7],
      [-90, 0, 3.6],
      [179, 0, 6.5],
      [0, 10, 0.8],
      [20, -20, 2],
      [-60, -50, 3.6],
    ];
    for (const [right, up, limitS] of cases) {
      const { flight, airframe, controls, hold } = alone(id, { z: 2000 });
      const wanted = towards(right, up);
      let [reversals, lastRate, furthest] = [0, 0, 0];
      const follow = () => {
        steer(flight, airframe, wanted, controls);
        if (Math.abs(flight.rollRate) < 0.1) return;
        if (flight.rollRate * lastRate < 0) reversals++;
        lastRate = flight.rollRate;
      };
      hold(limitS, {}, follow);
      hold(3, {}, () => {
        follow();
        furthest = Math.max(furthest, flight.forward.distanceTo(wanted));
      });
      expect(furthest / DEGREE, `${right}, ${up}`).toBeLessThan(1.5);
      expect(reversals).toBeLessThanOrEqual(2);
      expect(Math.abs(bankOf(flight))).toBeLessThan(2 * DEGREE);
    }
  },
);

it('holds its height through a long turn', () => {
  const { flight, airframe, controls, hold } = alone();
  const right = new Vector();
  hold(20, { throttle: 1 }, () =>
    steer(flight, airframe, right.set(flight.forward.y, -flight.forward.x, 0), controls),
  );
  expect(Math.abs(flight.position.z - 1000)).toBeLessThan(80);
});

it.each(TYPES.map(({ id }) => id))('never stalls a %s, however wild the mouse and the throttle', (id) => {
  const random = new Random(1, id);
  const { flight, airframe, controls, hold } = alone(id);
  let stalledSteps = 0;
  for (let i = 0; i < 150; i++) {
    const wanted = towards(random.between(-180, 180), random.between(-50, 90));
    hold(random.between(0.3, 7), { throttle: random.pick([0, 0.6, 1]) }, () => {
      flight.position.z = 1000;
      if (flight.stall > 0) stalledSteps++;
      steer(flight, airframe, wanted, controls);
    });
  }
  expect(stalledSteps).toBe(0);
});

it.each([50, 65, 85])('holds a speed of %d', (speed) => {
  const { flight, airframe, controls, hold } = alone();
  hold(30, {}, () =>
    holdSpeed(flight, airframe, speed, steer(flight, airframe, towards(0, 0), controls), true),
  );
  expect(flight.speed).toBeCloseTo(speed, -0.3);
});
