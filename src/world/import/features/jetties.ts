/** Piers that are mapped by their outline, but are too narrow for the height grid to hold. */
import { lerp } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { insideRings, lineLength, ringArea, simplify } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import { distancesAlong, pointAlong, reversedPoints } from '../osm/chains.ts';

const WIDEST_M = 7;
const STEP_M = 4;
const LEAST_SHARE_INSIDE = 0.8;

/** The middle line and width of a long thin ring. There is none for one that is wide or that branches. */
export function asJetty(ring: Points): { points: Points; width: number } | undefined {
  const halfRound = lineLength(closedLine(ring)) / 2;
  const size = Math.abs(ringArea(ring));
  // The shorter side of a rectangle with this area and perimeter.
  const width = (halfRound - Math.sqrt(halfRound * halfRound - 4 * size)) / 2;
  if (!(width < WIDEST_M && halfRound > 4 * width)) return undefined;

  const farthestFrom = (points: Points, at: number) => {
    const gap = (i: number) => Math.hypot(points[i] - points[at], points[i + 1] - points[at + 1]);
    let farthest = at;
    for (let i = 0; i < points.length; i += 2) if (gap(i) > gap(farthest)) farthest = i;
    return farthest;
  };
  const start = farthestFrom(ring, 0);
  const round = closedLine([...ring.slice(start), ...ring.slice(0, start)]);
  const end = farthestFrom(round, 0);
  const sides = [round.slice(0, end + 2), reversedPoints(round.slice(end))];
  const distances = sides.map(distancesAlong);
  const steps = Math.max(2, Math.ceil(halfRound / STEP_M));
  const points: Points = [];
  let inside = 0;
  // Both sides start at one corner, and meet the middle line half a width along.
  for (let step = 0; step <= steps; step++) {
    const share = lerp(width / halfRound, 1 - width / halfRound, step / steps);
    const [a, b] = sides.map((side, i) => pointAlong(side, distances[i], share * distances[i].at(-1)!));
    const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    points.push(x, y);
    if (insideRings([ring], x, y)) inside++;
  }
  const isStrip = inside > LEAST_SHARE_INSIDE * steps && lineLength(points) > 0.8 * (halfRound - 2 * width);
  return isStrip ? { points: simplify(points, 0.4), width: Math.max(width, 1.6) } : undefined;
}
