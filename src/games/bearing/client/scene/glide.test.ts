import { expect, test } from 'vitest';
import { Glide } from './glide.ts';

test.each([12, 120])('a runner who is heard of every %i frames is shown at an even pace', (frames) => {
  const at = (frame) => ({ x: 0.1 * frames * Math.floor(frame / frames), y: 0, z: 0 });
  const glide = new Glide(at(0));
  const shown = Array.from({ length: 1200 }, (_, frame) => glide.follow(at(frame), 1 / 60).x);
  for (let frame = 600; frame < 1200; frame++) expect(shown[frame] - shown[frame - 1]).toBeCloseTo(0.1, 2);
});

test('someone who is put somewhere else does not fly there', () => {
  const there = { x: 500, y: 0, z: 9 };
  expect(new Glide({ x: 0, y: 0, z: 0 }).follow(there, 1 / 60)).toEqual(there);
});
