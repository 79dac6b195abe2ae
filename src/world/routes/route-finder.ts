import { TerrainRouter, type TerrainRoute } from '../../kit/nav/terrain/router.ts';
import { clamp, distance, length, lerp } from '../../kit/sim/exact-math.ts';
import type { Course, Position } from '../course/course.ts';
import type { Box, Points } from '../format/features.ts';
import { boxAround, boxesTouch, distanceToRings, grownBox, insideRings } from '../format/plane.ts';
import { tileSize, tilesIn, type TileSource } from '../format/tile.ts';
import { ON_WAY } from '../ground/cover-raster.ts';
import { RADIUS_M, RUN_SPEED } from '../ground/walker.ts';
import { STEEPEST_WALKED } from '../ground/walking/contact.ts';
import { SCRAMBLE_SPEED } from '../ground/walking/move.ts';
import { slopeFactor } from '../ground/walking/on-foot.ts';
import { forbiddenAreaAt } from './forbidden.ts';
import { AFLOAT, Going, type GoingGrid } from './going.ts';
import { lineworkOf } from './linework.ts';
import { REACHES, reachOf, windowFor } from './windows.ts';

export interface Route {
  points: Points;
  /** The second at which each point is reached, by a runner whose `runFactor` is 1. */
  times: number[];
  seconds: number;
  lengthM: number;
  climbM: number;
  /** How much of it is on roads and paths, and how much is swum. */
  wayM: number;
  swimM: number;
}

export interface RouteOptions {
  /** The most routes for a leg, the fastest included. */
  count?: number;
  /** An alternative takes at most this share longer than the fastest. */
  slack?: number;
  closures?: Course['closures'];
  /** Looks at a quarter as many samples, and at no long way round: for weighing up many legs. */
  isHasty?: boolean;
}

const MOST_SAMPLES = 20_000;
/** Among buildings, wider cells than these are slower, as each holds so many places. */
const CORNERS_A_CELL = 3;
const CORNER_WORK = 10;
/** No long way round is all level road, so one is sought only if the best so far is this much slower than that. */
const DETOUR_DRAG = 1.25;
const CLEARANCE_M = RADIUS_M + 0.1;
/** Lumps between the samples stop a runner on ground that is nearly too steep. */
const SCRAMBLED = 0.85 * STEEPEST_WALKED;
const LEAST_APART_M = 12;
/** A flag on a wall or a cliff is punched from beside it. */
const NUDGES = [1, 2, 3].flatMap((m) => [
  [m, 0],
  [0, m],
  [-m, 0],
  [0, -m],
]);

function slope(grade: number, steepness: number): number {
  const factor = slopeFactor(grade);
  return steepness > SCRAMBLED && grade > 0 ? factor + (grade * RUN_SPEED) / SCRAMBLE_SPEED : factor;
}

/** The fastest ways to run between places on a land. It keeps what it has sampled, so keep one for each land. */
export class RouteFinder {
  /** The samples and corners looked at so far: a measure of effort that is the same on every machine. */
  work = 0;
  private readonly going: Going;

  constructor(readonly tiles: TileSource) {
    this.going = new Going(tiles);
  }

  /** The fastest first. Empty if there is no way. */
  routes(from: Position, to: Position, options: RouteOptions = {}): Route[] {
    const { widthM, heightM } = this.tiles.header;
    if (![from, to].every(({ x, y }) => x >= 0 && y >= 0 && x < widthM && y < heightM)) return [];
    let best: Route[] = [];
    for (const reach of options.isHasty ? REACHES.slice(0, 1) : REACHES) {
      const reachM = reachOf(from, to, reach);
      const box = windowFor(this.tiles.header, from, to, reachM);
      const { routes, riseM } = this.routesIn(box, from, to, options);
      if (routes.length > 0 && !(routes[0].seconds > 0.98 * best[0]?.seconds)) best = routes;
      const roundAbout = (reachM * slopeFactor(riseM / reachM)) / RUN_SPEED;
      if (
        best[0]?.seconds <= DETOUR_DRAG * roundAbout ||
        (box.east - box.west) * (box.north - box.south) === widthM * heightM
      )
        break;
    }
    return best;
  }

  /** For each leg of a course: `[0]` is the leg from the start. */
  legs({ stops, closures }: Pick<Course, 'stops' | 'closures'>, options: RouteOptions = {}): Route[][] {
    return stops.slice(1).map((to, leg) => this.routes(stops[leg], to, { closures, ...options }));
  }

