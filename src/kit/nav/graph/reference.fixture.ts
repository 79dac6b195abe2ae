import assert from 'node:assert/strict';
import { Random } from '../../sim/random.ts';
import { NodeHeap } from '../node-heap.ts';
import { awkwardGraph, type SHAPES, type TestGraph } from './graphs.fixture.ts';
import type { GraphRoute } from './route.ts';
import { GraphRouter } from './router.ts';

interface Limits {
  clearance?: number;
  within?: Set<number>;
}

/** Plain Dijkstra over a graph whose costs may change. */
export function reference(graph: TestGraph) {
  const leaving = Array.from({ length: graph.nodeCount }, (): number[] => []);
  for (const [edge, node] of graph.from.entries()) leaving[node].push(edge);
  const edgesFrom = (node: number, { clearance = 0, within }: Limits) =>
    leaving[node].filter(
      (edge) => (graph.clearance?.[edge] ?? 0) >= clearance && within?.has(graph.to[edge]) !== false,
    );

  function costsFrom(start: number, limits: Limits = {}): Float64Array {
    const costs = new Float64Array(graph.nodeCount).fill(Infinity);
    if (limits.within?.has(start) === false) return costs;
    const heap = new NodeHeap();
    heap.push(start, (costs[start] = 0));
    while (heap.size > 0) {
      const node = heap.pop();
      for (const edge of edgesFrom(node, limits)) {
        const sum = costs[node] + graph.cost[edge];
        if (sum < costs[graph.to[edge]]) heap.push(graph.to[edge], (costs[graph.to[edge]] = sum));
      }
    }
    return costs;
  }

  /** The cheapest edge for each step. */
  function edgesOf(nodes: number[], limits: Limits = {}): number[] {
    return nodes.slice(1).map((node, i) => {
      const edges = edgesFrom(nodes[i], limits).filter((edge) => graph.to[edge] === node);
      return edges.sort((a, b) => graph.cost[a] - graph.cost[b])[0];
    });
  }

  function assertBest(
    route: GraphRoute | null,
    start: number,
    goal: number,
    limits: Limits = {},
    costs = costsFrom(start, limits),
  ) {
    if (costs[goal] === Infinity) return assert.equal(route, null);
    assert.ok(route, `no route from ${start} to ${goal}`);
    const { nodes } = route;
    assert.deepEqual([nodes[0], nodes.at(-1), new Set(nodes).size], [start, goal, nodes.length]);
    const walked = edgesOf(nodes, limits).reduce((sum, edge) => sum + graph.cost[edge], 0);
    for (const cost of [route.cost, walked]) {
      assert.ok(Math.abs(cost - costs[goal]) <= 2e-12 * costs[goal], `${cost} is not ${costs[goal]}`);
    }
  }

  return { costsFrom, edgesOf, assertBest };
}

/** Edits an awkward graph and asks every kind of question of it, in turns. Returns the method that answered. */
export function assertMatchesDijkstra(
  shape: keyof typeof SHAPES,
  nodeCount: number,
  seed: number,
  rounds: number,
) {
  const random = new Random(seed, shape);
  const { graph, nextCost } = awkwardGraph(shape, nodeCount, random);
  const router = new GraphRouter(graph);
  const { costsFrom, edgesOf, assertBest } = reference(graph);
  const anyNode = () => random.below(nodeCount);
  const set = (edge: number, cost: number) => router.setCost(edge, (graph.cost[edge] = cost));
  const edit = (edge: number) =>
    set(edge, random.pick([nextCost(), nextCost(), nextCost() / 4, 5 + nextCost(), Infinity]));

  for (let round = 0; round < rounds; round++) {
    const limits: Limits = {};
    if (random.chance(0.15)) limits.clearance = 2;
    if (random.chance(0.15)) limits.within = new Set(Array.from({ length: 3 * nodeCount }, anyNode));
    const [start, goal] = [anyNode(), anyNode()];
    const costs = costsFrom(start, limits);
    const route = router.route(start, goal, limits);
    assertBest(route, start, goal, limits, costs);
    for (const other of [anyNode(), anyNode(), goal, goal]) {
      assertBest(router.route(start, other, limits), start, other, limits, costs);
    }

    if (round % 4 === 0) {
      const nearest = router.routeToNearest(start, goal, limits);
      const end = nearest?.nodes.at(-1) ?? start;
      assertBest(nearest, start, end, limits, costs);
      const { x, y } = graph;
      if (route) assert.equal(end, goal);
      else if (x && y) {
        const away = (node: number) => Math.hypot(x[node] - x[goal], y[node] - y[goal]);
        assert.ok(costs.every((cost, node) => cost === Infinity || away(node) >= away(end) * (1 - 1e-12)));
      }
    }
    if (round % 10 === 5) {
      const starts = Array.from({ length: random.pick([3, 20]) }, anyNode);
      const routes = router.routesTo(starts, goal, limits);
      assert.equal(routes.length, starts.length);
      for (const i of [0, 1, starts.length - 1]) assertBest(routes[i], starts[i], goal, limits);
    }

    if (graph.cost.length === 0) continue;
    for (const edge of edgesOf(route?.nodes ?? [], limits)) if (random.chance(0.15)) edit(edge);
    const edits = random.chance(0.04) ? graph.cost.length : random.below(4);
    for (let i = 0; i < edits; i++) edit(random.below(graph.cost.length));
    assertBest(router.route(start, goal), start, goal);
  }
  return router.method;
}
