/** Makes a surveyed outline fit to build on. */
import { length } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { ringArea, simplify } from '../../../format/plane.ts';
import { cornersOf, reversed } from '../rings.ts';

const FINEST_M = 0.2;
const MOST_CORNERS = 96;
const MOST_COURTYARDS = 8;
const SMALLEST_COURTYARD_M2 = 4;
const SMALLEST_PLAN_M2 = 0.05;

/**
 * The rings measured from x, y, wound as plans are, and with a bounded number of corners. Nothing, if the
 * outline encloses no ground.
 */
export function tidyOutline(outline: Points[], x: number, y: number): Points[] | undefined {
  const [outer = [], ...inner] = outline.map((ring) => ring.map((value, i) => value - (i % 2 ? y : x)));
  const area = (ring: Points) => Math.abs(ringArea(ring));
  if (area(outer) < SMALLEST_PLAN_M2) return undefined;
  const courtyards = inner
    .filter((ring) => area(ring) >= SMALLEST_COURTYARD_M2)
    .toSorted((a, b) => area(b) - area(a));
  let rings = [outer, ...courtyards.slice(0, MOST_COURTYARDS)];
  let tolerance = Math.min(FINEST_M, Math.sqrt(area(outer)) / 12);
  do {
    rings = rings
      .map((ring) => simplifyRing(ring, tolerance))
      .filter((ring, i) => i === 0 || ring.length >= 6);
    tolerance *= 1.6;
  } while (rings.reduce((sum, ring) => sum + ring.length / 2, 0) > MOST_CORNERS);
  if (area(rings[0]) < SMALLEST_PLAN_M2) return undefined;
  return rings.map((ring, i) => (ringArea(ring) > 0 === (i === 0) ? ring : reversed(ring)));
}

function simplifyRing(ring: Points, tolerance: number): Points {
  // The point that is kept whatever happens must be a true corner, as the farthest one is.
  const reaches = cornersOf(ring).map(([x, y]) => length(x - ring[0], y - ring[1]));
  const start = 2 * reaches.reduce((best, reach, i) => (reach > reaches[best] ? i : best), 0);
  return simplify([...ring.slice(start), ...ring.slice(0, start + 2)], tolerance).slice(0, -2);
}