  private routesIn(box: Box, from: Position, to: Position, options: RouteOptions) {
    const { count = 3, slack = 0.2, closures = [], isHasty } = options;
    const { header } = this.tiles;
    const areaM2 = (box.east - box.west) * (box.north - box.south);
    const wide = grownBox(box, 2 * header.cellM);
    const isNear = (line: { box: Box }) => boxesTouch(line.box, wide);
    const linework = tilesIn(header, 0, wide).flatMap(({ column, row }) => {
      const tile = this.tiles.tile(0, column, row);
      return tile ? lineworkOf(tile) : [];
    });
    const met = new Set<number>();
    const barriers = linework
      .flatMap((lines) => lines.barriers.filter(isNear))
      .filter(({ id }) => id === undefined || (!met.has(id) && met.add(id)));
    const corners = barriers.reduce((sum, { points }) => sum + points.length, 0);
    const widestM = Math.min(tileSize(header, 0), Math.sqrt((CORNERS_A_CELL * areaM2) / corners) / 2);
    let stepM = header.cellM / (isHasty ? 1 : 2);
    while (areaM2 > (isHasty ? 0.25 : 1) * MOST_SAMPLES * stepM * stepM && stepM < widestM) stepM *= 2;
    const grid = this.going.over(box, stepM);
    this.work += grid.speeds.length + CORNER_WORK * corners;

    const closed = closures.map(({ kind, points }) => ({
      points: [...points, ...(kind === 'area' ? [points[0]] : [])].map(({ x, y }) => [x, y] as const),
    }));
    const edge = [
      [0, 0],
      [header.widthM, 0],
      [header.widthM, header.heightM],
      [0, header.heightM],
      [0, 0],
    ] as const;
    const router = new TerrainRouter({
      ...grid,
      slope,
      clearance: CLEARANCE_M,
      barriers: [...barriers, ...closed, { points: edge }],
      paths: linework.flatMap(({ paths }) => paths.filter(isNear)),
    });
    const apart = Math.max(LEAST_APART_M, distance(from, to) / 12);
    const [start, goal] = [this.footholdAt(from), this.footholdAt(to)];
    const found = router.routes([start.x, start.y], [goal.x, goal.y], { count, slack, apart });
    const riseM = grid.heights[sampleAt(grid, to.x, to.y)] - grid.heights[sampleAt(grid, from.x, from.y)];
    return { routes: found.map((route) => routeOf(route, grid)), riseM };
  }

  /** A place as it is or, if it is just inside a building or the like, the nearest ground outside. */
  private footholdAt(place: Position): Position {
    const { header } = this.tiles;
    const tileM = tileSize(header, 0);
    const tile = this.tiles.tile(0, Math.floor(place.x / tileM), Math.floor(place.y / tileM))!;
    const { barriers } = lineworkOf(tile);
    const near = barriers.filter(({ box }) => boxesTouch(box, boxAround(place.x, place.y, 4)));
    const solids = near.flatMap(({ solid }) => (solid ? [solid] : []));
    const isFree = ({ x, y }: Position) =>
      !forbiddenAreaAt(tile, x, y) &&
      !solids.some((rings) => insideRings(rings, x, y) || distanceToRings(rings, x, y) < RADIUS_M);
    const tries = [place, ...NUDGES.map(([east, north]) => ({ x: place.x + east, y: place.y + north }))];
    return tries.find(isFree) ?? place;
  }
}

function sampleAt({ origin, cellSize, columns, rows }: GoingGrid, x: number, y: number): number {
  const row = clamp(Math.round((y - origin[1]) / cellSize), 0, rows - 1);
  return row * columns + clamp(Math.round((x - origin[0]) / cellSize), 0, columns - 1);
}

function routeOf(
  { points, times, time, length: lengthM, climb, pathLength }: TerrainRoute,
  grid: GoingGrid,
): Route {
  let swimM = 0;
  for (let i = 1; i < points.length; i++) {
    const [[ax, ay], [bx, by]] = [points[i - 1], points[i]];
    const runM = length(bx - ax, by - ay);
    const steps = Math.ceil(runM / grid.cellSize);
    for (let step = 0.5; step < steps; step++) {
      const flags = grid.flags[sampleAt(grid, lerp(ax, bx, step / steps), lerp(ay, by, step / steps))];
      // On a bridge one keeps up a runner's speed.
      if (flags & AFLOAT && !(flags & ON_WAY) && runM < 0.8 * RUN_SPEED * (times[i] - times[i - 1]))
        swimM += runM / steps;
    }
  }
  return { points: points.flat(), times, seconds: time, lengthM, climbM: climb, wayM: pathLength, swimM };
}
