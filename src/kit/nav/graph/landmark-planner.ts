import { NodeHeap } from '../node-heap.ts';
import type { Graph } from './graph.ts';
import { routeAlong, type GraphRoute, type Planner } from './route.ts';
import type { Guide, Limits, Search } from './search.ts';

const LANDMARKS = 4;
/** Measuring afresh waits until searches have done this many times the work of it. */
const PATIENCE = 4;

interface Landmark {
  /** Costs from the landmark and to it. After edits, each is still at most a neighbour's plus the edge between. */
  outward: Float64Array;
  inward: Float64Array;
}

/** A* by the costs to and from a few landmarks, for graphs that do not suit a hierarchy. */
export class LandmarkPlanner implements Planner, Guide {
  readonly work = 0;
  private landmarks: Landmark[] = [];
  private goal = 0;
  private readonly heap = new NodeHeap();
  private readonly edited = new Set<number>();
  /** Nodes that no open edges join, even ignoring direction, have different roots in this forest. */
  private readonly island: Int32Array;
  private isStale = false;
  private measuringWork = 0;
  private workWhileStale = 0;

  constructor(
    private readonly graph: Graph,
    private readonly search: Search,
  ) {
    this.island = new Int32Array(graph.nodeCount);
    this.measure();
  }

  costChanged(edge: number): void {
    this.isStale = true;
    this.edited.add(edge);
    this.join(edge);
  }

  route(start: number, goal: number, limits: Limits | undefined): GraphRoute | null {
    if (this.islandOf(start) !== this.islandOf(goal)) return null;
    if (this.edited.size > 0) this.absorbFalls();
    const edges = this.search.between(start, goal, this, limits);
    if (this.isStale) {
      if (!edges && !limits) this.findIslands();
      this.workWhileStale += this.search.work;
      if (this.workWhileStale > PATIENCE * this.measuringWork) this.measure();
    }
    return edges ? routeAlong(this.graph, start, edges) : null;
  }

  aimAt(goal: number): void {
    this.goal = goal;
  }

  leastCostFrom(node: number): number {
    let least = 0;
    for (const { outward, inward } of this.landmarks) {
      // Where both costs are infinite this is NaN, and bounds nothing. The margin is for rounding in large costs.
      const beyond = outward[this.goal] * (1 - 1e-14) - outward[node];
      const before = inward[node] * (1 - 1e-14) - inward[this.goal];
      if (beyond > least) least = beyond;
      if (before > least) least = before;
    }
    return least;
  }

  private islandOf(node: number): number {
    const { island } = this;
    while (island[node] !== node) node = island[node] = island[island[node]];
    return node;
  }

  private join(edge: number): void {
    const { from, to, cost } = this.graph;
    if (cost[edge] < Infinity) this.island[this.islandOf(to[edge])] = this.islandOf(from[edge]);
  }

  private findIslands(): void {
    for (let node = 0; node < this.island.length; node++) this.island[node] = node;
    for (let edge = 0; edge < this.graph.cost.length; edge++) this.join(edge);
  }

  /** Each landmark is the node farthest from those before it, on the largest island. */
  private measure(): void {
    const { graph, search } = this;
    this.findIslands();
    const sizes = new Int32Array(graph.nodeCount);
    for (let node = 0; node < sizes.length; node++) sizes[this.islandOf(node)]++;
    const highest = (values: Int32Array | Float64Array) => {
      let best = -1;
      for (let i = 0; i < values.length; i++)
        if (values[i] < Infinity && !(values[i] <= values[best])) best = i;
      return best;
    };
    let away = search.everywhere(highest(sizes), false);
    this.measuringWork = 2 * LANDMARKS * search.work;
    this.landmarks = Array.from({ length: LANDMARKS }, (_, i) => {
      const node = highest(away);
      const outward = search.everywhere(node, false);
      away = i === 0 ? outward : away.map((cost, other) => Math.min(cost, outward[other]));
      return { outward, inward: search.everywhere(node, true) };
    });
    this.isStale = false;
    this.workWhileStale = 0;
  }

  private absorbFalls(): void {
    for (const { outward, inward } of this.landmarks) {
      this.spread(outward, false);
      this.spread(inward, true);
    }
    this.edited.clear();
  }

  private spread(costs: Float64Array, isBackward: boolean): void {
    const { heap, graph } = this;
    const { first, edge, other } = isBackward ? graph.entering : graph.leaving;
    const near = isBackward ? graph.to : graph.from;
    for (const edited of this.edited) heap.push(near[edited], costs[near[edited]]);
    const settled = new Set<number>();
    while (heap.size > 0) {
      const node = heap.pop();
      if (settled.has(node)) continue;
      settled.add(node);
      for (let at = first[node]; at < first[node + 1]; at++) {
        const sum = costs[node] + graph.cost[edge[at]];
        if (sum < costs[other[at]]) heap.push(other[at], (costs[other[at]] = sum));
      }
    }
  }
}
