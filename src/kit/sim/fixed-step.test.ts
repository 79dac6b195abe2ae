import { describe, expect, it } from 'vitest';
import { FixedStep } from './fixed-step.ts';
import { Random } from './random.ts';

function run(loop, frames) {
  let steps = 0;
  const blends = frames.map((seconds) => loop.advance(seconds, () => steps++));
  return { steps, blends };
}

describe('FixedStep', () => {
  it.each([20, 30, 60, 144])('takes 30 steps a second at %i frames a second', (rate) => {
    expect(run(new FixedStep(1 / 30, 0.25), Array(10 * rate).fill(1 / rate)).steps).toBe(300);
  });

  it('accounts for all of uneven time in steps and the blend', () => {
    const random = new Random(1);
    const frames = Array.from({ length: 500 }, () => random.between(0, 0.2));
    const { steps, blends } = run(new FixedStep(0.05, 0.25), frames);
    expect((steps + blends.at(-1)) * 0.05).toBeCloseTo(frames.reduce((sum, seconds) => sum + seconds));
    expect(blends.every((blend) => blend >= 0 && blend < 1)).toBe(true);
  });

  it('drops a long pause and owes nothing after it, and ignores a clock that runs back', () => {
    const loop = new FixedStep(0.05, 0.25);
    expect([[3600], [0.05], [-1], [0.05]].map((frames) => run(loop, frames).steps)).toEqual([5, 1, 0, 1]);
  });

  it('names a bad argument', () => {
    expect(() => new FixedStep(0, 1)).toThrow(/^stepSeconds /);
    expect(() => new FixedStep(1, Infinity)).toThrow(/^maxCatchUpSeconds /);
    expect(() => run(new FixedStep(1, 1), [NaN])).toThrow(/^elapsedSeconds /);
  });
});
