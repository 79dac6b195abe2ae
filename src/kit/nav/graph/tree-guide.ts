import { Climb } from './climb.ts';
import type { Hierarchy } from './hierarchy.ts';
import type { Guide } from './search.ts';
import type { Shortlist } from './shortlist.ts';
import type { Tree } from './tree.ts';

/** Guides a search by the hierarchy's own costs to the goal, which are worked out only where the search goes. */
export class TreeGuide implements Guide {
  work = 0;
  private readonly tree: Tree;
  private readonly up: Shortlist;
  private readonly fromGoal: Climb;
  /** By rank, and good where `knownIn` is the present search. */
  private readonly known: Float64Array;
  private readonly knownIn: Float64Array;
  private search = 0;
  /** The ancestors of the last node asked about, and their costs, by depth. */
  private readonly branch: Int32Array;
  private readonly cost: Float64Array;
  private branchLength = 0;

  constructor({ weights: { tree }, pruner }: Hierarchy) {
    this.tree = tree;
    this.up = pruner.up;
    this.fromGoal = new Climb(tree, pruner.down);
    this.known = new Float64Array(tree.parent.length);
    this.knownIn = new Float64Array(tree.parent.length);
    this.branch = new Int32Array(tree.height);
    this.cost = new Float64Array(tree.height);
  }

  aimAt(goal: number): void {
    const { fromGoal } = this;
    this.search++;
    this.branchLength = this.work = 0;
    fromGoal.begin(this.tree.rankOf[goal]);
    for (let depth = fromGoal.foot; depth >= 0; depth--) fromGoal.relax(depth, Infinity);
  }

  leastCostFrom(node: number): number {
    const { known, knownIn, search, branch, cost } = this;
    const { rankOf, parent, depth } = this.tree;
    const rank = rankOf[node];
    if (knownIn[rank] === search) return known[rank];
    let at = depth[rank];
    for (
      let above = rank;
      at >= 0 && (at >= this.branchLength || branch[at] !== above);
      above = parent[above]
    ) {
      branch[at--] = above;
    }
    this.branchLength = depth[rank] + 1;
    this.work += this.branchLength - at;
    for (at++; at < this.branchLength; at++) {
      const tail = branch[at];
      if (knownIn[tail] !== search) known[tail] = this.workOut(tail, at);
      knownIn[tail] = search;
      cost[at] = known[tail];
    }
    return known[rank];
  }

  private workOut(tail: number, depth: number): number {
    const { fromGoal, cost, up, tree } = this;
    const isListed = up.span[2 * tail] > 0;
    const head = isListed ? up.head : tree.head;
    const weight = isListed ? up.weight : up.way.weight;
    const from = isListed ? up.span[2 * tail] : tree.first[tail];
    const to = isListed ? up.span[2 * tail + 1] : tree.first[tail + 1];
    let least = depth <= fromGoal.foot && fromGoal.branch[depth] === tail ? fromGoal.cost[depth] : Infinity;
    for (let arc = from; arc < to; arc++) {
      const sum = weight[arc] + cost[head[arc]];
      if (sum < least) least = sum;
    }
    this.work += to - from;
    return least;
  }
}
