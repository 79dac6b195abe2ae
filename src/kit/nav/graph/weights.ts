import type { Adjacency, Graph } from './graph.ts';
import type { Tree } from './tree.ts';

/** The arcs as travelled one way: up, from tail to head, or down. */
export interface Way {
  /** The cost of the cheapest path between an arc's ends through lower ranks. */
  weight: Float64Array;
  /** That path is two arcs of one lower rank, and this is the one to the tail. It is `~edge` if the path is one edge. */
  via: Int32Array;
  /** How far before `via` the other of the two arcs is listed. */
  gap: Uint16Array;
  /** The graph's edges that go this way, by their lower end. */
  edges: Adjacency;
}

export interface Weights {
  tree: Tree;
  /** The edge costs that the weights were worked out from. Before a query, none is above the true cost. */
  floor: Float64Array;
  up: Way;
  down: Way;
}

/** The best offers so far for arcs along one branch, indexed by tail depth times height plus head depth. */
export type Offers = Pick<Way, 'weight' | 'via' | 'gap'>;

export function emptyWeights(tree: Tree, { cost, leaving, entering }: Graph): Weights {
  const way = (edges: Adjacency) => ({ ...emptyOffers(tree.head.length), edges });
  return { tree, floor: cost.slice(), up: way(leaving), down: way(entering) };
}

/** Offers a rank's own edges to the row of offers for its arcs. */
export function offerEdges(
  { tree, floor }: Weights,
  way: Way,
  tail: number,
  offers: Offers,
  row: number,
): void {
  const { rankOf, depth } = tree;
  const { first, edge, other } = way.edges;
  const node = tree.nodeAt[tail];
  for (let at = first[node]; at < first[node + 1]; at++) {
    const upper = rankOf[other[at]];
    if (upper <= tail || floor[edge[at]] > offers.weight[row + depth[upper]]) continue;
    offers.weight[row + depth[upper]] = floor[edge[at]];
    offers.via[row + depth[upper]] = ~edge[at];
  }
}

/** Offers the arc `link`, which weighs `before`, joined to each of a run of its fellow arcs. */
export function offerArcs(
  head: Uint16Array,
  weight: Float64Array,
  from: number,
  to: number,
  before: number,
  link: number,
  { weight: best, via, gap }: Offers,
  row: number,
): void {
  for (let arc = from; arc < to; arc++) {
    const at = row + head[arc];
    const sum = before + weight[arc];
    if (sum < best[at]) {
      best[at] = sum;
      via[at] = link;
      gap[at] = link - arc;
    }
  }
}

function accept(weights: Weights, way: Way, tail: number, offers: Offers): void {
  const { first, head, depth, height } = weights.tree;
  const row = depth[tail] * height;
  offerEdges(weights, way, tail, offers, row);
  for (let arc = first[tail]; arc < first[tail + 1]; arc++) {
    const at = row + head[arc];
    way.weight[arc] = offers.weight[at];
    way.via[arc] = offers.via[at];
    way.gap[arc] = offers.gap[at];
    offers.weight[at] = Infinity;
  }
}

function offerTriangles(
  { first, head, height }: Tree,
  way: Way,
  back: Way,
  tail: number,
  offers: Offers,
): void {
  const from = first[tail];
  for (let arc = from + 1; arc < first[tail + 1]; arc++) {
    const before = back.weight[arc];
    if (before < Infinity) offerArcs(head, way.weight, from, arc, before, arc, offers, head[arc] * height);
  }
}

/** Whether a rank's arcs weigh the same both ways. */
function isEven({ tree: { first }, up, down }: Weights, tail: number): boolean {
  for (let arc = first[tail]; arc < first[tail + 1]; arc++)
    if (up.weight[arc] !== down.weight[arc]) return false;
  return true;
}

/** Makes a rank's offers that hold both ways into offers for each way. */
function share(
  { first, head, depth, height }: Tree,
  tail: number,
  even: Offers,
  up: Offers,
  down: Offers,
): void {
  for (let arc = first[tail]; arc < first[tail + 1]; arc++) {
    const at = depth[tail] * height + head[arc];
    const weight = even.weight[at];
    even.weight[at] = Infinity;
    if (weight < up.weight[at]) {
      up.weight[at] = weight;
      up.via[at] = even.via[at];
      up.gap[at] = even.gap[at];
    }
    if (weight < down.weight[at]) {
      down.weight[at] = weight;
      down.via[at] = even.via[at];
      down.gap[at] = even.gap[at];
    }
  }
}

export function emptyOffers(count: number): Offers {
  return {
    weight: new Float64Array(count).fill(Infinity),
    via: new Int32Array(count),
    gap: new Uint16Array(count),
  };
}

/** In the unit of all work here: the time that a query takes to read one arc. */
const ARC_WORK = 12;

export function weighingWork({ triangles, head }: Tree): number {
  return triangles + ARC_WORK * head.length;
}

/** Weighs every arc, from the lowest rank up. Where costs are the same both ways, the work is done once. */
export class Weighing {
  /** Whether they have been the same throughout. */
  isEven = true;
  private next = 0;
  /** Those that hold both ways, going up, and going down. */
  private readonly offers: Offers[];

  constructor(private readonly weights: Weights) {
    this.offers = [0, 1, 2].map(() => emptyOffers(weights.tree.height * weights.tree.height));
  }

  /** Returns whether it has finished. */
  advance(work: number): boolean {
    const { tree } = this.weights;
    for (; this.next < tree.parent.length && work > 0; this.next++) {
      this.weigh(this.next);
      const arcs = tree.first[this.next + 1] - tree.first[this.next];
      work -= arcs * (arcs / 2 + ARC_WORK);
    }
    return this.next === tree.parent.length;
  }

  private weigh(tail: number): void {
    const { weights, offers } = this;
    const { tree, up, down } = weights;
    share(tree, tail, offers[0], offers[1], offers[2]);
    accept(weights, up, tail, offers[1]);
    accept(weights, down, tail, offers[2]);
    if (isEven(weights, tail)) return offerTriangles(tree, up, down, tail, offers[0]);
    offerTriangles(tree, up, down, tail, offers[1]);
    offerTriangles(tree, down, up, tail, offers[2]);
    this.isEven = false;
  }
}
