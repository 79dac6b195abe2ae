import { distance } from '../../kit/sim/exact-math.ts';
import type { Structure } from '../format/features.ts';
import { ringArea } from '../format/plane.ts';
import { pointOf, type Point } from '../generate/polyline.ts';
import { footprint } from '../ground/structures/footprint.ts';
import { sideOf } from './sides.ts';
import { moved, rightOf, towards, type Nook } from './site.ts';

const OFF_WALL_M = 1.1;
const LEAST_WALL_M = 2;

/** Just outside each of a structure's outer corners, and the middle of each of its walls. */
export function nooksRound(structure: Structure): { corners: Nook[]; walls: { nook: Nook; out: Point }[] } {
  const [ring] = footprint(structure);
  const points = Array.from({ length: ring.length / 2 }, (_, i) => pointOf(ring, i));
  if (ringArea(ring) < 0) points.reverse();
  const found: ReturnType<typeof nooksRound> = { corners: [], walls: [] };
  for (const [i, from] of points.entries()) {
    const to = points[(i + 1) % points.length];
    const [back, on] = [towards(points.at(i - 1)!, from), towards(from, to)];
    // The ring is anticlockwise, so a sharp turn to the left is an outer corner.
    if (back.x * on.y - back.y * on.x > 0.7) {
      const at = moved(from, towards(on, back), 1.2 * OFF_WALL_M);
      found.corners.push({ ...at, side: sideOf(structure, at), part: 'corner' });
    }
    if (distance(from, to) < LEAST_WALL_M && structure.outline) continue;
    const out = rightOf(on);
    const at = moved({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, out, OFF_WALL_M);
    found.walls.push({ nook: { ...at, side: sideOf(at, moved(at, out, 1)) }, out });
  }
  return found;
}
