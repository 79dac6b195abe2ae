/** The graphs that the router is timed on, each with its queries. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { graphOf, hexMap } from '../src/kit/nav/graph/graphs.fixture.ts';
import { Random } from '../src/kit/sim/random.ts';
import { ROAD_KINDS, type Line } from '../src/world/format/features.ts';
import { DATA, importPeer } from './peers.ts';

export interface PlacedGraph {
  nodeCount: number;
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  cost: ArrayLike<number>;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

export interface GraphMap {
  name: string;
  graph: PlacedGraph;
  /** `length` is the published one. */
  queries: { start: number; goal: number; length?: number }[];
  /** A Moving AI grid, in the form that the peers' folder reads. */
  grid?: object;
  /** Whether every edge has a twin of the same cost, which lets the peer hold one link for both. */
  isEven: boolean;
  /** The best simple lower bound on the cost of going so far east and north. */
  estimate: (east: number, north: number) => number;
}

interface Scenario {
  from: [number, number];
  to: [number, number];
  length: number;
}

interface MovingAi {
  load(path: string): { grid: { width: number }; queries: Scenario[] };
  sample(rows: Scenario[], count: number): Scenario[];
  toGraph(
    grid: object,
  ): { count: number; cost: Float64Array } & Record<'x' | 'y' | 'first' | 'head' | 'nodeAt', Int32Array>;
}

/** The published lengths are rounded. */
export const PUBLISHED_TOLERANCE = 0.011;
/** Seconds a metre, relative to a main road. */
const PACES = [1, 1.5, 2.5, 4];

/** Each of the Moving AI grids, loaded when called, with an even sample of its scenarios. */
export async function gridMaps(queryCount: number): Promise<(() => GraphMap)[]> {
  const folder = join(DATA, 'grid');
  if (!existsSync(folder)) {
    console.error(`Skipped the grids, as there is no ${folder}. TRIGPOINT_DATA names its parent.`);
    return [];
  }
  const movingAi = await importPeer<MovingAi>('movingai.mjs');
  if (!movingAi) return [];
  const files = readdirSync(folder).filter((file) => file.endsWith('.map'));
  return files.map((file) => () => {
    const { grid, queries } = movingAi.load(join(folder, file));
    const gridGraph = movingAi.toGraph(grid);
    const { count, x, y, first, head, cost, nodeAt } = gridGraph;
    const from = new Int32Array(head.length);
    for (let node = 0; node < count; node++) from.fill(node, first[node], first[node + 1]);
    const nodeOf = ([column, row]: number[]) => nodeAt[row * grid.width + column];
    return {
      name: file.slice(0, -'.map'.length),
      graph: { nodeCount: count, from, to: head, cost, x, y },
      queries: movingAi
        .sample(queries, queryCount)
        .map((row) => ({ start: nodeOf(row.from), goal: nodeOf(row.to), length: row.length })),
      grid: gridGraph,
      isEven: true,
      estimate: (east, north) => Math.max(east, north) + (Math.SQRT2 - 1) * Math.min(east, north),
    };
  });
}

/** Pairs from the largest connected part, as a goal that is cut off makes the peer search everything. */
function randomQueries({ nodeCount, from, to }: PlacedGraph, count: number) {
  const leader = Array.from({ length: nodeCount }, (_, node) => node);
  const partOf = (node: number) => {
    while (leader[node] !== node) node = leader[node] = leader[leader[node]];
    return node;
  };
  for (let edge = 0; edge < from.length; edge++) leader[partOf(to[edge])] = partOf(from[edge]);
  const parts = leader.map((): number[] => []);
  for (let node = 0; node < nodeCount; node++) parts[partOf(node)].push(node);
  const nodes = parts.reduce((a, b) => (b.length > a.length ? b : a));
  const random = new Random(1, 'queries');
  return Array.from({ length: count }, () => ({ start: random.pick(nodes), goal: random.pick(nodes) }));
}

export function hexes(side: number, queryCount: number): GraphMap {
  const graph = hexMap(side, 1);
  const estimate = (east: number, north: number) =>
    Math.max(east + north / Math.sqrt(3), (2 * north) / Math.sqrt(3));
  return {
    name: `Hexes ${side} x ${side}`,
    graph,
    queries: randomQueries(graph, queryCount),
    isEven: false,
    estimate,
  };
}

/** A node for every point of every road and path. A way that ends beside another is joined to it. */
export function roads(lines: Line[], queryCount: number): GraphMap {
  const JOIN_M = 12;
  const [x, y, ends]: number[][] = [[], [], []];
  const edges: number[][] = [];
  const wayOf: number[] = [];
  const link = (a: number, b: number, pace: number) => {
    const cost = pace * Math.hypot(x[a] - x[b], y[a] - y[b]);
    edges.push([a, b, cost], [b, a, cost]);
  };
  for (const [way, { kind, points }] of lines.entries()) {
    const pace = PACES[ROAD_KINDS.findIndex((road) => road === kind)];
    if (pace === undefined) continue;
    ends.push(x.length, x.length + points.length / 2 - 1);
    for (let i = 0; i < points.length; i += 2) {
      x.push(points[i]);
      y.push(points[i + 1]);
      wayOf.push(way);
      if (i > 0) link(x.length - 2, x.length - 1, pace);
    }
  }
  for (const end of ends) {
    const nearestOfWay = new Map<number, [node: number, metres: number]>();
    for (let node = 0; node < x.length; node++) {
      if (Math.abs(x[node] - x[end]) > JOIN_M || wayOf[node] === wayOf[end]) continue;
      const metres = Math.hypot(x[node] - x[end], y[node] - y[end]);
      if (metres < (nearestOfWay.get(wayOf[node])?.[1] ?? JOIN_M))
        nearestOfWay.set(wayOf[node], [node, metres]);
    }
    for (const [node] of nearestOfWay.values()) link(end, node, 1);
  }
  const graph = { ...graphOf(x.length, edges), x, y };
  const estimate = (east: number, north: number) => Math.sqrt(east * east + north * north);
  return {
    name: "The island's roads",
    graph,
    queries: randomQueries(graph, queryCount),
    isEven: true,
    estimate,
  };
}
