import type { Tree } from './tree.ts';
import type { Way } from './weights.ts';

/** For one way, the arcs of each rank that shortest paths need: usually a small share of them, packed together. */
export class Shortlist {
  head = new Uint16Array(1024);
  weight = new Float64Array(1024);
  /** A rank's list is `span[2 * rank]` up to `span[2 * rank + 1]`. Ranks with no list, a start of 0, use all their arcs. */
  readonly span: Int32Array;
  used = 1;
  /** Empty lists use no room, so `used` cannot tell. */
  private hasLists = false;
  private readonly roomTo: Int32Array;
  /** Scratch: where in one list each depth is. */
  private readonly placeOf: Int32Array;

  constructor(
    private readonly tree: Tree,
    readonly way: Way,
  ) {
    this.span = new Int32Array(2 * tree.parent.length);
    this.placeOf = new Int32Array(tree.height);
    this.roomTo = new Int32Array(tree.parent.length);
  }

  clear(): void {
    if (this.hasLists) this.span.fill(0);
    this.hasLists = false;
    this.used = 1;
  }

  copy({ head, weight, span, roomTo, used }: Shortlist): void {
    this.head = head.slice(0, used);
    this.weight = weight.slice(0, used);
    this.span.set(span);
    this.roomTo.set(roomTo);
    this.used = used;
    this.hasLists = true;
  }

  /** Starts an empty list, which `add` fills before any other is started. */
  open(tail: number): void {
    this.hasLists = true;
    this.reserve(this.tree.first[tail + 1] - this.tree.first[tail]);
    this.span[2 * tail] = this.span[2 * tail + 1] = this.roomTo[tail] = this.used;
  }

  add(tail: number, arc: number): void {
    this.head[this.used] = this.tree.head[arc];
    this.weight[this.used] = this.way.weight[arc];
    this.span[2 * tail + 1] = this.roomTo[tail] = ++this.used;
  }

  /** Takes in arcs that have become cheaper. Those left out stay needless, as the ways round them cost no more. */
  cheapen(tail: number, arcs: Int32Array, count: number): void {
    const { span, placeOf, tree } = this;
    let from = span[2 * tail];
    if (from === 0) return;
    let length = span[2 * tail + 1] - from;
    for (let i = 0; i < count; i++) placeOf[tree.head[arcs[i]]] = -1;
    for (let place = 0; place < length; place++) placeOf[this.head[from + place]] = place;
    const kept = length;
    for (let i = 0; i < count; i++)
      if (placeOf[tree.head[arcs[i]]] < 0) placeOf[tree.head[arcs[i]]] = length++;
    if (from + length > this.roomTo[tail]) {
      const room = Math.min(2 * length, tree.first[tail + 1] - tree.first[tail]);
      this.reserve(room);
      this.head.copyWithin(this.used, from, from + kept);
      this.weight.copyWithin(this.used, from, from + kept);
      from = span[2 * tail] = this.used;
      this.roomTo[tail] = this.used += room;
    }
    span[2 * tail + 1] = from + length;
    for (let i = 0; i < count; i++) {
      const depth = tree.head[arcs[i]];
      this.head[from + placeOf[depth]] = depth;
      this.weight[from + placeOf[depth]] = this.way.weight[arcs[i]];
    }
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
