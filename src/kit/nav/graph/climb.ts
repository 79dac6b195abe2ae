import type { Shortlist } from './shortlist.ts';
import type { Tree } from './tree.ts';

/** Half of a query: the costs between one rank and its ancestors, by arcs of one way. All arrays are by depth. */
export class Climb {
  readonly branch: Int32Array;
  readonly cost: Float64Array;
  /** The depth from which each depth was reached. */
  readonly below: Uint16Array;
  /** The depth of the rank that the climb began at. */
  foot = 0;
  /** Arcs read, since whoever wants to know last set it to 0. */
  work = 0;

  constructor(
    private readonly tree: Tree,
    private readonly list: Shortlist,
  ) {
    this.branch = new Int32Array(tree.height);
    this.cost = new Float64Array(tree.height);
    this.below = new Uint16Array(tree.height);
  }

  begin(rank: number): void {
    const { branch, cost } = this;
    const { parent, depth } = this.tree;
    this.foot = depth[rank];
    for (let at = this.foot; at >= 0; at--) {
      branch[at] = rank;
      cost[at] = Infinity;
      rank = parent[rank];
    }
    cost[this.foot] = 0;
  }

  /** Follows the arcs of the ancestor at a depth, unless it costs `bound` or more to get there. */
  relax(depth: number, bound: number): void {
    const { cost, below, list, tree } = this;
    const before = cost[depth];
    if (before >= bound) return;
    const tail = this.branch[depth];
    let head: Uint16Array = list.head;
    let weight: Float64Array = list.weight;
    let from = list.span[2 * tail];
    let to = list.span[2 * tail + 1];
    if (from === 0) {
      head = tree.head;
      weight = list.way.weight;
      from = tree.first[tail];
      to = tree.first[tail + 1];
    }
    for (let arc = from; arc < to; arc++) {
      const above = head[arc];
      const sum = before + weight[arc];
      if (sum < cost[above]) {
        cost[above] = sum;
        below[above] = depth;
      }
    }
    this.work += to - from;
  }
}
