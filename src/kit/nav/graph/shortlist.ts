import type { Tree } from './tree.ts';
import type { Way } from './weights.ts';

/** For one way, the arcs of each rank that shortest paths need: usually a small share of them, packed together. */
export class Shortlist {
  head = new Uint16Array(1024);
  weight = new Float64Array(1024);
  /** A rank's list is `span[2 * rank]` up to `span[2 * rank + 1]`. Ranks with no list, a start of 0, use all their arcs. */
  readonly span: Int32Array;
  used = 1;
  private readonly roomTo: Int32Array;

  constructor(
    private readonly tree: Tree,
    readonly way: Way,
  ) {
    this.span = new Int32Array(2 * tree.parent.length);
    this.roomTo = new Int32Array(tree.parent.length);
  }

  clear(): void {
    if (this.used > 1) this.span.fill(0);
    this.used = 1;
  }

  /** Starts an empty list, which `add` fills before any other is started. */
  open(tail: number): void {
    this.reserve(this.tree.first[tail + 1] - this.tree.first[tail]);
    this.span[2 * tail] = this.span[2 * tail + 1] = this.roomTo[tail] = this.used;
  }

  add(tail: number, arc: number): void {
    this.head[this.used] = this.tree.head[arc];
    this.weight[this.used] = this.way.weight[arc];
    this.span[2 * tail + 1] = this.roomTo[tail] = ++this.used;
  }

  /** Takes in an arc that has become cheaper. Those left out stay needless, as the ways round them cost no more. */
  cheapen(tail: number, arc: number): void {
    const { span } = this;
    const from = span[2 * tail];
    if (from === 0) return;
    const to = span[2 * tail + 1];
    const depth = this.tree.head[arc];
    let at = from;
    while (at < to && this.head[at] !== depth) at++;
    if (at === this.roomTo[tail]) {
      const room = 2 * (to - from) + 2;
      this.reserve(room);
      this.head.copyWithin(this.used, from, to);
      this.weight.copyWithin(this.used, from, to);
      span[2 * tail] = this.used;
      at = span[2 * tail + 1] = this.used + to - from;
      this.roomTo[tail] = this.used += room;
    }
    if (at === span[2 * tail + 1]) span[2 * tail + 1]++;
    this.head[at] = depth;
    this.weight[at] = this.way.weight[arc];
  }

  private reserve(room: number): void {
    if (this.used + room <= this.head.length) return;
    const { head, weight } = this;
    this.head = new Uint16Array(Math.ceil(1.5 * (this.used + room)));
    this.weight = new Float64Array(this.head.length);
    this.head.set(head);
    this.weight.set(weight);
  }
}
