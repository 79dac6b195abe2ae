/** Measures of footprints. */
import type { Points } from '../../format/features.ts';
import { boxOf, ringArea, simplify } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import { reversedPoints } from '../osm/chains.ts';

const STRAIGHT_M = 0.08;

/** Drops points that lie along a straight wall, and winds the outer ring anticlockwise and courtyards clockwise. */
export function tidyOutline(polygon: Points[]): Points[] {
  return polygon.flatMap((ring, index) => {
    // Simplifying keeps the first point, so the ring is started from a corner: its westernmost point.
    let west = 0;
    for (let i = 2; i < ring.length; i += 2)
      if (ring[i] + ring[i + 1] / 3 < ring[west] + ring[west + 1] / 3) west = i;
    const tidy = simplify(closedLine([...ring.slice(west), ...ring.slice(0, west)]), STRAIGHT_M).slice(0, -2);
    if (tidy.length < 6 && index > 0) return [];
    return [ringArea(tidy) > 0 === (index === 0) ? tidy : reversedPoints(tidy)];
  });
}

/** The direction that most of a ring's sides are square to, and along which it is longer. */
export function mainDirection(ring: Points): number {
  let [sine, cosine] = [0, 0];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const [dx, dy] = [ring[i] - ring[j], ring[i + 1] - ring[j + 1]];
    // Four times the angle is the same for sides at right angles.
    const turn = 4 * Math.atan2(dx, dy);
    sine += (dx * dx + dy * dy) * Math.sin(turn);
    cosine += (dx * dx + dy * dy) * Math.cos(turn);
  }
  const angle = Math.atan2(sine, cosine) / 4;
  const { width, depth } = boundsFacing(ring, angle);
  return depth >= width ? angle : angle + Math.PI / 2;
}

/** The rectangle round a ring whose front faces `angle`. */
export function boundsFacing(ring: Points, angle: number) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const turned = ring.map((value, i) =>
    i % 2 === 0 ? value * cos - ring[i + 1] * sin : ring[i - 1] * sin + value * cos,
  );
  const { west, south, east, north } = boxOf(turned);
  const [right, ahead] = [(west + east) / 2, (south + north) / 2];
  return {
    x: right * cos + ahead * sin,
    y: ahead * cos - right * sin,
    width: east - west,
    depth: north - south,
  };
}
