import { LruCache } from '../../../../kit/lru-cache.ts';
import { GraphRouter } from '../../../../kit/nav/graph/router.ts';
import { NodeHeap } from '../../../../kit/nav/node-heap.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Field } from './field.ts';
import { Regions } from './regions.ts';

/** Each edge is lengthened by up to this share, so that one route is the shortest, however it is found. */
const TIE_BREAK = 1e-5;
const GOALS_KEPT = 512;
const TREES_KEPT = 32;
/** A goal gets a tree of every way to it once its routes have covered this share of the map. */
const SHARE_FOR_A_TREE = 0.1;
/** Bodies are sorted into sizes this far apart, which share their routes. */
const SIZE_STEP_M = 0.25;

/** What is known of the ways to one goal. The rest of a shortest route is one too, so routes share their ends. */
interface Ways {
  next: Map<number, number>;
  cellsRouted: number;
}

interface Size {
  regions: Regions;
  /** Where it fits, unless that is everywhere. */
  within: Set<number> | undefined;
  ways: LruCache<number, Ways>;
  trees: LruCache<number, Int32Array>;
  /** By region and goal. */
  nearest: LruCache<number, number>;
}

/** The quickest routes over a field. What has been found is kept until the field is edited. */
export class Paths {
  /** How many routes have had to be searched for. */
  searches = 0;
  private router?: GraphRouter;
  private readonly sizes = new Map<number, Size>();

  constructor(private readonly field: Field) {}

  /** Builds the router, which the first search would otherwise wait for. */
  prepare(): GraphRouter {
    return (this.router ??= this.makeRouter());
  }

  edgesChanged(edges: number[]): void {
    for (const edge of edges) this.router?.setCost(edge, this.costOf(edge));
    this.sizes.clear();
  }

  /** The nearest cell in which a body fits, or -1 if it fits nowhere. */
  nearestRoom(cell: number, radiusM: number): number {
    return this.nearestIn(this.sizeOf(radiusM), -1, cell);
  }

  /** `goal`, or else the nearest cell to it that a body can walk to from `start`. */
  nearestReachable(start: number, goal: number, radiusM = 0): number {
    const size = this.sizeOf(radiusM);
    const region = size.regions.regionOf[start];
    return region < 0 ? start : this.nearestIn(size, region, goal);
  }

  canReach(start: number, goal: number, radiusM = 0): boolean {
    const { regionOf } = this.sizeOf(radiusM).regions;
    return regionOf[start] >= 0 && regionOf[start] === regionOf[goal];
  }

  /** The cells from `start` to the goal or the nearest to it, or only the first `most` of them. */
  route(start: number, goal: number, radiusM = 0, most = Infinity): number[] {
    const end = this.nearestReachable(start, goal, radiusM);
    const cells = [start];
    if (end === start) return cells;
    const size = this.sizeOf(radiusM);
    const next = size.trees.get(end) ?? this.learn(size, start, end);
    for (let cell = start; cell !== end && cells.length < most;)
      cells.push((cell = next instanceof Map ? next.get(cell)! : next[cell]));
    return cells;
  }

  /** The walking time of a route, at 1 m/s. */
  secondsAlong(cells: readonly number[]): number {
    const { field } = this;
    return cells.slice(1).reduce((sum, cell, i) => sum + field.seconds[field.edgeBetween(cells[i], cell)], 0);
  }

  private learn(size: Size, start: number, goal: number): Map<number, number> | Int32Array {
    const ways = size.ways.get(goal) ?? size.ways.set(goal, { next: new Map(), cellsRouted: 0 });
    if (ways.next.has(start)) return ways.next;
    this.searches++;
    if (ways.cellsRouted > SHARE_FOR_A_TREE * this.field.x.length) {
      ways.cellsRouted = 0;
      return size.trees.set(goal, this.treeTo(size, goal));
    }
    const { nodes } = this.prepare().route(start, goal, { within: size.within })!;
    ways.cellsRouted += nodes.length;
    for (let i = 0; i + 1 < nodes.length && !ways.next.has(nodes[i]); i++)
      ways.next.set(nodes[i], nodes[i + 1]);
    return ways.next;
  }

  /** Each cell's next step to a goal that a whole horde is bound for. */
  private treeTo({ regions: { regionOf } }: Size, goal: number): Int32Array {
    const { field } = this;
    const { first, to } = field.graph;
    const next = new Int32Array(regionOf.length);
    const left = new Float64Array(regionOf.length).fill(Infinity);
    const isDone = new Uint8Array(regionOf.length);
    const heap = new NodeHeap();
    heap.push(goal, (left[goal] = 0));
    while (heap.size > 0) {
      const cell = heap.pop();
      if (isDone[cell]) continue;
      isDone[cell] = 1;
      for (let edge = first[cell]; edge < first[cell + 1]; edge++) {
        const before = to[edge];
        if (isDone[before] || regionOf[before] < 0) continue;
        const seconds = left[cell] + this.costOf(field.edgeBetween(before, cell));
        if (seconds >= left[before]) continue;
        next[before] = cell;
        heap.push(before, (left[before] = seconds));
      }
    }
    return next;
  }

  private costOf(edge: number, seconds = this.field.seconds): number {
    return seconds[edge] * (1 + TIE_BREAK * hashUnit(edge, 0, 0));
  }

  /**
   * It is built with every gate open, as closing an edge costs it far less than opening one. A battle searches a few
   * hundred times, which would not repay a hierarchy, and building one would hold up every room of the server.
   */
  private makeRouter(): GraphRouter {
    const { x, first, to, seconds } = this.field.graph;
    const from = new Int32Array(to.length);
    for (let cell = 0; cell < x.length; cell++) from.fill(cell, first[cell], first[cell + 1]);
    const cost = seconds.map((_, edge) => this.costOf(edge, seconds));
    const router = new GraphRouter({ nodeCount: x.length, from, to, cost, hierarchy: false });
    for (let edge = 0; edge < to.length; edge++)
      if (this.field.seconds[edge] !== seconds[edge]) router.setCost(edge, this.costOf(edge));
    return router;
  }

  private nearestIn(size: Size, region: number, goal: number): number {
    if (region >= 0 && size.regions.regionOf[goal] === region) return goal;
    const key = (region + 1) * this.field.x.length + goal;
    return size.nearest.get(key) ?? size.nearest.set(key, size.regions.nearest(region, goal));
  }

  private sizeOf(radiusM: number): Size {
    const steps = radiusM <= this.field.graph.spacingM / 2 ? 0 : Math.ceil(radiusM / SIZE_STEP_M);
    return this.sizes.get(steps) ?? this.addSize(steps);
  }

  private addSize(steps: number): Size {
    const regions = new Regions(this.field, steps * SIZE_STEP_M);
    const size: Size = {
      regions,
      within:
        steps > 0
          ? new Set([...regions.regionOf.keys()].filter((cell) => regions.regionOf[cell] >= 0))
          : undefined,
      ways: new LruCache(GOALS_KEPT),
      trees: new LruCache(TREES_KEPT),
      nearest: new LruCache(GOALS_KEPT),
    };
    this.sizes.set(steps, size);
    return size;
  }
}
