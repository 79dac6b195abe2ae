/** A tile's ways and barriers, as a router takes them. */
import { spanInGrid } from '../../kit/nav/terrain/barriers.ts';
import type { TerrainBarrier, TerrainPath } from '../../kit/nav/terrain/options.ts';
import { lerp } from '../../kit/sim/exact-math.ts';
import type { Box, Line, Points } from '../format/features.ts';
import { boxOf, essentialPoints, pickPoints, simplify } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { isImpassable, WAY_KINDS } from '../ground/cover-raster.ts';
import { closedLine } from '../ground/lattice.ts';
import { BARRIER_SIZES, isDeck } from '../ground/obstacles.ts';
import { footprint } from '../ground/structures/footprint.ts';
import { RUN_SPEED, STEP_UP_M } from '../ground/walker.ts';
import { SCRAMBLE_SPEED } from '../ground/walking/move.ts';
import { JUMP_M } from '../ground/walking/on-foot.ts';
import { forbiddenOutlines } from './forbidden.ts';

/** What a runner loses by jumping a low wall. */
const HURDLE_SECONDS = 0.4;
const HIGHEST_HURDLE_M = JUMP_M + STEP_UP_M / 2;
/** A runner brushes past a smaller boulder. */
const LEAST_BOULDER_M = 2.5;
/** Wiggles smaller than these do not turn a runner. */
const WAY_WIGGLE_M = 0.4;
const WALL_WIGGLE_M = 0.1;

export interface Linework {
  /** `solid` is the ground that one outlines, if nobody can stand there. */
  barriers: (TerrainBarrier & { box: Box; solid?: Points[] })[];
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
  for (const line of tile.lines) {
    const { kind, points, heights, span } = line;
    if (span === 'tunnel') continue;
    if (WAY_KINDS.includes(kind)) {
      const kept = essentialPoints(points, WAY_WIGGLE_M);
      const own = heights && kept.map((i) => heights[i]);
      paths.push({
        ...lined(pickPoints(points, kept)),
        speed: RUN_SPEED,
        heights: own,
        isBridge: isDeck(line),
      });
    }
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
    for (const ring of solid) barriers.push({ ...lined(simplify(closedLine(ring), WALL_WIGGLE_M)), solid });
  }
  for (const { kind, x, y, size } of tile.spots) {
    if (kind !== 'boulder' || size < LEAST_BOULDER_M || !owns(tile, x, y)) continue;
    const reach = 0.6 * size;
    const ring = [x - reach, y, x, y - reach, x + reach, y, x, y + reach];
    barriers.push({ ...lined(closedLine(ring)), solid: [ring] });
  }
  for (const { points, hasGates } of forbiddenOutlines(tile)) barriers.push({ ...lined(points), hasGates });
  return { barriers, paths };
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
