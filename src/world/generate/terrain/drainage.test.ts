import { expect, it } from 'vitest';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import { drain, fillHollows } from './drainage.ts';

const cone = (x, y) => Math.max(0, 0.1 * (1400 - Math.hypot(x - 1600, y - 1600)));

it('drains every drop of a pitted land to the sea', () => {
  const pits = makeNoise(1, 'pits', 200, 2);
  const pitted = new Grid(3200, 16, (x, y) => cone(x, y) * (1 + 0.8 * pits(x, y)));
  const filled = pitted.copy();
  const { order, outlet, catchment } = drain(filled, fillHollows(filled), 1);
  const mouths = order.filter((cell) => filled.values[outlet[cell]] <= 0);
  expect(order.length).toBe(pitted.values.filter((height) => height > 0).length);
  expect(order.every((cell) => filled.values[outlet[cell]] < filled.values[cell])).toBe(true);
  expect(order.every((cell) => filled.values[cell] >= pitted.values[cell])).toBe(true);
  expect(mouths.reduce((sum, cell) => sum + catchment[cell], 0)).toBe(order.length * 16 * 16);
});

it('follows the slope, and not the grid', () => {
  const heights = new Grid(3200, 16, cone);
  const { outlet } = drain(heights, fillHollows(heights), 1);
  const bearingOf = (cell) => Math.atan2(heights.x(cell) - 1600, heights.y(cell) - 1600);
  // Steepest descent alone would run due north from here, and end about 12 degrees out.
  const start = heights.cellAt(1600 + 96, 1600 + 320);
  let end = start;
  while (heights.values[end] > 0) end = outlet[end];
  expect(Math.abs(bearingOf(end) - bearingOf(start))).toBeLessThan(0.12);
});
