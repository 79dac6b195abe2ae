import { NodeHeap } from '../node-heap.ts';
import type { Graph } from './graph.ts';

/** Lower bounds on the cost of reaching a goal. Along any edge, they fall by no more than its cost. */
export interface Guide {
  /** Arcs read since it was aimed. */
  work: number;
  aimAt(goal: number): void;
  leastCostFrom(node: number): number;
}

/** What a route may use. */
export interface Limits {
  clearance: number;
  within: ReadonlySet<number> | undefined;
}

/** Favours the deeper of two equally good nodes by a little more than rounding, or a grid's ties would all be searched. */
const TIE_BREAK = 1 + 1e-12;
/** Following an edge takes about as long as reading this many of the hierarchy's arcs. */
export const EDGE_WORK = 5;

export function allows({ clearance }: Graph, limits: Limits, edge: number, node: number): boolean {
  return (!clearance || clearance[edge] >= limits.clearance) && (!limits.within || limits.within.has(node));
}

/** A* or Dijkstra's search over the graph itself, by today's costs. */
export class Search {
  /** Of the last run. */
  work = 0;
  readonly cost: Float64Array;
  private readonly cameBy: Int32Array;
  /** `mark` once reached in this run, and `mark + 1` once settled. */
  private readonly state: Float64Array;
  private mark = 0;
  private readonly heap = new NodeHeap();

  constructor(private readonly graph: Graph) {
    this.cost = new Float64Array(graph.nodeCount);
    this.cameBy = new Int32Array(graph.nodeCount);
    this.state = new Float64Array(graph.nodeCount);
  }

  /** The edges of the best path. */
  between(
    start: number,
    goal: number,
    guide: Guide | undefined,
    limits: Limits | undefined,
  ): number[] | null {
    guide?.aimAt(goal);
    this.run(start, false, (node) => node === goal, limits, guide);
    return this.trace(goal, this.graph.from)?.reverse() ?? null;
  }

  /** The edges of the best path from each start, by one search back from the goal. */
  fromEach(starts: number[], goal: number, limits: Limits | undefined): (number[] | null)[] {
    const waiting = new Set(starts);
    this.run(goal, true, (node) => waiting.delete(node) && waiting.size === 0, limits);
    return starts.map((start) => this.trace(start, this.graph.to));
  }

  /** The costs of all nodes from a root, or to it, in an array of the caller's own. */
  everywhere(root: number, isBackward: boolean): Float64Array {
    this.run(root, isBackward, () => false, undefined);
    return this.cost.map((cost, node) => (this.state[node] > this.mark ? cost : Infinity));
  }

  private trace(node: number, towardRoot: Int32Array): number[] | null {
    if (this.state[node] <= this.mark) return null;
    const edges: number[] = [];
    for (let edge = this.cameBy[node]; edge >= 0; edge = this.cameBy[towardRoot[edge]]) edges.push(edge);
    return edges;
  }

  private run(
    root: number,
    isBackward: boolean,
    isLast: (node: number) => boolean,
    limits: Limits | undefined,
    guide?: Guide,
  ): void {
    const { graph, cost, cameBy, state, heap } = this;
    const { first, edge: edgeAt, other } = isBackward ? graph.entering : graph.leaving;
    const mark = (this.mark += 2);
    let work = 0;
    heap.size = 0;
    heap.push(root, 0);
    cost[root] = 0;
    cameBy[root] = -1;
    while (heap.size > 0) {
      const node = heap.pop();
      if (state[node] > mark) continue;
      state[node] = mark + 1;
      if (isLast(node)) break;
      for (let at = first[node]; at < first[node + 1]; at++) {
        const next = other[at];
        if (state[next] > mark) continue;
        const sum = cost[node] + graph.cost[edgeAt[at]];
        if (sum >= (state[next] === mark ? cost[next] : Infinity)) continue;
        if (limits && !allows(graph, limits, edgeAt[at], next)) continue;
        const ahead = guide ? guide.leastCostFrom(next) : 0;
        if (ahead === Infinity) continue;
        state[next] = mark;
        cost[next] = sum;
        cameBy[next] = edgeAt[at];
        heap.push(next, sum + ahead * TIE_BREAK);
      }
      work += EDGE_WORK * (first[node + 1] - first[node] + 1);
    }
    this.work = work + (guide?.work ?? 0);
  }
}
