import type { Graph } from './graph.ts';
import type { Hierarchy } from './hierarchy.ts';
import { EDGE_WORK } from './search.ts';
import { Weighing, weighingWork } from './weights.ts';

const MOST_RISES = 1e6;

/**
 * The edits that the hierarchy has yet to absorb. It may lag behind a rise, as its costs are then still lower bounds,
 * but it is of no use while it lags behind a fall. When falls would take longer to absorb than a plain search takes,
 * they are absorbed a share at each query.
 */
export class Backlog {
  /** The edges whose rises wait, and the work that searches have spent on getting round each. */
  readonly risen = new Map<number, number>();
  /** Of a search with no guide, on average. */
  readonly searchWork: number;
  private readonly fallen = new Set<number>();
  private readonly wholeWork: number;
  /** A running average for one edge. */
  private fallWork: number;
  /** Edits are not being listed, as all arcs are to be weighed afresh. */
  private isOverrun = false;
  private weighing: Weighing | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly hierarchy: Hierarchy,
  ) {
    const { tree } = hierarchy.weights;
    this.searchWork = (EDGE_WORK * (graph.cost.length + graph.nodeCount)) / 2;
    this.wholeWork = weighingWork(tree);
    this.fallWork = (tree.height * tree.height) / 3;
  }

  note(edge: number): void {
    if (this.isOverrun) return;
    const { fallen, risen } = this;
    const cost = this.graph.cost[edge];
    const floor = this.hierarchy.weights.floor[edge];
    if (cost < floor) fallen.add(edge);
    else fallen.delete(edge);
    if (cost <= floor) risen.delete(edge);
    else if (!risen.has(edge)) risen.set(edge, 0);
    if (fallen.size * this.fallWork > 2 * this.wholeWork || risen.size > MOST_RISES) this.overrun();
  }

  overrun(): void {
    this.isOverrun = true;
    this.fallen.clear();
    this.risen.clear();
  }

  /** Does one query's share of the work. Returns whether the hierarchy can now be used. */
  catchUp(): boolean {
    const { fallen, searchWork } = this;
    if (this.isOverrun || this.weighing) return this.weighAfresh(searchWork);
    if (fallen.size === 0) return true;
    const canFinish = fallen.size * this.fallWork <= 2 * searchWork;
    const share = canFinish ? fallen.size : Math.ceil(searchWork / this.fallWork);
    const edges: number[] = [];
    for (const edge of fallen) if (edges.push(edge) === share) break;
    this.fallWork += (this.absorb(edges) / edges.length + 1 - this.fallWork) / 4;
    return fallen.size === 0;
  }

  /** Returns the work done. */
  absorb(edges: number[]): number {
    for (const edge of edges) if (!this.fallen.delete(edge)) this.risen.delete(edge);
    const work = this.hierarchy.repair.absorb(edges, this.wholeWork);
    if (work < Infinity) return work;
    this.overrun();
    this.weighAfresh(Infinity);
    return 2 * this.wholeWork;
  }

  private weighAfresh(work: number): boolean {
    const { weights, pruner } = this.hierarchy;
    if (!this.weighing) {
      weights.floor.set(this.graph.cost);
      this.isOverrun = false;
      this.weighing = new Weighing(weights);
      pruner.restart();
    }
    if (!this.weighing.advance(work)) return false;
    this.weighing = undefined;
    return !this.isOverrun && this.fallen.size === 0;
  }
}
