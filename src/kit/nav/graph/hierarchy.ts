import { Climb } from './climb.ts';
import type { Graph } from './graph.ts';
import { Pruner } from './pruner.ts';
import { Repair } from './repair.ts';
import { findArc, type Tree } from './tree.ts';
import { emptyWeights, Weighing, type Weights } from './weights.ts';

/** A customisable contraction hierarchy: shortest paths by the costs that it has absorbed. */
export class Hierarchy {
  readonly weights: Weights;
  readonly pruner: Pruner;
  readonly repair: Repair;
  /** The edges of the last path found. */
  readonly edges: number[] = [];
  edgeCount = 0;
  private readonly forward: Climb;
  private readonly backward: Climb;
  private readonly stack: Int32Array;

  constructor(graph: Graph, tree: Tree) {
    this.weights = emptyWeights(tree, graph);
    const weighing = new Weighing(this.weights);
    weighing.advance(Infinity);
    this.pruner = new Pruner(this.weights);
    this.pruner.pruneAll(weighing.isEven);
    this.repair = new Repair(graph, this.weights, this.pruner);
    this.forward = new Climb(tree, this.pruner.up);
    this.backward = new Climb(tree, this.pruner.down);
    this.stack = new Int32Array(3 * tree.height);
  }

  /** Whether there is a path. If so, it is in `edges`. */
  find(start: number, goal: number): boolean {
    const { forward, backward } = this;
    const { rankOf } = this.weights.tree;
    forward.begin(rankOf[start]);
    backward.begin(rankOf[goal]);
    if (forward.branch[0] !== backward.branch[0]) return false;
    forward.work = backward.work = 0;
    const summit = this.meet();
    this.pruner.advance(forward.work + backward.work);
    if (summit < 0) return false;
    this.unpack(summit);
    return true;
  }

  /** The depth of the highest rank on the best path, or -1. */
  private meet(): number {
    const { forward, backward } = this;
    let shared = Math.min(forward.foot, backward.foot);
    while (forward.branch[shared] !== backward.branch[shared]) shared--;
    for (let depth = forward.foot; depth > shared; depth--) forward.relax(depth, Infinity);
    for (let depth = backward.foot; depth > shared; depth--) backward.relax(depth, Infinity);
    let summit = -1;
    let best = Infinity;
    // What it costs each side to get to the shared ranks at all tells the other side which of them are too dear.
    let leastForward = Infinity;
    let leastBackward = Infinity;
    for (let depth = shared; depth >= 0; depth--) {
      const up = forward.cost[depth];
      const down = backward.cost[depth];
      if (up < leastForward) leastForward = up;
      if (down < leastBackward) leastBackward = down;
      if (up + down >= best) continue;
      best = up + down;
      summit = depth;
    }
    if (leastForward + leastBackward === Infinity) return -1;
    for (let depth = shared; depth >= 0; depth--) {
      const through = forward.cost[depth] + backward.cost[depth];
      if (through < best) {
        best = through;
        summit = depth;
      }
      forward.relax(depth, best - leastBackward);
      backward.relax(depth, best - leastForward);
    }
    return summit;
  }

  private unpack(summit: number): void {
    const { forward, backward, stack, edges } = this;
    const { tree, up, down } = this.weights;
    const { first, head } = tree;
    const { via: upVia, gap: upGap } = up;
    const { via: downVia, gap: downGap } = down;
    // The stack holds the arcs still to be taken, the next on top: `arc` to go up, and `~arc` to go down.
    let top = 0;
    for (let at = summit; at !== backward.foot; at = backward.below[at]) top++;
    for (let at = summit, slot = top - 1; slot >= 0; at = backward.below[at]) {
      stack[slot--] = ~findArc(first, head, backward.branch[backward.below[at]], at);
    }
    for (let at = summit; at !== forward.foot; at = forward.below[at]) {
      stack[top++] = findArc(first, head, forward.branch[forward.below[at]], at);
    }
    let count = 0;
    while (top > 0) {
      let arc = stack[--top];
      let via: number;
      if (arc < 0) via = downVia[(arc = ~arc)];
      else if ((via = upVia[arc]) >= 0) {
        stack[top++] = via - upGap[arc];
        via = downVia[(arc = via)];
      }
      while (via >= 0) {
        stack[top++] = via;
        via = downVia[(arc = via - downGap[arc])];
      }
      edges[count++] = ~via;
    }
    this.edgeCount = count;
  }
}
