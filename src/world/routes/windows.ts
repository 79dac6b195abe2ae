/** How much of the land a leg's search looks at. */
import { distance } from '../../kit/sim/exact-math.ts';
import type { Position } from '../course/course.ts';
import type { Box } from '../format/features.ts';
import type { LandHeader } from '../format/land.ts';
import { grownBox } from '../format/plane.ts';
import { tileSize, tilesIn, type TileKey } from '../format/tile.ts';

/** The longest route that each try has room for: so many times the straight line, and so many metres more. */
export const REACHES = [
  { times: 1.4, moreM: 50 },
  { times: 2.4, moreM: 250 },
  { times: 4, moreM: 1200 },
];

/** The box that holds every route of some length between two points, as far as it is on the land. */
export function windowFor(
  { widthM, heightM }: LandHeader,
  from: Position,
  to: Position,
  reachM: number,
): Box {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const halfX = Math.sqrt(reachM * reachM - north * north) / 2;
  const halfY = Math.sqrt(reachM * reachM - east * east) / 2;
  const [x, y] = [from.x + east / 2, from.y + north / 2];
  return {
    west: Math.max(0, x - halfX),
    south: Math.max(0, y - halfY),
    east: Math.min(widthM, x + halfX),
    north: Math.min(heightM, y + halfY),
  };
}

export const reachOf = (from: Position, to: Position, { times, moreM }: (typeof REACHES)[number]) =>
  times * distance(from, to) + moreM;

/** The tiles that a browser must have fetched before it asks for a leg's routes. */
export function tilesForLeg(header: LandHeader, from: Position, to: Position): TileKey[] {
  const box = windowFor(header, from, to, reachOf(from, to, REACHES.at(-1)!));
  return tilesIn(header, 0, grownBox(box, 2 * tileSize(header, 0)));
}
