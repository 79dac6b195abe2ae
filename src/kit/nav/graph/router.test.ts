import { describe, expect, test, vi } from 'vitest';
import { toSvg } from '../../debug-shapes.ts';
import { Random } from '../../sim/random.ts';
import { readGraph } from './graph.ts';
import { graphOf, hexMap, SHAPES } from './graphs.fixture.ts';
import { assertMatchesDijkstra, reference } from './reference.fixture.ts';
import { GraphRouter } from './router.ts';
import { Search } from './search.ts';
import * as trees from './tree.ts';

/** 0 to 3 by way of 1 costs 2, and by way of 2 costs 5. Node 4 has only an edge out. */
const diamond = () =>
  graphOf(5, [
    [0, 1, 1],
    [1, 3, 1],
    [0, 2, 2],
    [2, 3, 3],
    [4, 2, 1],
  ]);

describe.each(Object.keys(SHAPES))('on a %s', (shape) => {
  test('the hierarchy agrees with Dijkstra through edits', () => {
    for (const [seed, nodeCount] of [1, 2, 5, 9, 20, 20, 40, 40, 90, 90, 300].entries()) {
      expect(assertMatchesDijkstra(shape, nodeCount, seed, shape === 'dense' ? 6 : 24)).toBe('hierarchy');
    }
  });

  test('landmarks agree with Dijkstra through edits', () => {
    const buildTree = vi.spyOn(trees, 'buildTree').mockReturnValue(undefined);
    for (const [seed, nodeCount] of [1, 5, 20, 40, 90].entries()) {
      expect(assertMatchesDijkstra(shape, nodeCount, seed, 24)).toBe('landmarks');
    }
    buildTree.mockRestore();
  });
});

test('a large graph with no small cuts gets landmarks', () => {
  expect(assertMatchesDijkstra('tangle', 4000, 1, 3)).toBe('landmarks');
});

test.each(['chain', 'star', 'tree', 'strip', 'grid'])(
  'a large %s gets a shallow tree with no coordinates',
  (shape) => {
    const pairs = SHAPES[shape](10_000, new Random(1));
    const tree = trees.buildTree(
      readGraph(
        graphOf(
          10_000,
          pairs.map(([a, b]) => [a, b, 1]),
        ),
      ),
    );
    expect(tree.height).toBeLessThan(shape === 'grid' ? 400 : 60);
  },
);

test('many hubs in a row do not make the tree deep', () => {
  const edges = Array.from({ length: 19_999 }, (_, i) => [i - (i % 100), i + 1, 1]);
  expect(trees.buildTree(readGraph(graphOf(20_000, edges))).height).toBeLessThan(20);
});

test('the next answer follows a change of cost, up or down', () => {
  const router = new GraphRouter(diamond());
  expect(router.route(0, 3)).toEqual({ nodes: [0, 1, 3], cost: 2 });
  expect(router.route(3, 0)).toBeNull();
  expect(router.route(4, 4)).toEqual({ nodes: [4], cost: 0 });
  router.setCost(1, Infinity);
  expect(router.route(0, 3)).toEqual({ nodes: [0, 2, 3], cost: 5 });
  router.setCost(3, Infinity);
  expect(router.route(0, 3)).toBeNull();
  router.setCost(1, 0);
  expect(router.route(0, 3)).toEqual({ nodes: [0, 1, 3], cost: 1 });
  expect([router.getCost(1), router.getCost(3)]).toEqual([0, Infinity]);
});

test('a goal that is walled off is soon known with no search, and found again when a gate opens', () => {
  const graph = hexMap(40, 1);
  const router = new GraphRouter(graph);
  const goal = graph.nodeCount - 100;
  const wall = graph.from.flatMap((node, edge) =>
    graph.y[node] < 20 && graph.y[graph.to[edge]] >= 20 ? [edge] : [],
  );
  const gate = reference(graph)
    .edgesOf(router.route(100, goal).nodes)
    .find((edge) => wall.includes(edge));
  for (const edge of wall) router.setCost(edge, (graph.cost[edge] = Infinity));
  expect(router.route(100, goal)).toBeNull();
  const between = vi.spyOn(Search.prototype, 'between');
  for (let i = 0; i < 20; i++) expect(router.route(100 + i, goal - i)).toBeNull();
  expect(between.mock.calls.length).toBe(0);
  between.mockRestore();
  router.setCost(gate, (graph.cost[gate] = 1));
  reference(graph).assertBest(router.route(100, goal), 100, goal);
});

