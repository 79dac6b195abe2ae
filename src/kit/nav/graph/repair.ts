import { NodeHeap } from '../node-heap.ts';
import type { Graph } from './graph.ts';
import type { Pruner } from './pruner.ts';
import type { Shortlist } from './shortlist.ts';
import { findArc } from './tree.ts';
import {
  emptyOffers,
  offerArcs,
  offerEdges,
  weighAll,
  type Offers,
  type Way,
  type Weights,
} from './weights.ts';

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

  /** Returns the work done. */
  absorb(edges: Iterable<number>): number {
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
    this.pruner.pruneAll(weighAll(this.weights));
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
    const doubted: number[] = [];
    for (let arc = first[tail]; arc < first[tail + 1]; arc++) if (flags[arc] & DOUBTED) doubted.push(arc);
    if (doubted.length > 0) this.reweigh(tail, doubted);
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
    for (let link = from; link < first[tail + 1]; link++) {
      const middle = branch[head[link]];
      const before = back.weight[link];
      if (flags[link] & backChanged) {
        for (let arc = from, target = first[middle]; arc < link; arc++, target++) {
          while (head[target] !== head[arc]) target++;
          const sum = before + weight[arc];
          if (sum < weight[target] || (hasRises && via[target] === link)) {
            this.offer(way, middle, target, sum, link, link - arc);
          }
        }
        this.work += link - from;
      } else {
        // The higher rank has all these arcs and perhaps more, so each lies at least as far along its list.
        for (let i = 0, shift = first[middle] - from; i < count; i++) {
          const arc = changed[i];
          if (head[arc + shift] !== head[arc]) shift = findArc(first, head, middle, head[arc]) - arc;
          const sum = before + weight[arc];
          if (sum < weight[arc + shift] || (hasRises && via[arc + shift] === link)) {
            this.offer(way, middle, arc + shift, sum, link, link - arc);
          }
        }
        this.work += 2 * count + 2;
      }
      if (flags[link] & wayChanged) changed[count++] = link;
    }
    if (count > 0) list.cheapen(tail, changed, count);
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
