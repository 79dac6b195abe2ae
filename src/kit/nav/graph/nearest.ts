import type { Adjacency, Graph } from './graph.ts';
import { allows, type Limits } from './search.ts';

/** Visits nodes by fewest edges from a root, until `isLast` says to stop. */
function flood(
  graph: Graph,
  root: number,
  sides: Adjacency[],
  isOpen: (edge: number, node: number) => boolean,
  isLast: (node: number) => boolean,
): Uint8Array {
  const isReached = new Uint8Array(graph.nodeCount);
  const queue = new Int32Array(graph.nodeCount);
  queue[0] = root;
  isReached[root] = 1;
  for (let i = 0, end = 1; i < end && !isLast(queue[i]); i++) {
    for (const { first, edge, other } of sides) {
      for (let at = first[queue[i]]; at < first[queue[i] + 1]; at++) {
        if (isReached[other[at]] || !isOpen(edge[at], other[at])) continue;
        isReached[other[at]] = 1;
        queue[end++] = other[at];
      }
    }
  }
  return isReached;
}

/** Of the nodes that `start` can reach, the one nearest to `goal`: in a straight line, or else by fewest edges. */
export function nearestReachable(
  graph: Graph,
  start: number,
  goal: number,
  limits: Limits | undefined,
): number {
  const { cost, places, leaving, entering } = graph;
  const isOpen = (edge: number, node: number) =>
    cost[edge] < Infinity && (!limits || allows(graph, limits, edge, node));
  let nearest = start;
  let least = Infinity;
  const isReachable = flood(graph, start, [leaving], isOpen, (node) => {
    if (!places) return false;
    const east = places.x[node] - places.x[goal];
    const north = places.y[node] - places.y[goal];
    if (east * east + north * north < least) {
      least = east * east + north * north;
      nearest = node;
    }
    return false;
  });
  if (places) return nearest;
  const isFound = (node: number) => {
    if (isReachable[node]) nearest = node;
    return isReachable[node] === 1;
  };
  flood(graph, goal, [entering, leaving], () => true, isFound);
  return nearest;
}