test.each([
  ['lowered', 0.1, 1],
  ['raised', 2, 20],
])('when every cost is %s, answers stay exact, and before long need no search', (_, least, most) => {
  const graph = hexMap(24, 2);
  const router = new GraphRouter(graph);
  const random = new Random(1);
  const { assertBest } = reference(graph);
  for (const [edge, cost] of graph.cost.entries())
    router.setCost(edge, (graph.cost[edge] = cost * random.between(least, most)));
  const between = vi.spyOn(Search.prototype, 'between');
  for (let i = 0; i < 150; i++) {
    if (i === 100) between.mockClear();
    const [start, goal] = [random.below(graph.nodeCount), random.below(graph.nodeCount)];
    assertBest(router.route(start, goal), start, goal);
  }
  expect(between.mock.calls.length).toBe(0);
  between.mockRestore();
});

test('the nearest reachable node is by distance, or with no coordinates by fewest edges', () => {
  const placed = new GraphRouter({ ...diamond(), x: [0, 5, 1, 2, 6], y: [0, 0, 0, 0, 0] });
  expect(placed.routeToNearest(0, 4)).toEqual({ nodes: [0, 1], cost: 1 });
  expect(placed.routeToNearest(3, 4)).toEqual({ nodes: [3], cost: 0 });
  expect(new GraphRouter(diamond()).routeToNearest(0, 4)).toEqual({ nodes: [0, 2], cost: 2 });
});

test('a route keeps to wide edges, and to the nodes given', () => {
  const router = new GraphRouter({ ...diamond(), clearance: [3, 1, 2, 2, 2] });
  expect(router.route(0, 3, { clearance: 1 }).nodes).toEqual([0, 1, 3]);
  expect(router.route(0, 3, { clearance: 2 }).nodes).toEqual([0, 2, 3]);
  expect(router.route(0, 3, { clearance: 3 })).toBeNull();
  expect(router.route(0, 3, { within: [0, 2, 3] }).nodes).toEqual([0, 2, 3]);
  expect(router.route(0, 3, { within: new Set([1, 3]) })).toBeNull();
  expect(router.routesTo([4, 0, 3], 2).map((route) => route?.cost)).toEqual([1, 2, undefined]);
});

test("the caller's arrays are neither changed nor read again, and results are the caller's", () => {
  const graph = { ...diamond(), cost: Float64Array.of(1, 1, 2, 3, 1), to: Int32Array.of(1, 3, 2, 3, 2) };
  const router = new GraphRouter(graph);
  router.setCost(0, 2);
  expect(graph.cost[0]).toBe(1);
  for (const list of [graph.from, graph.to, graph.cost]) list.fill(0);
  const first = router.route(0, 3);
  router.route(0, 3).nodes.fill(9);
  router.route(4, 3);
  expect([first, router.route(0, 3)]).toEqual([0, 0].map(() => ({ nodes: [0, 1, 3], cost: 3 })));
});

test('debug shapes show open edges, blocked edges and routes', () => {
  const router = new GraphRouter({ ...diamond(), x: [0, 1, 1, 2, 0], y: [0, 1, -1, 0, -2] });
  router.setCost(4, Infinity);
  const [open, blocked, routes] = router.debugShapes(router.route(0, 3), null);
  expect(open.lines).toHaveLength(4);
  expect(blocked.lines.flat(2)).toEqual([0, -2, 1, -1]);
  expect(routes.lines.flat(2)).toEqual([0, 0, 1, 1, 2, 0]);
  expect(toSvg(new GraphRouter(diamond()).debugShapes())).toContain('<path d="M');
});

