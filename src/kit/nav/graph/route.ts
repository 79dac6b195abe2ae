import type { Graph } from './graph.ts';
import type { Limits } from './search.ts';

export interface GraphRoute {
  /** From the start to the goal, with no node twice. */
  nodes: number[];
  cost: number;
}

/** A way of finding routes. */
export interface Planner {
  route(start: number, goal: number, limits: Limits | undefined): GraphRoute | null;
  /** Called after the graph's cost has been set. */
  costChanged(edge: number): void;
}

/** An edge below this share of a route's cost can be lost in rounding. */
const NEGLIGIBLE = 1e-12;

function withoutLoops(nodes: number[]): number[] {
  const lastVisit = new Map(nodes.map((node, i) => [node, i]));
  const kept: number[] = [];
  for (let i = 0; i < nodes.length; i = lastVisit.get(nodes[i])! + 1) kept.push(nodes[i]);
  return kept;
}

export function routeAlong(
  { to, cost }: Graph,
  start: number,
  edges: number[],
  count = edges.length,
): GraphRoute {
  // oxlint-disable-next-line unicorn/no-new-array -- much quicker than growing it, and every entry is set
  const nodes = new Array<number>(count + 1);
  nodes[0] = start;
  let total = 0;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const edge = edges[i];
    nodes[i + 1] = to[edge];
    total += cost[edge];
    if (cost[edge] < least) least = cost[edge];
  }
  // Shortcuts that are joined end to end can go round a loop, if the loop is free.
  return { nodes: least <= NEGLIGIBLE * total ? withoutLoops(nodes) : nodes, cost: total };
}
