import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gaze } from './gaze.ts';

/** How far the view has turned after each half second, while a hand turns it a radian in the first. */
function turning(perSecond, dampingSeconds, most?) {
  let turned = 0;
  const gaze = new Gaze({ turn: (right) => (turned += right) });
  return [1, 0, 0, 0].map((radians) => {
    for (let frame = 0; frame < perSecond / 2; frame++) {
      gaze.turn(radians / (perSecond / 2), 0);
      gaze.settle(1 / perSecond, dampingSeconds, most);
    }
    return turned;
  });
}

test('a flick follows the same curve however the frames fall', () => {
  const frames = fc.array(fc.integer({ min: 1, max: 80 }), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(frames, fc.integer({ min: 10, max: 200 }), (framesMs, dampingMs) => {
      let turned = 0;
      const gaze = new Gaze({ turn: (right) => (turned += right) });
      gaze.turn(1, 0);
      for (const ms of framesMs) gaze.settle(ms / 1000, dampingMs / 1000);
      expect(turned).toBeCloseTo(1 - Math.exp(-framesMs.reduce((a, b) => a + b) / dampingMs), 9);
    }),
    { seed: 1 },
  );
});

test('a sweep lags alike, and arrives whole, at 30 and at 240 frames a second', () => {
  const [slow, fast] = [turning(30, 0.1), turning(240, 0.1)];
  expect(fast[0]).toBeCloseTo(0.8, 1);
  expect(Math.abs(slow[0] - fast[0])).toBeLessThan(0.03);
  for (const turned of [slow, fast]) expect(turned[3]).toBeCloseTo(1, 5);
});

test('with no damping the view keeps up with the hand', () => {
  expect(turning(60, 0)[0]).toBeCloseTo(1, 9);
});

test('a limit slows a turn, and does not carry it on long after the hand has stopped', () => {
  const [during, , , last] = turning(60, 0, 0.5);
  expect(during).toBeCloseTo(0.25, 5);
  expect(last).toBeLessThan(0.33);
});
