import { NodeHeap } from '../node-heap.ts';
import type { Graph } from './graph.ts';
import type { Pruner } from './pruner.ts';
import type { Shortlist } from './shortlist.ts';
import { findArc } from './tree.ts';
import { emptyOffers, offerArcs, offerEdges, type Offers, type Way, type Weights } from './weights.ts';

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
  private readonly upward: Offers;
  private readonly downward: Offers;
  /** The arcs of the rank in hand that have changed one way. */
  private readonly changed: Int32Array;
  private hasRises = false;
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
    this.changed = new Int32Array(height);
    this.upward = emptyOffers(height);
    this.downward = emptyOffers(height);
  }

  /** Returns the work done. Past `mostWork` it gives up and returns Infinity, and all arcs must be weighed afresh. */
  absorb(edges: number[], mostWork: number): number {
    const { tree, floor, up, down } = this.weights;
    const { from, to, cost } = this.graph;
    this.hasRises = false;
    for (const edge of edges) {
      this.hasRises ||= cost[edge] > floor[edge];
      floor[edge] = cost[edge];
      const start = tree.rankOf[from[edge]];
      const end = tree.rankOf[to[edge]];
      if (start === end) continue;
      const tail = Math.min(start, end);
      const arc = findArc(tree.first, tree.head, tail, tree.depth[Math.max(start, end)]);
      this.offer(start < end ? up : down, tail, arc, cost[edge], ~edge, 0);
    }
    this.work = 0;
    while (this.queue.size > 0 && this.work < mostWork) this.settle(this.queue.pop());
    if (this.queue.size === 0) return this.work;
    this.queue.size = 0;
    this.flags.fill(0);
    this.isQueued.fill(0);
    return Infinity;
  }

  private offer(way: Way, tail: number, arc: number, weight: number, via: number, gap: number): void {
    if (weight < way.weight[arc]) {
      way.weight[arc] = weight;
      way.via[arc] = via;
      way.gap[arc] = gap;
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
    let anyFlags = 0;
    for (let arc = first[tail]; arc < first[tail + 1]; arc++) anyFlags |= flags[arc];
    if (anyFlags & DOUBTED) this.reweigh(tail);
    this.passOn(tail, pruner.up, UP_CHANGED, down, DOWN_CHANGED);
    this.passOn(tail, pruner.down, DOWN_CHANGED, up, UP_CHANGED);
    flags.fill(0, first[tail], first[tail + 1]);
  }

  /** For each two arcs of a rank of which either has changed, offers their sum to the arc between their heads. */
  private passOn(tail: number, list: Shortlist, wayChanged: number, back: Way, backChanged: number): void {
    const { first, head } = this.weights.tree;
    const { branch, flags, changed, hasRises } = this;
    const { way } = list;
    const { weight, via } = way;
    const from = first[tail];
    let count = 0;
    let work = 0;
    for (let link = from, to = first[tail + 1]; link < to; link++) {
      const isChanged = (flags[link] & backChanged) !== 0;
      const pairs = isChanged ? link - from : count;
      if (flags[link] & wayChanged) changed[count++] = link;
      if (pairs === 0) continue;
      const middle = branch[head[link]];
      const before = back.weight[link];
      // The higher rank has all the arcs before the link. Often it has no others, and they line up.
      const linesUp = first[middle + 1] - first[middle] === link - from;
      for (let i = 0, shift = first[middle] - from; i < pairs; i++) {
        const arc = isChanged ? from + i : changed[i];
        if (!linesUp && head[arc + shift] !== head[arc])
          shift = findArc(first, head, middle, head[arc]) - arc;
        const sum = before + weight[arc];
        if (sum < weight[arc + shift] || (hasRises && via[arc + shift] === link)) {
          this.offer(way, middle, arc + shift, sum, link, link - arc);
        }
      }
      work += pairs + LOOKUP_WORK;
    }
    this.work += work + first[tail + 1] - from;
    if (count > 0) list.cheapen(tail, changed, count);
  }

  private reweigh(tail: number): void {
    const { weights, upward, downward } = this;
    const { tree, up, down } = weights;
    const { first, head, depth, size } = tree;
    const arcs: number[] = [];
    for (let arc = first[tail]; arc < first[tail + 1]; arc++) if (this.flags[arc] & DOUBTED) arcs.push(arc);
    for (const arc of arcs) upward.weight[head[arc]] = downward.weight[head[arc]] = Infinity;
    for (let lower = tail - 1; lower > tail - size[tail]; lower--) {
      const link = findArc(first, head, lower, depth[tail]);
      this.work += 2 * LOOKUP_WORK;
      if (link === first[lower + 1] || head[link] !== depth[tail]) {
        // Nothing below a rank has an arc that passes it by, unless the rank has that arc too.
        lower -= size[lower] - 1;
      } else if (link - first[lower] < LOOKUP_WORK * arcs.length) this.offerRun(link, first[lower], link);
      else {
        for (const arc of arcs) {
          const onward = findArc(first, head, lower, head[arc]);
          if (head[onward] === head[arc]) this.offerRun(link, onward, onward + 1);
        }
        this.work += LOOKUP_WORK * arcs.length;
      }
    }
    offerEdges(weights, up, tail, upward, 0);
    offerEdges(weights, down, tail, downward, 0);
    for (const arc of arcs) {
      this.replace(up, arc, upward, UP_CHANGED);
      this.replace(down, arc, downward, DOWN_CHANGED);
    }
  }

  private offerRun(link: number, from: number, to: number): void {
    const { tree, up, down } = this.weights;
    offerArcs(tree.head, up.weight, from, to, down.weight[link], link, this.upward, 0);
    offerArcs(tree.head, down.weight, from, to, up.weight[link], link, this.downward, 0);
    this.work += 2 * (to - from);
  }

  private replace(way: Way, arc: number, offers: Offers, changed: number): void {
    const depth = this.weights.tree.head[arc];
    if (offers.weight[depth] !== way.weight[arc]) this.flags[arc] |= changed;
    if (offers.weight[depth] > way.weight[arc]) this.pruner.restart();
    way.weight[arc] = offers.weight[depth];
    way.via[arc] = offers.via[depth];
    way.gap[arc] = offers.gap[depth];
  }
}
