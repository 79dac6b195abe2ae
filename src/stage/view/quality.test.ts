import { describe, expect, it } from 'vitest';
import { QualityGovernor } from './quality.ts';

/** The quality after half a minute on a machine whose frames take this long at each quality. */
function settlesOn(frameMs) {
  const governor = new QualityGovernor('default');
  for (let elapsed = 0, frame = 0; elapsed < 30_000; frame++) {
    const ms = frameMs(governor.name, frame);
    governor.frame(ms);
    elapsed += ms;
  }
  return governor.name;
}

describe('adapting quality', () => {
  it('stops at the best level that is quick', () => {
    expect(settlesOn(() => 16.7)).toBe('default');
    expect(settlesOn((name) => ({ default: 45, medium: 20, low: 17 })[name])).toBe('medium');
    expect(settlesOn((name) => ({ default: 300, medium: 150, low: 40 })[name])).toBe('low');
    expect(settlesOn((name) => ({ default: 300, medium: 150, low: 90, lowest: 40 })[name])).toBe('lowest');
  });

  it('steps down when every frame takes more than a second', () => {
    expect(settlesOn((name) => ({ default: 1500, medium: 700, low: 100, lowest: 60 })[name])).toBe('lowest');
  });

  it('ignores hitches and pauses', () => {
    expect(settlesOn((_name, frame) => (frame % 20 === 0 ? 200 : 16.7))).toBe('default');
    expect(settlesOn((_name, frame) => (frame % 100 === 0 ? 5000 : 16.7))).toBe('default');
  });

  it('goes back up on a screen that is held to 30 frames a second', () => {
    expect(settlesOn(() => 33.3)).toBe('default');
  });
});
