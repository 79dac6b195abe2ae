/**
 * Evens the counts by successive shortest paths. A group with too many passes a point to a neighbour, which
 * passes one on, up to a group with too few. The cheapest chain is found by Dijkstra's search over the
 * borders' slack, and the groups that it reached lose just enough weight for those points to cross. So every
 * point stays in its own cell, and no other balanced grouping is nearer to these sites.
 */
import { NodeHeap } from '../nav/node-heap.ts';
import type { Border, Group } from './group.ts';
import type { Grouping } from './grouping.ts';

const NONE = -1;

export class Balancer {
  /**
   * One more node follows the groups. A chain through it has one group keep a point as its extra, and another
   * give its extra up. Groups with an extra weigh no more than it does, and the rest no less.
   */
  private readonly exchange: number;
  private exchangeWeight: number;
  private readonly hasExtras: boolean;
  private readonly distances: Float64Array;
  private readonly cameFrom: Int32Array;
  private readonly crossed: (Border | undefined)[];
  private readonly isSettled: Uint8Array;
  private readonly reached: number[] = [];
  private readonly widened: Group[] = [];
  /** Holds nodes, and `~index` for the moment when a group must look beyond the borders that it knows. */
  private readonly heap = new NodeHeap();
  /** The nearest group with too few that has been seen, and its distance. */
  private end = NONE;
  private limit = Infinity;

  constructor(private readonly grouping: Grouping) {
    const nodes = (this.exchange = grouping.groups.length) + 1;
    const { groups, xs } = grouping;
    const lightest = groups.toSorted(
      (a, b) => a.weight - b.weight || grouping.surplus(b) - grouping.surplus(a),
    );
    const extras = xs.length % groups.length;
    for (const group of lightest.slice(0, extras)) group.hasExtra = true;
    this.hasExtras = extras > 0;
    this.exchangeWeight = lightest[extras].weight;
    this.distances = new Float64Array(nodes).fill(Infinity);
    this.cameFrom = new Int32Array(nodes);
    this.crossed = Array.from({ length: nodes }, () => undefined);
    this.isSettled = new Uint8Array(nodes);
  }

  balance(): void {
    const { grouping } = this;
    grouping.obeyCells();
    for (const group of grouping.groups) {
      while (grouping.surplus(group) > 0) {
        this.findChain(group);
        this.lowerWeights();
        do this.passAlong();
        while (grouping.surplus(group) > 0 && this.canRepeat());
      }
    }
  }

  private findChain(source: Group): void {
    const { heap, distances, isSettled, exchange } = this;
    const { groups } = this.grouping;
    heap.size = 0;
    this.limit = Infinity;
    this.offer(source.index, 0, NONE);
    while (heap.size > 0) {
      const node = heap.pop();
      const distance = node < 0 ? this.horizonOf(groups[~node]) : distances[node];
      if (distance >= this.limit) return;
      if (node < 0) {
        const group = groups[~node];
        this.widened.push(group);
        this.offerBorders(group, Math.max(Number.MIN_VALUE, 2 * (group.weight - group.safeWeight)));
        continue;
      }
      if (isSettled[node]) continue;
      isSettled[node] = 1;
      if (node === exchange) {
        for (const { hasExtra, index, weight } of groups) {
          if (hasExtra) this.offer(index, distance + Math.max(0, this.exchangeWeight - weight), node);
        }
        continue;
      }
      const group = groups[node];
      if (this.hasExtras && !group.hasExtra) {
        this.offer(exchange, distance + Math.max(0, group.weight - this.exchangeWeight), node);
      }
      this.offerBorders(group, 0);
    }
  }

  private offerBorders(group: Group, loss: number): void {
    const distance = this.distances[group.index];
    for (const border of this.grouping.bordersOf(group, loss)) {
      if (this.limit <= distance) return;
      if (this.distances[border.to.index] <= distance) continue;
      this.offer(border.to.index, distance + Math.max(0, border.slack()), group.index, border);
    }
    if (this.horizonOf(group) < this.limit) this.heap.push(~group.index, this.horizonOf(group));
  }

  /** The least distance at which a chain could leave a group by a border that it does not know. */
  private horizonOf(group: Group): number {
    return this.distances[group.index] + Math.max(0, group.weight - group.safeWeight);
  }

  private offer(node: number, distance: number, from: number, border?: Border): void {
    const { distances, grouping } = this;
    if (distance >= distances[node] || distance >= this.limit) return;
    if (distances[node] === Infinity) this.reached.push(node);
    distances[node] = distance;
    this.cameFrom[node] = from;
    this.crossed[node] = border;
    this.heap.push(node, distance);
    if (node === this.exchange || grouping.surplus(grouping.groups[node]) >= 0) return;
    this.end = node;
    this.limit = distance;
  }

  /** From the far end, so that each border gives up the member that the search saw there. */
  private passAlong(): void {
    const { grouping, cameFrom, exchange } = this;
    const { groups } = grouping;
    for (let node = this.end; cameFrom[node] !== NONE; node = cameFrom[node]) {
      if (node === exchange) groups[cameFrom[node]].hasExtra = true;
      else if (cameFrom[node] === exchange) groups[node].hasExtra = false;
      else grouping.move(this.crossed[node]!.first(), groups[node]);
    }
  }

  /** Whether the chain has work left, and points on every border of it, as happens when points repeat. */
  private canRepeat(): boolean {
    const { grouping, cameFrom, crossed } = this;
    let node = this.end;
    if (grouping.surplus(grouping.groups[node]) >= 0) return false;
    for (; cameFrom[node] !== NONE; node = cameFrom[node]) if (!crossed[node]?.isTouched()) return false;
    return true;
  }

  private lowerWeights(): void {
    const { grouping, distances, exchange, isSettled } = this;
    const { groups } = grouping;
    const total = this.limit;
    for (const node of this.reached) {
      const loss = isSettled[node] ? total - distances[node] : 0;
      if (node === exchange) this.exchangeWeight -= loss;
      else groups[node].weight -= loss;
      distances[node] = Infinity;
      isSettled[node] = 0;
    }
    // Far borders, once crossed or passed over, would only slow the searches to come.
    for (const group of this.widened) group.outgrown = true;
    if (this.widened.length > groups.length / 4) grouping.tree.fit();
    this.reached.length = this.widened.length = 0;
  }
}
