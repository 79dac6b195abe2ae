import { requireFinite, requireWhole } from '../../sim/arguments.ts';

export interface GraphOptions {
  /** False makes the set-up about ten times as quick, and each route slower. */
  hierarchy?: boolean;
  /** Nodes are numbered from 0. */
  nodeCount: number;
  /** `from`, `to` and `cost` have one entry for each directed edge. */
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  /** 0 or more. Infinity blocks the edge. */
  cost: ArrayLike<number>;
  /** For each edge, the size of the largest agent that fits along it. */
  clearance?: ArrayLike<number>;
  /** For each node. They are never taken as a bound on cost. */
  x?: ArrayLike<number>;
  y?: ArrayLike<number>;
}

/** The edges at node n are `edge[first[n]]` up to `edge[first[n + 1]]`, and lead to `other` at the same places. */
export interface Adjacency {
  first: Int32Array;
  edge: Int32Array;
  other: Int32Array;
}

export type Neighbours = Omit<Adjacency, 'edge'>;

export interface Places {
  x: Float64Array;
  y: Float64Array;
}

export interface Graph {
  nodeCount: number;
  from: Int32Array;
  to: Int32Array;
  cost: Float64Array;
  clearance: Float64Array | undefined;
  places: Places | undefined;
  leaving: Adjacency;
  entering: Adjacency;
  /** A number for each node, for any one function to use. */
  scratch: Int32Array;
}

const MOST_NODES = 1 << 24;
/** No route's total can overflow to Infinity, which means blocked. */
const MOST_COST = 1e300;

const isAmount = (value: number) =>
  typeof value === 'number' && value >= 0 && (value <= MOST_COST || value >= Number.MAX_VALUE * 2);

export function requireAmount(name: string, value: number): void {
  if (isAmount(value)) return;
  const given = typeof value === 'string' ? `the text "${String(value)}"` : String(value);
  throw new RangeError(`${name} must be a number from 0 to ${MOST_COST}, or Infinity, but it is ${given}.`);
}

export function requireIndex(name: string, value: number, count: number, of: 'node' | 'edge'): void {
  if (Number.isInteger(value) && value >= 0 && value < count) return;
  if (count === 0) throw new RangeError(`${name} is ${value}, but the graph has no ${of}s.`);
  requireWhole(`${name} (${of === 'node' ? 'a node' : 'an edge'})`, value, 0, count - 1);
}

export function requireList(name: string, list: ArrayLike<number> | undefined): asserts list {
  if (typeof list !== 'object' || !Number.isInteger(list?.length)) {
    throw new TypeError(`${name} must be an array or a typed array.`);
  }
}

function requireLength(
  name: string,
  list: ArrayLike<number> | undefined,
  length: number,
  like: string,
): asserts list {
  requireList(name, list);
  if (list.length !== length)
    throw new RangeError(`${name} has ${list.length} entries, but ${like} ${length}.`);
}

function readNodes(name: string, list: ArrayLike<number>, nodeCount: number): Int32Array {
  const copy = new Int32Array(list);
  for (let i = 0; i < copy.length; i++) {
    const isNode = copy[i] === list[i] && copy[i] >= 0 && copy[i] < nodeCount;
    if (!isNode) requireIndex(`${name}[${i}]`, list[i], nodeCount, 'node');
  }
  return copy;
}

function readAmounts(name: string, list: ArrayLike<number>, edgeCount: number): Float64Array {
  requireLength(name, list, edgeCount, 'from has');
  for (let i = 0; i < edgeCount; i++) if (!isAmount(list[i])) requireAmount(`${name}[${i}]`, list[i]);
  return new Float64Array(list);
}

function readAxis(name: string, list: ArrayLike<number> | undefined, nodeCount: number): Float64Array {
  requireLength(name, list, nodeCount, 'nodeCount is');
  for (let i = 0; i < nodeCount; i++) if (!Number.isFinite(list[i])) requireFinite(`${name}[${i}]`, list[i]);
  return new Float64Array(list);
}

function adjacency(nodeCount: number, near: Int32Array, far: Int32Array): Adjacency {
  const first = new Int32Array(nodeCount + 1);
  for (let i = 0; i < near.length; i++) first[near[i]]++;
  for (let node = 0; node < nodeCount; node++) first[node + 1] += first[node];
  const edge = new Int32Array(near.length);
  const other = new Int32Array(near.length);
  for (let i = near.length - 1; i >= 0; i--) {
    const at = --first[near[i]];
    edge[at] = i;
    other[at] = far[i];
  }
  return { first, edge, other };
}

/** Checks and copies the caller's arrays. */
export function readGraph(options: GraphOptions): Graph {
  const { nodeCount, from: tails, to: heads, cost, clearance, x, y } = { ...options };
  requireWhole('nodeCount', nodeCount, 0, MOST_NODES);
  requireList('from', tails);
  requireLength('to', heads, tails.length, 'from has');
  const from = readNodes('from', tails, nodeCount);
  const to = readNodes('to', heads, nodeCount);
  return {
    nodeCount,
    from,
    to,
    cost: readAmounts('cost', cost, from.length),
    clearance: clearance && readAmounts('clearance', clearance, from.length),
    places: (x ?? y) && { x: readAxis('x', x, nodeCount), y: readAxis('y', y, nodeCount) },
    leaving: adjacency(nodeCount, from, to),
    entering: adjacency(nodeCount, to, from),
    scratch: new Int32Array(nodeCount),
  };
}

/** Each node's neighbours, once each, whatever the direction or cost of the edges to them. */
export function neighboursOf({ nodeCount, from, leaving, entering }: Graph): Neighbours {
  const first = new Int32Array(nodeCount + 1);
  const other = new Int32Array(2 * from.length);
  const listedBy = new Int32Array(nodeCount).fill(-1);
  let count = 0;
  for (let node = 0; node < nodeCount; node++) {
    listedBy[node] = node;
    for (let way = 0; way < 2; way++) {
      const side = way === 0 ? leaving : entering;
      for (let at = side.first[node]; at < side.first[node + 1]; at++) {
        const next = side.other[at];
        if (listedBy[next] !== node) other[count++] = next;
        listedBy[next] = node;
      }
    }
    first[node + 1] = count;
  }
  return { first, other: other.subarray(0, count) };
}
