import type { DebugShape } from '../../debug-shapes.ts';
import { requireNotNegative, requirePositive, requireWhole } from '../../sim/arguments.ts';
import { length } from '../../sim/exact-math.ts';
import { timeOf, withAlternatives } from './alternatives.ts';
import { Network } from './network.ts';
import { checkLine, checkOptions, checkPoint, type TerrainOptions, type XY } from './options.ts';
import { Search } from './search.ts';
import { terrainShapes } from './shapes.ts';
import { tauten, type Bend } from './tauten.ts';

export interface TerrainRoute {
  points: [x: number, y: number][];
  /** The time at which each point is reached. */
  times: number[];
  time: number;
  /** In plan. */
  length: number;
  /** The sum of its rises. */
  climb: number;
  /** How much of its length is on paths. */
  pathLength: number;
}

export interface TerrainChoiceOptions {
  /** The most routes to give, the fastest included. */
  count?: number;
  /** An alternative takes at most this share longer than the fastest. */
  slack?: number;
  /** Two fifths of an alternative lie this far from each other route. By default a twelfth of the straight line. */
  apart?: number;
}

/** Fastest routes over ground of varying speed and slope, with barriers and paths. See docs/terrain-router.md. */
export class TerrainRouter {
  private readonly network: Network;
  private readonly lines: Pick<TerrainOptions, 'barriers' | 'paths'>;

  constructor(options: TerrainOptions) {
    checkOptions(options);
    this.network = new Network(options);
    this.lines = { barriers: options.barriers, paths: options.paths };
  }

  /** Null if there is no way, or if an end is on blocked ground or off the grid. */
  route(from: XY, to: XY): TerrainRoute | null {
    return this.routes(from, to, { count: 1 })[0] ?? null;
  }

  /** The fastest route, then distinct alternatives in order of time. Empty if there is no way. */
  routes(from: XY, to: XY, { count = 3, slack = 0.25, apart }: TerrainChoiceOptions = {}): TerrainRoute[] {
    checkPoint('from', from);
    checkPoint('to', to);
    requireWhole('count', count, 1, 16);
    requireNotNegative('slack', slack);
    if (apart !== undefined) requirePositive('apart', apart);
    const { network } = this;
    const { surface } = network;
    const [start, goal] = [surface.toCells(from), surface.toCells(to)];
    if (!surface.isOpen(...start) || !surface.isOpen(...goal)) return [];
    const found = network.between(start, goal, () => {
      const search = new Search(network);
      search.run(network.goal, Infinity);
      if (!search.isSettled[network.goal]) return [];
      const best = tauten(network, search.trail(network.goal).reverse());
      const cells = apart ? apart / surface.cellSize : length(goal[0] - start[0], goal[1] - start[1]) / 12;
      return count > 1 ? withAlternatives(network, search, best, { count, slack, apart: cells }) : [best];
    });
    return found.map((bends) => this.describe(bends, from, to));
  }

  /** The time that a line of your own takes over the ground, with no help from paths. Infinity if it is stopped. */
  timeAlong(points: readonly XY[]): number {
    checkLine('points', points);
    const { network } = this;
    const line = points.map((point) => network.surface.toCells(point));
    if (!line.every(([x, y]) => network.surface.isOpen(x, y))) return Infinity;
    return line.slice(1).reduce((sum, to, i) => sum + network.timeAcross(...line[i], ...to), 0);
  }

  debugShapes({ routes = [] }: { routes?: readonly TerrainRoute[] } = {}): DebugShape[] {
    return terrainShapes(this.network.surface, this.lines, routes);
  }

  private describe(bends: Bend[], from: XY, to: XY): TerrainRoute {
    const { surface } = this.network;
    const points: TerrainRoute['points'] = [[from[0], from[1]]];
    const route = { points, times: [0], time: timeOf(bends), length: 0, climb: 0, pathLength: 0 };
    let time = 0;
    for (let i = 1; i < bends.length; i++) {
      const [a, b, c] = [bends[i - 1], bends[i], bends[i + 1]];
      const run = length(b.x - a.x, b.y - a.y) * surface.cellSize;
      time += b.time;
      route.length += run;
      route.pathLength += b.isByPath ? run : 0;
      route.climb +=
        (b.isByPath ? Math.max(0, b.z - a.z) : surface.climb(a.x, a.y, b.x, b.y)) * surface.cellSize;
      if (c && (run === 0 || (b.isByPath && c.isByPath && goesStraightOn(a, b, c)))) continue;
      points.push(c ? surface.fromCells(b.x, b.y) : [to[0], to[1]]);
      route.times.push(time);
    }
    return route;
  }
}

function goesStraightOn(a: Bend, b: Bend, c: Bend): boolean {
  const [east, north, onEast, onNorth] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(east * onNorth - north * onEast) < 1e-9 * (east * onEast + north * onNorth);
}
