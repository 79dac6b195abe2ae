import { Random } from '../../sim/random.ts';

export interface TestGraph {
  nodeCount: number;
  from: number[];
  to: number[];
  cost: number[];
  clearance?: number[];
  x?: number[];
  y?: number[];
}

export function graphOf(nodeCount: number, edges: number[][]): TestGraph {
  const [from, to, cost] = [0, 1, 2].map((part) => edges.map((edge) => edge[part]));
  return { nodeCount, from, to, cost };
}

/** Hexes in patches of plain, wood, hill and marsh, among lakes. A step costs what the hex that it enters does. */
export function hexMap(side: number, seed: number) {
  const random = new Random(seed, 'hexes');
  const patches = Array.from({ length: side * side }, () => random.pick([1, 1, 1, 2, 2, 3, 5, Infinity]));
  const [x, y, toll]: number[][] = [[], [], []];
  const nodeAt = patches.map((_, cell) => {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    const near = (at: number) => Math.floor((at + random.between(0, 1.5)) / 5);
    const patch = patches[near(row) * side + near(column)];
    if (patch === Infinity) return -1;
    x.push(column + (row % 2) / 2);
    y.push((row * Math.sqrt(3)) / 2);
    return toll.push(patch) - 1;
  });
  const edges: number[][] = [];
  for (const [cell, node] of nodeAt.entries()) {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    for (const [east, north] of [
      [1, 0],
      [(row % 2) - 1, 1],
      [row % 2, 1],
    ]) {
      const isOnMap = column + east >= 0 && column + east < side && row + north < side;
      const other = isOnMap ? nodeAt[cell + north * side + east] : -1;
      if (node >= 0 && other >= 0) edges.push([node, other, toll[other]], [other, node, toll[node]]);
    }
  }
  return { ...graphOf(x.length, edges), x, y };
}

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

function lattice(count: number, width: number, random: Random): number[][] {
  const steps = random.chance(0.5) ? [1, width] : [1, width, width + 1];
  const kept = random.pick([1, 0.9, 0.6]);
  return upTo(count).flatMap((node) =>
    steps
      .filter(
        (step) => node + step < count && (step === width || (node + 1) % width > 0) && random.chance(kept),
      )
      .map((step) => [node, node + step]),
  );
}

/** Each gives pairs of joined nodes. */
export const SHAPES = {
  grid: (count: number, random: Random) => lattice(count, Math.ceil(Math.sqrt(count)), random),
  strip: (count: number, random: Random) => lattice(count, 3, random),
  chain: (count: number) => upTo(count - 1).map((node) => [node, node + 1]),
  star: (count: number) => upTo(count - 1).map((node) => [0, node + 1]),
  tree: (count: number, random: Random) => upTo(count - 1).map((node) => [random.below(node + 1), node + 1]),
  islands: (count: number, random: Random) =>
    upTo(count).map((node) => [node, (node + 5 * random.below(3)) % count]),
  tangle: (count: number, random: Random) =>
    upTo(4 * count).map(() => [random.below(count), random.below(count)]),
  dense: (count: number) =>
    upTo(count).flatMap((node) => upTo(Math.min(node, 60)).map((back) => [node, node - back - 1])),
};

const COSTS = [
  () => 1,
  (random: Random) => random.pick([1, Math.SQRT2]),
  (random: Random) => random.below(3),
  (random: Random) => random.between(1, 10),
  (random: Random) => random.pick([0, 1e-9, 1, 1, 1, 1e9, Infinity]),
];

/** A graph with one-way and parallel edges, self-loops and misleading coordinates, and a source of costs for it. */
export function awkwardGraph(shape: keyof typeof SHAPES, nodeCount: number, random: Random) {
  const costs = random.pick(COSTS);
  const [oneWay, uneven] = [random.pick([0, 0, 0.2]), random.pick([0, 0.02, 1])];
  const edges = SHAPES[shape](nodeCount, random).flatMap(([a, b]) => {
    const cost = costs(random);
    const both = random.shuffled([
      [a, b, cost],
      [b, a, random.chance(uneven) ? costs(random) : cost],
    ]);
    if (random.chance(oneWay)) both.pop();
    if (random.chance(0.03)) both.push([a, b, costs(random)], [a, a, costs(random)]);
    return both;
  });
  const graph = graphOf(nodeCount, edges);
  graph.clearance = edges.map(() => random.pick([1, 2, 2, 2, 2, Infinity]));
  const width = Math.ceil(Math.sqrt(nodeCount));
  const place = random.pick([
    undefined,
    (at: number) => at,
    (at: number) => 1e12 + 1000 * at,
    () => 7,
    () => random.between(-1e6, 1e6),
  ]);
  graph.x = place && upTo(nodeCount).map((node) => place(node % width));
  graph.y = place && upTo(nodeCount).map((node) => place(Math.floor(node / width)));
  return { graph, nextCost: () => costs(random) };
}