test('errors name the bad argument, and change nothing', () => {
  const make = (changes) => () => new GraphRouter({ ...diamond(), ...changes });
  const router = new GraphRouter(diamond());
  for (const [act, message] of [
    [() => new GraphRouter(), /^nodeCount/],
    [make({ nodeCount: 4 }), /^from\[4\].* 4\.$/],
    [make({ from: undefined }), /^from must be an array/],
    [make({ to: [1, 3, 2, 3] }), /^to has 4 entries, but from has 5/],
    [make({ to: [1, 3, 2, 3, 0.5] }), /^to\[4\].*0\.5/],
    [make({ cost: [1] }), /^cost has 1/],
    [make({ cost: [1, -1, 1, 1, 1] }), /^cost\[1\].*-1/],
    [make({ cost: [1, 1, NaN, 1, 1] }), /^cost\[2\].*NaN/],
    [make({ cost: [1, 1, 1, null, 1] }), /^cost\[3\].*null/],
    [make({ clearance: [1, 1, 1, 1, '2'] }), /^clearance\[4\].*text/],
    [make({ x: [0, 0, 0, 0, 0] }), /^y must be an array/],
    [make({ x: [0, 0, NaN, 0, 0], y: [0, 0, 0, 0, 0] }), /^x\[2\]/],
    [() => router.route(5, 0), /^start.* 5\.$/],
    [() => router.route(0, -1), /^goal.*-1/],
    [() => router.routeToNearest(0, '1'), /^goal.*text/],
    [() => router.routesTo([0, 7], 1), /^starts\[1\].*7/],
    [() => router.route(0, 1, { within: [0, 9] }), /^within\[1\].*9/],
    [() => router.route(0, 1, { clearance: 1 }), /^clearance.*no clearance/],
    [() => router.route(0, 1, 2), /^options/],
    [() => router.setCost(5, 1), /^edge.* 5\.$/],
    [() => router.setCost(0, -2), /^cost.*-2/],
    [() => router.setCost(0, NaN), /^cost.*NaN/],
    [() => new GraphRouter(graphOf(0, [])).route(0, 0), /^start.*no nodes/],
  ]) {
    expect(act).toThrow(message);
  }
  expect(router.route(0, 3).cost).toBe(2);
});

test('a graph that starts wholly blocked stays exact once it is opened', () => {
  const from = Array.from({ length: 24 }, (_, node) => node);
  const router = new GraphRouter({
    nodeCount: 25,
    from,
    to: from.map((node) => node + 1),
    cost: from.map(() => Infinity),
  });
  for (const edge of from) router.setCost(edge, 1);
  expect(new Set(Array.from({ length: 200 }, () => router.route(0, 24)?.cost))).toEqual(new Set([24]));
});

test('tiny graphs with half their edges blocked stay exact through edits', () => {
  for (let seed = 0; seed < 1500; seed++) {
    const random = new Random(seed);
    const nodeCount = 2 + random.below(4);
    const anyNode = () => random.below(nodeCount);
    const anyCost = () => (random.chance(0.5) ? Infinity : random.below(9));
    const list = (make) => Array.from({ length: 2 * nodeCount }, make);
    const graph = { nodeCount, from: list(anyNode), to: list(anyNode), cost: list(anyCost) };
    const router = new GraphRouter(graph);
    for (let round = 0; round < 12; round++) {
      const [edge, start, goal] = [random.below(2 * nodeCount), anyNode(), anyNode()];
      router.setCost(edge, (graph.cost[edge] = anyCost()));
      const best = Array.from({ length: nodeCount }, (_, node) => (node === start ? 0 : Infinity));
      for (let pass = 0; pass < nodeCount; pass++) {
        for (const [i, to] of graph.to.entries())
          best[to] = Math.min(best[to], best[graph.from[i]] + graph.cost[i]);
      }
      expect(router.route(start, goal)?.cost ?? Infinity, `seed ${seed}`).toBe(best[goal]);
    }
  }
});
