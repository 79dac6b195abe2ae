import { expect, it } from 'vitest';
import { pointOf, spans } from '../polyline.ts';
import { align, grade } from './alignment.ts';
import { ROAD_CLASSES } from './classes.ts';

const { road } = ROAD_CLASSES;

it('opens a sharp turn into a hairpin, and leaves the ends where they were', () => {
  const points = align([0, 0, 200, 10, 0, 20], road);
  const radii = spans(points).flatMap((span, i, all) => {
    if (i === 0) return [];
    const [a, b, c] = [i - 1, i, i + 1].map((index) => pointOf(points, index));
    const twiceArea = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    return (span * all[i - 1] * Math.hypot(c.x - a.x, c.y - a.y)) / (2 * twiceArea);
  });
  expect(Math.min(...radii)).toBeGreaterThan(0.8 * road.hairpinRadiusM);
  expect([...points.slice(0, 2), ...points.slice(-2)]).toEqual([0, 0, 0, 20]);
});

const straight = align([0, 0, 300, 0], road);
const step = Array.from({ length: 61 }, (_, i) => (i < 30 ? 10 : 20));
const least = step.map(() => 0);

it('takes a step in the ground half by cutting and half by banking', () => {
  const heights = grade(straight, road, { ground: step, least, first: 10, last: 20 });
  const rises = heights.slice(1).map((height, i) => height - heights[i]);
  expect(Math.max(...rises)).toBeLessThanOrEqual(5 * road.steepest + 1e-9);
  expect((heights[29] + heights[30]) / 2).toBeCloseTo(15, 1);
  expect([heights[0], heights[60]]).toEqual([10, 20]);
});

it('refuses ends that its gradient cannot join', () => {
  expect(grade(straight, road, { ground: step, least, first: 10, last: 60 })).toBeUndefined();
});
