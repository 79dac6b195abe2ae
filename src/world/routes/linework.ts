/** A tile's ways and barriers, as a router takes them. */
import { spanInGrid } from '../../kit/nav/terrain/barriers.ts';
import type { TerrainBarrier, TerrainPath } from '../../kit/nav/terrain/options.ts';
import { lerp } from '../../kit/sim/exact-math.ts';
import type { Box, Line, Points } from '../format/features.ts';
import { boxesTouch, boxOf, distanceToLine, essentialPoints, pickPoints, simplify } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { isImpassable, WAY_KINDS } from '../ground/cover-raster.ts';
import { closedLine } from '../ground/lattice.ts';
import { BARRIER_SIZES, isDeck } from '../ground/obstacles.ts';
import { footprint } from '../ground/structures/footprint.ts';
import { RUN_SPEED, STEP_UP_M } from '../ground/walker.ts';
import { SCRAMBLE_SPEED } from '../ground/walking/move.ts';
import { JUMP_M } from '../ground/walking/on-foot.ts';
import { forbiddenIn } from './forbidden.ts';
import { lowDeckEdges } from './low-decks.ts';

/** What a runner loses by jumping a low wall. */
const HURDLE_SECONDS = 0.4;
const HIGHEST_HURDLE_M = JUMP_M + STEP_UP_M / 2;
/** A runner brushes past a smaller boulder. */
const LEAST_BOULDER_M = 2.5;
/** Wiggles smaller than these do not turn a runner. */
const WAY_WIGGLE_M = 0.4;
const WALL_WIGGLE_M = 0.1;

export interface Linework {
  /** `solid` is the ground that one outlines, if nobody can stand there. Tiles that repeat one give it the same `id`. */
  barriers: (TerrainBarrier & { box: Box; solid?: Points[]; id?: number })[];
  paths: (TerrainPath & { box: Box })[];
}

const known = new WeakMap<Tile, Linework>();

export const lineworkOf = (tile: Tile): Linework =>
  known.get(tile) ?? known.set(tile, trace(tile)).get(tile)!;

function lined(flat: Points) {
  const points: [number, number][] = [];
  for (let i = 0; i < flat.length; i += 2) points.push([flat[i], flat[i + 1]]);
  return { points, box: boxOf(flat) };
}

function trace(tile: Tile): Linework {
  const barriers: Linework['barriers'] = [];
  const paths: Linework['paths'] = [];
  const forbidden = forbiddenIn(tile);
  // Houses in their gardens are most of a sprint map's outlines, and no route comes near them.
  const isOutOfReach = (ring: Points) =>
    ring.every((x, i) => i % 2 === 1 || forbidden.surrounds(x, ring[i + 1])) &&
    !tile.lines.some(
      ({ kind, points }) =>
        WAY_KINDS.includes(kind) && boxesTouch(boxOf(points), boxOf(ring)) && comesWithin(points, ring),
    );
  for (const line of tile.lines) {
    const { kind, points, heights, span } = line;
    if (span === 'tunnel') continue;
    if (WAY_KINDS.includes(kind)) {
      const kept = essentialPoints(points, WAY_WIGGLE_M);
      const way = { points: pickPoints(points, kept), heights: heights && kept.map((i) => heights[i]) };
      const isBridge = isDeck(line);
      for (const part of isBridge ? [way] : forbidden.cut(way))
        paths.push({ ...part, ...lined(part.points), speed: RUN_SPEED, isBridge });
    }
    if (isDeck(line))
      barriers.push(...lowDeckEdges(tile, line).map((edge) => ({ ...lined(edge), hasGates: true })));
    const delay = span ? 0 : delayOf(line);
    if (delay === 0) continue;
    // Neighbours repeat the lines in their margins, and no wall should be paid for twice.
    for (const piece of delay < Infinity ? partsIn(points, tile.box) : [points]) {
      barriers.push({ ...lined(simplify(piece, WALL_WIGGLE_M)), delay, hasGates: kind === 'cliff' });
    }
  }
  for (const structure of tile.structures) {
    if (structure.clearance) continue;
    const solid = footprint(structure);
    if (isOutOfReach(solid[0])) continue;
    for (const [i, ring] of solid.entries())
      barriers.push({
        ...lined(simplify(closedLine(ring), WALL_WIGGLE_M)),
        solid,
        isSolid: i === 0,
        id: i === 0 ? structure.id : undefined,
      });
  }
  for (const { kind, x, y, size } of tile.spots) {
    if (kind !== 'boulder' || size < LEAST_BOULDER_M || !owns(tile, x, y)) continue;
    const reach = 0.6 * size;
    const ring = [x - reach, y, x, y - reach, x + reach, y, x, y + reach];
    barriers.push({ ...lined(closedLine(ring)), solid: [ring], isSolid: true });
  }
  for (const { points, hasGates } of forbidden.outlines) barriers.push({ ...lined(points), hasGates });
  return { barriers, paths };
}

/** Whether a way may run through a ring, and not only up to it. */
function comesWithin(way: Points, ring: Points): boolean {
  const { west, south, east, north } = boxOf(ring);
  return (
    distanceToLine(way, (west + east) / 2, (south + north) / 2) < Math.max(east - west, north - south) / 2
  );
}

function delayOf(line: Line): number {
  const { kind, height } = line;
  if (kind === 'cliff') return !height || isImpassable(line) ? Infinity : height / SCRAMBLE_SPEED / 2;
  const size = BARRIER_SIZES[kind];
  if (!size) return 0;
  const heightM = height ?? size.heightM;
  return heightM > HIGHEST_HURDLE_M ? Infinity : heightM > STEP_UP_M ? HURDLE_SECONDS : 0;
}

function partsIn(points: Points, box: Box): Points[] {
  const parts: Points[] = [];
  let isOpen = false;
  for (let i = 0; i + 2 < points.length; i += 2) {
    const [ax, ay, bx, by] = points.slice(i, i + 4);
    const [enter, leave] = spanInBox(box, [ax, ay], [bx, by]);
    if (enter < leave) {
      if (!isOpen) parts.push([lerp(ax, bx, enter), lerp(ay, by, enter)]);
      parts.at(-1)!.push(lerp(ax, bx, leave), lerp(ay, by, leave));
    }
    isOpen = enter < leave && leave === 1;
  }
  return parts;
}

function spanInBox({ west, south, east, north }: Box, [ax, ay]: number[], [bx, by]: number[]) {
  const grid = { columns: east - west + 1, rows: north - south + 1 };
  return spanInGrid(grid, [ax - west, ay - south], [bx - west, by - south], 0);
}
