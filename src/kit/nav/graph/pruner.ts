import { Shortlist } from './shortlist.ts';
import type { Tree } from './tree.ts';
import type { Weights } from './weights.ts';

/** Ranks low in a large tree hold most of the arcs, but add little to a query. */
const LEAST_SUBTREE_SHARE = 1 / 8192;

/**
 * Makes the shortlists, from the root down. It can stop after any rank, as queries are right with any of the lists
 * missing, so after an edit the work is spread over many queries.
 */
export class Pruner {
  readonly up: Shortlist;
  readonly down: Shortlist;
  private readonly tree: Tree;
  private next = -1;
  private usedWhenDone = Infinity;
  /** True distances between the ranks of the present branch, by depth: from row to column, and from column to row. */
  private tables: [Float64Array, Float64Array] | undefined;
  private readonly best: Float64Array;

  constructor({ tree, up, down }: Weights) {
    this.tree = tree;
    this.up = new Shortlist(tree, up);
    this.down = new Shortlist(tree, down);
    this.best = new Float64Array(tree.height);
  }

  /** Needed after any arc has become dearer. */
  restart(): void {
    this.up.clear();
    this.down.clear();
    this.next = this.tree.parent.length - 1;
    this.usedWhenDone = Infinity;
  }

  /** `isEven` says that every arc weighs the same both ways, so that one way's lists serve for both. */
  pruneAll(isEven: boolean): void {
    this.restart();
    this.advance(Infinity, isEven);
  }

  advance(work: number, isEven = false): void {
    // Arcs that were cheapened have swollen the lists.
    if (this.up.used + this.down.used > 3 * this.usedWhenDone) this.restart();
    if (this.next < 0) return;
    const { size, height } = this.tree;
    const [outward, inward] = (this.tables ??= [
      new Float64Array(height * height),
      new Float64Array(height * height),
    ]);
    while (this.next >= 0 && work > 0) {
      const tail = this.next;
      const isSmall = size[tail] < LEAST_SUBTREE_SHARE * size.length;
      this.next -= isSmall ? size[tail] : 1;
      if (isSmall) work--;
      else if (isEven) this.prune(tail, this.up, outward, outward);
      else work -= this.prune(tail, this.up, outward, inward) + this.prune(tail, this.down, inward, outward);
    }
    if (isEven) this.down.copy(this.up);
    if (this.next >= 0) return;
    this.tables = undefined;
    this.usedWhenDone = this.up.used + this.down.used;
  }

  /** Keeps the cheapest arc that those kept so far cannot stand in for, until there is none. Returns the work done. */
  private prune(tail: number, list: Shortlist, table: Float64Array, mirror: Float64Array): number {
    const { first, head, depth, height } = this.tree;
    const { best } = this;
    const { weight } = list.way;
    const from = first[tail];
    const to = first[tail + 1];
    let keep = -1;
    let least = Infinity;
    for (let arc = from; arc < to; arc++) {
      best[arc - from] = Infinity;
      if (weight[arc] >= least) continue;
      least = weight[arc];
      keep = arc;
    }
    list.open(tail);
    let work = 4 * (to - from) + 1;
    while (keep >= 0) {
      list.add(tail, keep);
      const before = least;
      const row = head[keep] * height;
      keep = -1;
      least = Infinity;
      for (let arc = from; arc < to; arc++) {
        const round = before + table[row + head[arc]];
        if (round < best[arc - from]) best[arc - from] = round;
        if (weight[arc] < best[arc - from] && weight[arc] < least) {
          least = weight[arc];
          keep = arc;
        }
      }
      work += 2 * (to - from);
    }
    for (let arc = from; arc < to; arc++) {
      table[depth[tail] * height + head[arc]] = mirror[head[arc] * height + depth[tail]] = best[arc - from];
    }
    return work;
  }
}
