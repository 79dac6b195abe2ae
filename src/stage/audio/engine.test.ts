import { expect, test } from 'vitest';
import { SoundEngine } from './engine.ts';
import { Hearing } from './hearing.ts';

const captioned = (key, rank, rest = {}) => ({
  seconds: 1,
  level: 0.1,
  isLoop: true,
  caption: { key, rank },
  ...rest,
});
const SOUNDS = {
  ...Object.fromEntries(['a', 'b', 'c', 'd'].map((key, rank) => [key, captioned(key, rank)])),
  horn: captioned('horn', 9, { isLoop: false, isDelayed: true, reach: { fullM: 40, rangeM: 750 } }),
};

function silentEngine() {
  const listener = { x: 0, y: 0, z: 0, heading: 0 };
  const engine = new SoundEngine(SOUNDS, listener, { mixer: undefined });
  const after = (seconds) => {
    for (let frame = 0; frame < 60 * seconds; frame++) engine.update(1 / 60);
    return engine.captions.shown.value;
  };
  return { listener, engine, after };
}

test('a band fades in and out between its four distances', () => {
  const gainAt = (band) => (y) =>
    new Hearing().measure(
      { reach: { band } },
      { at: { x: 0, y, z: 0 }, gain: 1 },
      { x: 0, y: 0, z: 0, heading: 0 },
    ).gain;
  expect([30, 42.5, 55, 95, 107.5, 120, 500].map(gainAt([30, 55, 95, 120]))).toEqual([
    0, 0.5, 1, 1, 0.5, 0, 0,
  ]);
  expect([0, 10, 11].map(gainAt([0, 0, 10, 10]))).toEqual([1, 1, 0]);
});

test('a caption waits for its sound to arrive, and lingers after it', () => {
  const { engine, after } = silentEngine();
  engine.play('horn', { at: { x: -680, y: 0, z: 0 } });
  expect(after(1.9)).toEqual([]);
  expect(after(0.2)).toEqual([{ key: 'horn', side: 'left' }]);
  expect(after(2)).toHaveLength(1);
  expect(after(1)).toEqual([]);
});

test('the three highest ranks show, in the order that they came', () => {
  const { engine, after } = silentEngine();
  const loops = ['b', 'a', 'd', 'c'].map((name) => engine.play(name));
  expect(after(1).map(({ key }) => key)).toEqual(['b', 'd', 'c']);
  engine.stop(loops[2]);
  expect(after(2).map(({ key }) => key)).toEqual(['b', 'a', 'c']);
});

test('a caption holds still while its sound wavers at the edge of hearing and of a side', () => {
  const { engine, listener, after } = silentEngine();
  const loop = engine.play('a', { at: { x: 10, y: 10, z: 0 } });
  const first = after(1);
  for (let i = 0; i < 20; i++) {
    listener.heading = i % 2 ? 0.1 : -0.1;
    loop.gain = i % 2 ? 0.035 : 0.01;
    expect(after(0.5)).toBe(first);
  }
  expect(first).toHaveLength(1);
});
