import { length } from '../../kit/sim/exact-math.ts';
import type { Box, Line } from '../format/features.ts';
import { boxAround, boxOf, distanceToLine, distanceToRings, grownBox, insideRings } from '../format/plane.ts';
import type { Tile } from '../format/tile.ts';
import type { Ground } from '../ground/ground.ts';
import { BARRIER_SIZES } from '../ground/obstacles.ts';
import { footprint } from '../ground/structures/footprint.ts';

const ROOM_M = 0.75;
const STEEPEST = 0.6;
/** A marker keeps this far inside the land's edge. */
const EDGE_M = 4;

interface Obstacle extends Box {
  covers(x: number, y: number): boolean;
}

/** Whether a marker would stand clear of all that is mapped, off any way, out of the thickest growth and not on a steep slope. */
export class Clearance {
  private readonly obstacles = new WeakMap<Tile, Obstacle[]>();

  constructor(private readonly ground: Ground) {}

  allows(x: number, y: number): boolean {
    const { ground, obstacles } = this;
    const { widthM, heightM } = ground.header;
    if (Math.min(x, y, widthM - x, heightM - y) < EDGE_M) return false;
    const z = ground.roughHeightAt(x, y);
    if (length(ground.roughHeightAt(x + 1, y) - z, ground.roughHeightAt(x, y + 1) - z) > STEEPEST)
      return false;
    const tile = ground.tileAt(x, y)!;
    for (const it of obstacles.get(tile) ?? obstacles.set(tile, obstaclesOf(tile)).get(tile)!) {
      if (x > it.west && x < it.east && y > it.south && y < it.north && it.covers(x, y)) return false;
    }
    return true;
  }
}

function obstaclesOf({ lines, spots, structures, areas }: Tile): Obstacle[] {
  const obstacle = ({ west, south, east, north }: Box, covers: Obstacle['covers']) => ({
    west,
    south,
    east,
    north,
    covers,
  });
  const outlines = [
    ...structures.map(footprint),
    ...areas.filter(({ cover }) => cover === 'water' || cover === 'dark-green').map(({ rings }) => rings),
  ];
  return [
    ...lines
      .filter(({ kind, span }) => kind !== 'power-line' && kind !== 'gully' && span !== 'tunnel')
      .map((line) =>
        obstacle(
          grownBox(boxOf(line.points), reachOf(line)),
          (x, y) => distanceToLine(line.points, x, y) < reachOf(line),
        ),
      ),
    ...spots
      .filter(({ kind }) => kind === 'boulder' || kind === 'bush')
      .map(({ x, y, size }) =>
        obstacle(
          boxAround(x, y, size + ROOM_M),
          (atX, atY) => length(atX - x, atY - y) < 0.6 * size + ROOM_M,
        ),
      ),
    ...outlines.map((rings) =>
      obstacle(
        grownBox(boxOf(rings.flat()), ROOM_M),
        (x, y) => insideRings(rings, x, y) || distanceToRings(rings, x, y) < ROOM_M,
      ),
    ),
  ];
}

function reachOf({ kind, width }: Line): number {
  return (BARRIER_SIZES[kind]?.widthM ?? width) / 2 + ROOM_M;
}
