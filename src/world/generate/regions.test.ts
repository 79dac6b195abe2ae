import { expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { Grid } from './grid.ts';
import { distanceTo, largestPart } from './regions.ts';

it('measures the distance to a set to within a third of a cell', () => {
  const grid = new Grid(400, 10);
  const random = new Random(2);
  for (let round = 1; round <= 12; round++) {
    const set = Array.from({ length: round }, () => random.below(grid.values.length));
    const errors = distanceTo(grid, (cell) => set.includes(cell)).update((found, x, y) =>
      Math.abs(found - Math.min(...set.map((cell) => Math.hypot(grid.x(cell) - x, grid.y(cell) - y)))),
    );
    expect(Math.max(...errors.values)).toBeLessThan(10 / 3);
  }
});

it('marks only the largest connected part', () => {
  const grid = new Grid(200, 10);
  const inDisc = (cell, x, radius) => Math.hypot(grid.x(cell) - x, grid.y(cell) - 100) < radius;
  const marks = largestPart(grid, (cell) => inDisc(cell, 40, 25) || inDisc(cell, 140, 45));
  expect(marks).toEqual(marks.map((_, cell) => Number(inDisc(cell, 140, 45))));
});
