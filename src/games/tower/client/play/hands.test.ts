import { expect, test } from 'vitest';
import { Hands } from './hands.ts';

const LOOKING = { heading: 0, pitch: 0 };
const RAPID = { scene: { prompt: { type: 'rapid' } } };

function playing(state = {}, holdsForRapid = false) {
  const held = new Set();
  const hands = new Hands({
    isHeld: (action) => held.has(action),
    axis: (less, more) => Number(held.has(more)) - Number(held.has(less)),
    stick: { right: 0, forward: 0 },
    endStep() {},
  });
  const steps = (count) =>
    Array.from({ length: count }, () => hands.command(LOOKING, state as never, holdsForRapid));
  const hold = (action) => {
    hands.press(action);
    held.add(action);
  };
  return { hands, hold, steps };
}

test('two presses within one slow frame are both made, so a door is still kicked', () => {
  const { hands, steps } = playing();
  hands.press('use');
  hands.press('use');
  expect(steps(3).map(({ use }) => use)).toEqual([true, true, false]);
});

test('holding answers a rapid prompt only with the setting, and never a timed one', () => {
  const pressesOf = (state, holdsForRapid) => {
    const { hold, steps } = playing(state, holdsForRapid);
    hold('use');
    return steps(30).filter(({ use }) => use).length;
  };
  expect(pressesOf(RAPID, false)).toBe(1);
  expect(pressesOf(RAPID, true)).toBe(8);
  expect(pressesOf({ scene: { prompt: { type: 'timed' } } }, true)).toBe(1);
  expect(pressesOf({}, true)).toBe(1);
});

test('with the setting, one press held jogs, and a second one held goes on tapping', () => {
  const { hold, steps } = playing({}, true);
  const taps = (count) => steps(count).filter(({ tap }) => tap).length;
  hold('hurry');
  expect(taps(30)).toBe(1);
  hold('hurry');
  expect(taps(6)).toBe(1);
  hold('hurry');
  expect(taps(30)).toBeGreaterThan(6);
});

test('crouching lasts until it is pressed again, or the player hurries', () => {
  const { hands, steps } = playing();
  const after = (action) => {
    hands.press(action);
    return steps(2)[1].crouch;
  };
  expect(['crouch', 'crouch', 'crouch', 'hurry'].map(after)).toEqual([true, false, true, false]);
});
