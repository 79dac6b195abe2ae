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

function cutLoops(nodes: number[], lastVisit: Int32Array): void {
  for (let i = 0; i < nodes.length; i++) lastVisit[nodes[i]] = i;
  let kept = 0;
  for (let i = 0; i < nodes.length; i = lastVisit[nodes[i]] + 1) nodes[kept++] = nodes[i];
  nodes.length = kept;
}

export function routeAlong(
  { to, cost, scratch }: Graph,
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
  if (least <= NEGLIGIBLE * total) cutLoops(nodes, scratch);
  return { nodes, cost: total };
}
