import { dissect } from './dissection.ts';
import { neighboursOf, type Graph, type Neighbours } from './graph.ts';

/**
 * The shape of a contraction hierarchy, which does not depend on costs. Nodes are known by rank. An arc joins a node to
 * each higher node that it can reach through lower ones, and all of those are its ancestors in one tree. An arc
 * therefore names its head by depth alone, and work along a branch of the tree fits in small arrays indexed by depth.
 */
export interface Tree {
  rankOf: Int32Array;
  nodeAt: Int32Array;
  /** -1 for a root. */
  parent: Int32Array;
  depth: Uint16Array;
  /** A subtree is the `size` ranks that end with its root. */
  size: Int32Array;
  /** A rank's arcs are `first[rank]` up to `first[rank + 1]`, the one nearest to the root first. */
  first: Int32Array;
  head: Uint16Array;
  height: number;
  /** The number of pairs of arcs that share a tail, which is the work of weighing all arcs. */
  triangles: number;
}

/** Past these, a hierarchy takes too long or too much memory to be worth having. */
const MOST_HEIGHT = 4096;
const MOST_ARCS = 60e6;
const MOST_ARCS_A_LINK = 40;
const MOST_TRIANGLES_A_LINK = 1700;

function parentsOf({ first, other }: Neighbours, order: Int32Array): Int32Array {
  const parent = new Int32Array(order.length).fill(-1);
  const top = new Int32Array(order.length).fill(-1);
  for (const node of order) {
    top[node] = node;
    for (let at = first[node]; at < first[node + 1]; at++) {
      for (let lower = other[at]; top[lower] >= 0 && top[lower] !== node;) {
        const next = top[lower];
        top[lower] = node;
        if (next === lower) parent[lower] = node;
        lower = next;
      }
    }
  }
  return parent;
}

/** Ranks the nodes so that each subtree is one run. */
function rank(order: Int32Array, parentNode: Int32Array) {
  const count = order.length;
  const sizeOfNode = new Int32Array(count).fill(1);
  for (const node of order) if (parentNode[node] >= 0) sizeOfNode[parentNode[node]] += sizeOfNode[node];
  const [rankOf, nodeAt, parent, size, nextChild] = Array.from({ length: 5 }, () => new Int32Array(count));
  const depth = new Uint16Array(count);
  let height = 0;
  for (let i = count - 1, nextRoot = count - 1; i >= 0 && height <= MOST_HEIGHT; i--) {
    const node = order[i];
    const above = parentNode[node] < 0 ? -1 : rankOf[parentNode[node]];
    const own = above < 0 ? nextRoot : nextChild[above];
    if (above < 0) nextRoot -= sizeOfNode[node];
    else nextChild[above] -= sizeOfNode[node];
    rankOf[node] = own;
    nodeAt[own] = node;
    parent[own] = above;
    size[own] = sizeOfNode[node];
    nextChild[own] = own - 1;
    depth[own] = above < 0 ? 0 : depth[above] + 1;
    height = Math.max(height, depth[own] + 1);
  }
  return { rankOf, nodeAt, parent, size, depth, height };
}

/** Advances `cursor` at the tail of every arc, writing `head` if there is one. Gives up after `most` arcs. */
function listArcs(
  { first, other }: Neighbours,
  { rankOf, nodeAt, parent, depth }: ReturnType<typeof rank>,
  cursor: Int32Array,
  most: number,
  head?: Uint16Array,
): number {
  const joinedTo = new Int32Array(rankOf.length).fill(-1);
  let arcs = 0;
  for (let upper = rankOf.length - 1; upper >= 0 && arcs <= most; upper--) {
    const node = nodeAt[upper];
    for (let at = first[node]; at < first[node + 1]; at++) {
      for (let tail = rankOf[other[at]]; tail < upper && joinedTo[tail] !== upper; tail = parent[tail]) {
        joinedTo[tail] = upper;
        if (head) head[cursor[tail]] = depth[upper];
        cursor[tail]++;
        arcs++;
      }
    }
  }
  return arcs;
}

/** Undefined for a graph that does not suit a hierarchy. */
export function buildTree(graph: Graph): Tree | undefined {
  const neighbours = neighboursOf(graph);
  const links = neighbours.other.length / 2 + 1000;
  const mostTriangles = MOST_TRIANGLES_A_LINK * links;
  let largestCut = MOST_HEIGHT / 2;
  while (largestCut * largestCut * largestCut > 3 * mostTriangles) largestCut *= 0.9;
  const order = dissect(neighbours, graph.places, largestCut);
  if (!order) return undefined;
  const ranked = rank(order, parentsOf(neighbours, order));
  if (ranked.height > MOST_HEIGHT) return undefined;

  const first = new Int32Array(order.length + 1);
  const mostArcs = Math.min(MOST_ARCS, MOST_ARCS_A_LINK * links);
  const arcs = listArcs(neighbours, ranked, first.subarray(1), mostArcs);
  let triangles = 0;
  for (let tail = 0; tail < order.length; tail++) {
    triangles += (first[tail + 1] * (first[tail + 1] - 1)) / 2;
    first[tail + 1] += first[tail];
  }
  if (arcs > mostArcs || triangles > mostTriangles) return undefined;
  const head = new Uint16Array(arcs);
  listArcs(neighbours, ranked, first.slice(), arcs, head);
  return { ...ranked, first, head, triangles };
}

/** The arc from a rank to its ancestor at a depth; or, if there is none, the next arc or the end of the list. */
export function findArc(first: Int32Array, head: Uint16Array, tail: number, depth: number): number {
  let low = first[tail];
  let count = first[tail + 1] - low;
  while (count > 1) {
    const half = count >> 1;
    low += half & ((head[low + half - 1] - depth) >> 31);
    count -= half;
  }
  return count > 0 && head[low] < depth ? low + 1 : low;
}
