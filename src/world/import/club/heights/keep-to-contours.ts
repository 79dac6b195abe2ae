import { clamp } from '../../../../kit/sim/exact-math.ts';
import { heightAt } from '../../terrain/grid.ts';
import type { Relief } from './rebuild.ts';

/** In intervals. */
const LEEWAY = { watched: 0.2, most: 0.42 };
const ROUNDS = 30;

/** Where contours crowd each other or a shore, smoothness gives way, so that the ground stays near each of them. */
export function keepToContours({ grid, contours, intervalM }: Relief): void {
  const { columns, cellM, values } = grid;
  const strays = contours.flatMap(({ points, heightM }) => {
    const found: [x: number, y: number, heightM: number][] = [];
    for (let i = 0; i < points.length; i += 2) {
      const missM = Math.abs(heightAt(grid, points[i], points[i + 1]) - heightM);
      if (missM > LEEWAY.watched * intervalM) found.push([points[i], points[i + 1], heightM]);
    }
    return found;
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [x, y, heightM] of strays) {
      const missM = heightAt(grid, x, y) - heightM;
      const excessM = missM - clamp(missM, -LEEWAY.most * intervalM, LEEWAY.most * intervalM);
      const [u, v] = [(x / cellM) % 1, (y / cellM) % 1];
      const shares = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
      const first = Math.floor(y / cellM) * columns + Math.floor(x / cellM);
      const perShare = excessM / shares.reduce((sum, share) => sum + share * share, 0);
      for (const [corner, share] of shares.entries())
        values[first + (corner & 1) + (corner >> 1) * columns] -= share * perShare;
    }
  }
}
