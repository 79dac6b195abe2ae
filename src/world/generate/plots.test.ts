import { expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { distanceToRings, insideRings } from '../format/plane.ts';
import { closedLine } from '../ground/lattice.ts';
import { cornersOf, Plots } from './plots.ts';
import { evened, valuesAlong } from './polyline.ts';

const random = new Random(1);
const anyRectangle = () => ({
  x: random.between(0, 90),
  y: random.between(0, 90),
  angle: random.between(0, 7),
  width: random.between(1, 70),
  depth: random.between(1, 20),
});
const gapTo = (ring, x, y) => (insideRings([ring], x, y) ? 0 : distanceToRings([ring], x, y));
const gapFromEdge = (ring, other) =>
  Math.min(...valuesAlong(evened(closedLine(ring), 0.2), (x, y) => gapTo(other, x, y)));

it('fits a rectangle only where it keeps its gap, and wherever it is well clear', () => {
  const verdicts = new Set();
  for (let round = 0; round < 300; round++) {
    const [taken, wanted] = [anyRectangle(), anyRectangle()];
    const plots = new Plots();
    plots.take('structure', taken);
    const [a, b] = [cornersOf(taken), cornersOf(wanted)];
    const gap = Math.min(gapFromEdge(a, b), gapFromEdge(b, a));
    if (gap > 2.9 && gap < 4.5) continue;
    expect(plots.fits(wanted, 3)).toBe(gap > 3);
    verdicts.add(gap > 3);
  }
  expect(verdicts.size).toBe(2);
});

it('tells whether a point is clear of everything, or of one use', () => {
  for (let round = 0; round < 500; round++) {
    const [taken, { x, y }] = [anyRectangle(), anyRectangle()];
    const plots = new Plots();
    plots.take('grounds', taken);
    expect(plots.isClear(x, y, 12)).toBe(gapTo(cornersOf(taken), x, y) > 12);
    expect(plots.isClear(x, y, 12, 'way')).toBe(true);
  }
});
