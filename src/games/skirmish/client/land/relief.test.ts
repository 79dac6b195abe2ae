import { expect, test } from 'vitest';
import { HexGrid } from '../../rules/field/hex-grid.ts';
import { Cells, heightAt, shapeRelief } from './relief.ts';

test('the drawn ground is near the height of each cell, on a slope and on both sides of a cliff', () => {
  const grid = new HexGrid({
    ground: Array(9).fill('.'.repeat(16)),
    levels: Array(9).fill('0001234444cccccc'),
  });
  const relief = shapeRelief(new Cells(grid));
  const cells = Array.from({ length: grid.count }, (_, cell) => cell);
  const errors = cells.map((cell) =>
    Math.abs(heightAt(relief, grid.xOf(cell), grid.yOf(cell)) - grid.heightOf(cell)),
  );
  // The cliff is 3.2 m high.
  expect(Math.max(...errors)).toBeLessThan(1.1);
  expect(errors.toSorted((a, b) => a - b)[grid.count >> 1]).toBeLessThan(0.15);
});
