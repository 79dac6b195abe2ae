import { NodeHeap } from '../node-heap.ts';
import type { Graph } from './graph.ts';
import type { Pruner } from './pruner.ts';
import { findArc } from './tree.ts';
import { emptyOffers, offerArcs, offerEdges, weighAll, type Way, type Weights } from './weights.ts';

const UP_CHANGED = 1;
const DOWN_CHANGED = 2;
/** The path that the arc stood for has become dearer, so its weight must be found afresh. */
const DOUBTED = 4;
/** Finding one arc takes about as long as reading this many in a row. */
const LOOKUP_WORK = 6;

/** Brings the weights up to date with a few edges' costs, visiting only the arcs that change. */
export class Repair {
  private readonly flags: Uint8Array;
  private readonly isQueued: Uint8Array;
  private readonly queue = new NodeHeap();
  /** The ancestors of the rank in hand, by depth. */
  private readonly branch: Int32Array;
  private branchLength = 0;
  private readonly upward;
  private readonly downward;
  private work = 0;

  constructor(
    private readonly graph: Graph,
    private readonly weights: Weights,
    private readonly pruner: Pruner,
  ) {
    const { head, parent, height } = weights.tree;
    this.flags = new Uint8Array(head.length);
    this.isQueued = new Uint8Array(parent.length);
    this.branch = new Int32Array(height);
    this.upward = emptyOffers(height);
    this.downward = emptyOffers(height);
  }

  /** Returns the work done. */
  absorb(edges: Iterable<number>): number {
    const { tree, floor, up, down } = this.weights;
    const { from, to, cost } = this.graph;
    for (const edge of edges) {
      floor[edge] = cost[edge];
      const start = tree.rankOf[from[edge]];
      const end = tree.rankOf[to[edge]];
      if (start === end) continue;
      const tail = Math.min(start, end);
      const arc = findArc(tree.first, tree.head, tail, tree.depth[Math.max(start, end)]);
      this.offer(start < end ? up : down, tail, arc, cost[edge], ~edge);
    }
    const wholeWork = 2 * tree.triangles + 30 * tree.head.length;
    this.work = 0;
    while (this.queue.size > 0 && this.work < wholeWork) this.settle(this.queue.pop());
    if (this.queue.size === 0) return this.work;
    this.startAfresh();
    return this.work + wholeWork;
  }

  private startAfresh(): void {
    this.queue.size = 0;
    this.flags.fill(0);
    this.isQueued.fill(0);
    this.weights.floor.set(this.graph.cost);
    weighAll(this.weights);
    this.pruner.restart();
    this.pruner.advance(Infinity);
  }

  private offer(way: Way, tail: number, arc: number, weight: number, via: number): void {
    if (weight < way.weight[arc]) {
      way.weight[arc] = weight;
      way.via[arc] = via;
      this.flags[arc] |= way === this.weights.up ? UP_CHANGED : DOWN_CHANGED;
    } else if (way.via[arc] === via && weight > way.weight[arc]) this.flags[arc] |= DOUBTED;
    else return;
    if (this.isQueued[tail] === 0) this.queue.push(tail, tail);
    this.isQueued[tail] = 1;
  }

  private settle(tail: number): void {
    const { flags, branch, pruner } = this;
    const { tree, up, down } = this.weights;
    const { first, parent, depth } = tree;
    this.isQueued[tail] = 0;
    for (let above = tail; above >= 0; above = parent[above]) {
      if (depth[above] < this.branchLength && branch[depth[above]] === above) break;
      branch[depth[above]] = above;
    }
    this.branchLength = depth[tail] + 1;
    const doubted: number[] = [];
    for (let arc = first[tail]; arc < first[tail + 1]; arc++) if (flags[arc] & DOUBTED) doubted.push(arc);
    if (doubted.length > 0) this.reweigh(tail, doubted);
    for (let arc = first[tail]; arc < first[tail + 1]; arc++) {
      if (flags[arc] & UP_CHANGED) {
        pruner.up.cheapen(tail, arc);
        this.passOn(tail, arc, up, down);
      }
      if (flags[arc] & DOWN_CHANGED) {
        pruner.down.cheapen(tail, arc);
        this.passOn(tail, arc, down, up);
      }
      flags[arc] = 0;
    }
  }

  /** Offers each path that joins the changed arc to another of its tail's, to the arc between their heads. */
  private passOn(tail: number, changed: number, way: Way, back: Way): void {
    const { first, head } = this.weights.tree;
    const { branch } = this;
    const from = first[tail];
    const to = first[tail + 1];
    const weight = way.weight[changed];
    const depth = head[changed];
    const middle = branch[depth];
    for (let arc = from, target = first[middle]; arc < changed; arc++, target++) {
      while (head[target] !== head[arc]) target++;
      const sum = weight + back.weight[arc];
      if (sum < back.weight[target] || back.via[target] === tail) this.offer(back, middle, target, sum, tail);
    }
    // Neighbouring ranks have nearly the same arcs, so the place in one list is a good guess for the next.
    for (let arc = changed + 1, place = changed - from; arc < to; arc++) {
      const lower = branch[head[arc]];
      let target = first[lower] + place;
      if (target >= first[lower + 1] || head[target] !== depth) {
        target = findArc(first, head, lower, depth);
        place = target - first[lower];
      }
      const sum = weight + back.weight[arc];
      if (sum < way.weight[target] || way.via[target] === tail) this.offer(way, lower, target, sum, tail);
    }
    this.work += 3 * (to - from);
  }

  private reweigh(tail: number, arcs: number[]): void {
    const { weights, upward, downward } = this;
    const { tree, up, down } = weights;
    const { first, head, depth, size } = tree;
    for (const arc of arcs) upward.weight[head[arc]] = downward.weight[head[arc]] = Infinity;
    for (let lower = tail - 1; lower > tail - size[tail]; lower--) {
      const link = findArc(first, head, lower, depth[tail]);
      this.work += 2 * LOOKUP_WORK;
      if (link === first[lower + 1] || head[link] !== depth[tail]) {
        // Nothing below a rank has an arc that passes it by, unless the rank has that arc too.
        lower -= size[lower] - 1;
      } else if (link - first[lower] < LOOKUP_WORK * arcs.length)
        this.offerRun(lower, link, first[lower], link);
      else {
        for (const arc of arcs) {
          const onward = findArc(first, head, lower, head[arc]);
          if (head[onward] === head[arc]) this.offerRun(lower, link, onward, onward + 1);
        }
        this.work += LOOKUP_WORK * arcs.length;
      }
    }
    offerEdges(weights, up, tail, upward, 0);
    offerEdges(weights, down, tail, downward, 0);
    for (const arc of arcs) {
      this.replace(up, arc, upward.weight[head[arc]], upward.via[head[arc]], UP_CHANGED);
      this.replace(down, arc, downward.weight[head[arc]], downward.via[head[arc]], DOWN_CHANGED);
    }
  }

  private offerRun(lower: number, link: number, from: number, to: number): void {
    const { tree, up, down } = this.weights;
    offerArcs(tree.head, up.weight, from, to, down.weight[link], lower, this.upward, 0);
    offerArcs(tree.head, down.weight, from, to, up.weight[link], lower, this.downward, 0);
    this.work += 2 * (to - from);
  }

  private replace(way: Way, arc: number, weight: number, via: number, changed: number): void {
    if (weight !== way.weight[arc]) this.flags[arc] |= changed;
    if (weight > way.weight[arc]) this.pruner.restart();
    way.weight[arc] = weight;
    way.via[arc] = via;
  }
}
