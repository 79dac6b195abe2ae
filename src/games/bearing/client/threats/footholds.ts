import type { Point } from '../../../../stage/effects/particle.ts';
import { entryInto } from '../../../../world/ground/collider.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { Opening } from '../../../../world/ground/structures/shapes.ts';
import { surfaceAt } from '../../rules/threats/motion.ts';
import { setPoint } from './sketch.ts';

const WALL_REACH_M = 4;
const GROUND_REACH_M = 2.7;
/** How far the inner face of a wall is behind an opening, and how far beside the frame a claw takes hold. */
const INNER_FACE_M = 0.36;
const BESIDE_M = { inside: 0.22, outside: 0.55 };

/** Finds what a leg can grab, on a bearing from where the body will soon be: a wall or trunk, or else the ground. */
export function findFoothold(
  hold: Point,
  solids: Solids,
  body: Point,
  soon: Point,
  bearing: number,
  riseM: number,
): void {
  const east = Math.sin(bearing);
  const north = Math.cos(bearing);
  setPoint(hold, soon.x + WALL_REACH_M * east, soon.y + WALL_REACH_M * north, body.z + riseM);
  if (shortenToSolid(hold, solids, body)) return;
  const x = soon.x + GROUND_REACH_M * east;
  const y = soon.y + GROUND_REACH_M * north;
  shortenToSolid(setPoint(hold, x, y, surfaceAt(solids.ground, x, y)), solids, body);
}

const start: [number, number, number] = [0.5, 0.5, 0.5];
const end: [number, number, number] = [0.5, 0.5, 0.5];

/** Brings `to` back to the first solid on the way to it. Returns whether there is one. */
function shortenToSolid(to: Point, solids: Solids, from: Point): boolean {
  start[0] = from.x;
  start[1] = from.y;
  start[2] = from.z;
  end[0] = to.x;
  end[1] = to.y;
  end[2] = to.z;
  const east = to.x - from.x;
  const north = to.y - from.y;
  let first = Infinity;
  let tried;
  for (let along = 0.25; along < 1; along += 0.5) {
    const cell = solids.near(from.x + along * east, from.y + along * north);
    if (cell === tried) continue;
    tried = cell;
    for (const collider of cell.colliders) {
      if (collider.west > Math.max(from.x, to.x) || collider.east < Math.min(from.x, to.x)) continue;
      if (collider.south > Math.max(from.y, to.y) || collider.north < Math.min(from.y, to.y)) continue;
      const share = entryInto(collider, start, end);
      if (share > 0 && share < first) first = share;
    }
  }
  if (first > 1) return false;
  setPoint(to, from.x + first * east, from.y + first * north, from.z + first * (to.z - from.z));
  return true;
}

/** Where a claw grips one of a frame's four corners, and the way that its knee then points. */
export function findFrameHold(
  hold: Point,
  bend: Point,
  opening: Opening,
  corner: number,
  grip: 'edge' | 'inside' | 'outside',
): void {
  const { x, y, z, width, height, outward } = opening;
  const east = Math.sin(outward);
  const north = Math.cos(outward);
  const side = corner % 2 === 0 ? 1 : -1;
  const level = corner < 2 ? 1 : -1;
  const sideM = side * (width / 2 + (grip === 'edge' ? 0 : BESIDE_M[grip]));
  const upM = height * (0.55 + level * (grip === 'outside' ? 0.5 : 0.36));
  const outM = grip === 'inside' ? -INNER_FACE_M : 0;
  setPoint(hold, x + outM * east + sideM * north, y + outM * north - sideM * east, z + upM);
  const out = grip === 'inside' ? -1 : 1;
  setPoint(bend, out * east + 0.45 * side * north, out * north - 0.45 * side * east, 0.5 * level);
}
