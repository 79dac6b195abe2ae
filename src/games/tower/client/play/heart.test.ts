import { expect, test } from 'vitest';
import { Heart } from './heart.ts';

function beating(pulse, panic, isSteady = false) {
  const heart = new Heart();
  const frames = Array.from({ length: 1800 }, () => {
    heart.update(1 / 60, { pulse, panic });
    return { ...heart.distortion(isSteady), deafness: heart.deafness };
  }).slice(-300);
  const range = (name) => [
    Math.min(...frames.map((it) => it[name])),
    Math.max(...frames.map((it) => it[name])),
  ];
  return { beats: heart.beats, range };
}

test('a heart at rest spoils nothing', () => {
  const { beats, range } = beating(65, 0);
  expect(beats).toBe(32);
  for (const name of ['pulse', 'blur', 'tunnel', 'deafness']) expect(range(name)).toEqual([0, 0]);
});

test('a pounding heart throbs in the picture, and dulls sight and hearing', () => {
  const { beats, range } = beating(171, 1);
  expect(beats).toBe(85);
  expect(range('pulse')[1] - range('pulse')[0]).toBeGreaterThan(0.5);
  for (const name of ['blur', 'tunnel', 'deafness']) expect(range(name)[0]).toBeGreaterThan(0.35);
});

test('for a player who wants a steady picture it blurs and does not throb', () => {
  const { range } = beating(171, 1, true);
  expect(range('pulse')).toEqual([0, 0]);
  expect(range('blur')[0]).toBeGreaterThan(0.5);
  expect(range('blur')[1]).toBeCloseTo(range('blur')[0], 5);
});
