import { expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { CrowdGrid } from './crowd-grid.ts';
import { Projection } from './projection.ts';

it.each([false, true])('the pointer finds the ground that is drawn under it, with 3D %s', (is3d) => {
  const aim = { x: 500, y: 300, z: 50, metresPerPixel: 0.5, heading: 1, pitch: -0.7 };
  const view = new Projection(aim, { width: 800, height: 600 }, is3d, (x) => x / 10);
  const found = view.groundAt(view.toScreen({ x: 560, y: 250 }));
  for (const [axis, metres] of Object.entries({ x: 560, y: 250, z: 56 }))
    expect(found[axis]).toBeCloseTo(metres, 2);
});

it('a crowd’s grid finds what a search of all would', () => {
  const random = new Random(1);
  const [x, y] = [0, 1].map(() => Array.from({ length: 2000 }, () => random.between(-500, 900)));
  const grid = CrowdGrid.of({ x, y });
  for (let tries = 0; tries < 50; tries++) {
    const [west, south] = [random.between(-800, 900), random.between(-800, 900)];
    const box = { west, south, east: west + 400, north: south + 300 };
    const inside = [...x.keys()].filter(
      (i) => x[i] >= west && x[i] <= box.east && y[i] >= south && y[i] <= box.north,
    );
    expect(grid.within(box, 2000).sort((a, b) => a - b)).toEqual(inside);
    if (inside.length === 0) continue;
    expect(grid.within(box, inside.length - 1)).toBeUndefined();
  }
});
