import { Random } from '../../sim/random.ts';
import { NodeHeap } from '../node-heap.ts';
import type { HubTree } from './hub-tree.ts';
import { NONE } from './triangulation.ts';

const SAMPLED_NODES_PER_CORNER = 32;
const MOST_SAMPLED_NODES = 1e6;
const FIRST_BATCH = 16;

/**
 * Yields every corner, those on the most paths first, which keeps labels short. The caller makes a hub of each
 * before asking for the next, as each batch is chosen from a sample of the paths that no hub lies on yet.
 */
export function* hubOrder(tree: HubTree): Generator<number> {
  const count = tree.order.length;
  const random = new Random(1);
  let waiting = random.shuffled(Array.from({ length: count }, (_, corner) => corner));
  const sample = new PathSample(count);
  while (waiting.length > 0) {
    sample.clear();
    for (const root of waiting) {
      if (sample.isFull) break;
      tree.grow(root);
      sample.add(tree);
    }
    const batch = Math.max(FIRST_BATCH, 2 * (count - waiting.length));
    yield* sample.busiest(waiting, batch);
    waiting = random.shuffled(waiting.filter((corner) => !tree.isHub[corner]));
  }
}

/** Trees of paths. Each node stands for the path from its root to its corner. */
class PathSample {
  private size = 0;
  private readonly wanted: number;
  /** By node. `paths` counts those through it that are still uncovered. */
  private readonly corner: Int32Array;
  private readonly parent: Int32Array;
  private readonly child: Int32Array;
  private readonly sibling: Int32Array;
  private readonly sameCorner: Int32Array;
  private readonly paths: Int32Array;
  /** By corner: the latest of its nodes, and the sum of their paths, roots apart. */
  private readonly latest: Int32Array;
  private readonly score: Int32Array;

  constructor(cornerCount: number) {
    this.wanted = Math.min(MOST_SAMPLED_NODES, SAMPLED_NODES_PER_CORNER * cornerCount);
    const room = this.wanted + cornerCount;
    this.corner = new Int32Array(room);
    this.parent = new Int32Array(room);
    this.child = new Int32Array(room);
    this.sibling = new Int32Array(room);
    this.sameCorner = new Int32Array(room);
    this.paths = new Int32Array(room);
    this.latest = new Int32Array(cornerCount);
    this.score = new Int32Array(cornerCount);
  }

  get isFull(): boolean {
    return this.size >= this.wanted;
  }

  clear(): void {
    this.size = 0;
    this.latest.fill(NONE);
    this.score.fill(0);
    this.child.fill(NONE);
    this.paths.fill(1);
  }

  add(tree: HubTree): void {
    const { child, paths, latest } = this;
    const root = this.size;
    for (let i = tree.size - 1; i >= 0; i--) {
      const node = root + i;
      const corner = (this.corner[node] = tree.order[i]);
      const parent = (this.parent[node] = i === 0 ? NONE : root + tree.parent[corner]);
      this.sameCorner[node] = latest[corner];
      latest[corner] = node;
      if (parent === NONE) continue;
      this.score[corner] += paths[node];
      paths[parent] += paths[node];
      this.sibling[node] = child[parent];
      child[parent] = node;
    }
    this.size += tree.size;
  }

  /** Picks the corner on the most paths, strikes those paths out, and repeats. */
  busiest(candidates: number[], most: number): number[] {
    const { score } = this;
    const queuedScore = score.slice();
    const heap = new NodeHeap();
    for (const corner of candidates) heap.push(corner, -score[corner]);
    const picked: number[] = [];
    while (heap.size > 0 && picked.length < most) {
      const corner = heap.pop();
      if (score[corner] < queuedScore[corner]) {
        heap.push(corner, -(queuedScore[corner] = score[corner]));
        continue;
      }
      picked.push(corner);
      for (let node = this.latest[corner]; node !== NONE; node = this.sameCorner[node]) this.cover(node);
    }
    return picked;
  }

  private cover(top: number): void {
    const { corner, parent, paths, score } = this;
    const covered = paths[top];
    if (covered === 0) return;
    for (let node = parent[top]; node !== NONE && parent[node] !== NONE; node = parent[node]) {
      paths[node] -= covered;
      score[corner[node]] -= covered;
    }
    for (const below = [top]; below.length > 0;) {
      const node = below.pop()!;
      score[corner[node]] -= paths[node];
      paths[node] = 0;
      for (let child = this.child[node]; child !== NONE; child = this.sibling[child]) {
        if (paths[child] > 0) below.push(child);
      }
    }
  }
}
