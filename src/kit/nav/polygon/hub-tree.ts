import { NodeHeap } from '../node-heap.ts';
import type { SightGraph } from './sight-graph.ts';
import { NONE } from './triangulation.ts';

/** Two sums of the same lengths, added in different orders, differ by less than this factor. */
const SAME_LENGTH = 1 + 1e-13;

/** Grows the tree of taut paths from a corner, leaving out those that pass a hub chosen earlier. */
export class HubTree {
  /** Roughly how many label entries have been read, as a measure of work. */
  work = 0;
  size = 0;
  /** The tree's corners, nearest first. */
  readonly order: Int32Array;
  /** By corner: its parent's position in `order`, the bearing of that parent, and the distance to the root. */
  readonly parent: Int32Array;
  readonly bearing: Float32Array;
  readonly distance: Float64Array;
  readonly isHub: Uint8Array;
  private readonly graph: SightGraph;
  private readonly heap = new NodeHeap();
  /** By corner: pairs of a hub's number and its distance. */
  private readonly known: number[][];
  private readonly rootToHub: Float64Array;
  /** By corner: `round` once reached, and `round + 1` once settled. */
  private readonly visit: Int32Array;
  private round = 0;
  private hubCount = 0;

  constructor(graph: SightGraph) {
    const { count } = graph.corners;
    this.graph = graph;
    this.order = new Int32Array(count);
    this.parent = new Int32Array(count);
    this.bearing = new Float32Array(count);
    this.distance = new Float64Array(count);
    this.isHub = new Uint8Array(count);
    this.known = Array.from({ length: count }, () => [count, Infinity]);
    this.rootToHub = new Float64Array(count + 1).fill(Infinity);
    this.visit = new Int32Array(count);
  }

  grow(root: number): void {
    const { graph, heap, order, parent, bearing, distance, visit, rootToHub } = this;
    const { target, length, arriving } = graph;
    const round = (this.round += 2);
    const rootLabel = this.known[root];
    for (let i = 0; i < rootLabel.length; i += 2) rootToHub[rootLabel[i]] = rootLabel[i + 1];
    let size = 0;
    distance[root] = 0;
    parent[root] = NONE;
    heap.push(root, 0);
    while (heap.size > 0) {
      const corner = heap.pop();
      if (visit[corner] > round) continue;
      visit[corner] = round + 1;
      if (corner === root) graph.open(root);
      else if (this.isCovered(corner)) continue;
      else graph.openOnward(corner, bearing[corner]);
      const { first, end } = graph;
      this.work += 2 * (end - first);
      for (let line = first; line < end; line++) {
        const other = target[line];
        const through = distance[corner] + length[line];
        if (visit[other] > round || (visit[other] === round && distance[other] <= through)) continue;
        visit[other] = round;
        distance[other] = through;
        parent[other] = size;
        bearing[other] = arriving[line];
        heap.push(other, through);
      }
      order[size++] = corner;
    }
    for (let i = 0; i < rootLabel.length; i += 2) rootToHub[rootLabel[i]] = Infinity;
    this.size = size;
  }

  /** Makes a hub of the last tree's root. */
  keep(): void {
    const { order, known, distance } = this;
    this.isHub[order[0]] = 1;
    for (let i = 0; i < this.size; i++) known[order[i]].push(this.hubCount, distance[order[i]]);
    this.hubCount++;
  }

  private isCovered(corner: number): boolean {
    if (this.isHub[corner]) return true;
    const { rootToHub } = this;
    const label = this.known[corner];
    const limit = this.distance[corner] * SAME_LENGTH;
    // The latest hubs are the nearest, so they are the likeliest to lie on the way.
    let i = label.length - 2;
    while (i > 0 && rootToHub[label[i] | 0] + label[i + 1] > limit) i -= 2;
    this.work += 30 + (label.length - i) / 2;
    return i > 0;
  }
}
