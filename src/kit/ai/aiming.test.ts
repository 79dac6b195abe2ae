import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lead, leadShapes, type Aim } from './aiming.ts';

const number = (most: number) => fc.integer({ min: -most * 10, max: most * 10 }).map((tenths) => tenths / 10);
const point = (most: number) => fc.tuple(number(most), number(most), number(most));
const aims = fc.record({
  from: point(300),
  velocity: point(60),
  target: point(300),
  targetVelocity: point(60),
  speed: fc.integer({ min: 5, max: 900 }),
  gravity: fc.constantFrom(0, 0, 1e-6, 1.6, 9.81, 40),
  lob: fc.boolean(),
});

/** How much further off the target is at time t than a shot can have flown. */
function shortBy({ from, velocity, target, targetVelocity, speed, gravity }: Required<Aim>, t: number) {
  const [x, y, z] = [0, 1, 2].map(
    (axis) => target[axis] - from[axis] + (targetVelocity[axis] - velocity[axis]) * t,
  );
  return Math.hypot(x, y, z + (gravity * t * t) / 2) - speed * t;
}

test('a led shot meets its target, and no quicker one is missed', () => {
  let [hits, misses] = [0, 0];
  fc.assert(
    fc.property(aims, (aim) => {
      fc.pre(shortBy(aim, 0) > 0);
      const found = lead(aim);
      const until = !found ? 60 : aim.lob ? 0 : Math.min(60, found.seconds * 0.999);
      let least = Infinity;
      for (let t = 0; t < until; t += 0.02) least = Math.min(least, shortBy(aim, t));
      expect(least).toBeGreaterThan(-1e-6);
      if (!found) {
        misses++;
        return;
      }
      hits++;
      const t = found.seconds;
      const shot = aim.from.map(
        (start, axis) => start + (aim.velocity[axis] + found.direction[axis] * aim.speed) * t,
      );
      shot[2] -= (aim.gravity * t * t) / 2;
      const miss = Math.hypot(...shot.map((value, axis) => value - found.at[axis]));
      expect(miss).toBeLessThan(1e-7 * aim.speed * t + 1e-7);
    }),
    { seed: 3, numRuns: 1500 },
  );
  expect(Math.min(hits, misses)).toBeGreaterThan(100);
});

test('on level ground the flat shot and the lob are the textbook pair', () => {
  const aim: Aim = { from: [0, 0, 0], target: [125, 0, 0], speed: 50, gravity: 10 };
  const degrees = (found) => (Math.asin(found.direction[2]) * 180) / Math.PI;
  expect(degrees(lead(aim))).toBeCloseTo(15, 9);
  expect(degrees(lead({ ...aim, lob: true }))).toBeCloseTo(75, 9);
  expect(lead({ ...aim, target: [251, 0, 0] })).toBeNull();
});

test('a target as fast as the shot can be hit only if it comes nearer', () => {
  const aim: Aim = { from: [0, 0, 0], target: [100, 0, 0], speed: 10 };
  expect(lead({ ...aim, targetVelocity: [-10, 0, 0] })?.seconds).toBe(5);
  expect(lead({ ...aim, targetVelocity: [10, 0, 0] })).toBeNull();
  expect(leadShapes({ ...aim, targetVelocity: [10, 0, 0] })).toHaveLength(2);
});

test('a bad argument is named', () => {
  const aim: Aim = { from: [0, 0, 0], target: [1, 0, 0], speed: 10 };
  expect(() => lead({ ...aim, speed: 0 })).toThrow(/^speed must/);
  expect(() => lead({ ...aim, gravity: -9.8 })).toThrow(/^gravity must/);
  expect(() => lead({ ...aim, targetVelocity: [NaN, 0, 0] })).toThrow(/^targetVelocity must/);
  expect(() => leadShapes(aim, 'below' as never)).toThrow(/^view must/);
});
