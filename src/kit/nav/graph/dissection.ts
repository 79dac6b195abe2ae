import { FlowCutter, type WindingCut } from './flow-cut.ts';
import type { Neighbours, Places } from './graph.ts';
import { DIRECTIONS, SweepCutter, type Sweep } from './sweep-cut.ts';

/** A connected run of the order that has yet to be split. */
interface Piece {
  from: number;
  to: number;
  /** The caller's coordinates, while they are of use. */
  places: Places | undefined;
}

const CUT_OUT = 0x7fffffff;
const SMALLEST_TO_SPLIT = 4;
const SMALLEST_FOR_FLOW = 200;
const END_SHARE = 0.3;
/** Even halves need about log2(nodes) passes. Many more mean that the graph has no good cuts. */
const MOST_PASSES = 100;
const LEAST_HUB_DEGREE = 48;

/** Nested dissection: splits the graph by a small cut, ranks the cut last, and does the same with what is left. */
class Dissection {
  readonly order: Int32Array;
  private readonly pieces: Piece[] = [];
  private readonly seenIn: Int32Array;
  private readonly queue: Int32Array;
  private readonly hops: Int32Array;
  private readonly hopPlaces: Places;
  private readonly sweeper: SweepCutter;
  private readonly flow: FlowCutter;
  private search = 0;

  constructor(private readonly neighbours: Neighbours) {
    const count = neighbours.first.length - 1;
    this.order = new Int32Array(count).map((_, node) => node);
    this.seenIn = new Int32Array(count);
    this.queue = new Int32Array(count);
    this.hops = new Int32Array(count);
    this.hopPlaces = { x: new Float64Array(count), y: new Float64Array(count) };
    this.sweeper = new SweepCutter(neighbours, this.order);
    this.flow = new FlowCutter(neighbours, this.order, this.sweeper);
  }

  run(places: Places | undefined, largestCut: number): boolean {
    const { order, sweeper } = this;
    const { first, other } = this.neighbours;
    // A hub puts all nodes a few hops apart, which hides the cuts, so hubs are ranked last at once.
    const hubDegree = Math.max(LEAST_HUB_DEGREE, Math.sqrt(other.length), (8 * other.length) / order.length);
    this.split({ from: 0, to: order.length, places }, (node) => first[node + 1] - first[node] > hubDegree);
    let allowance = MOST_PASSES * order.length;
    for (let piece = this.pieces.pop(); piece; piece = this.pieces.pop()) {
      const { from, to } = piece;
      allowance -= to - from;
      const sweep = this.bestSweep(piece);
      // A tangle has small cuts too, but they only peel off a few nodes at a time.
      if (allowance < 0 || sweep.halvingSize > 3 * largestCut) return false;
      if (sweep.score === Infinity) continue;
      const winding = this.bestWinding(piece, sweep, largestCut);
      if ((winding ?? sweep).size > largestCut) return false;
      if (winding) {
        for (const node of winding.nodes) sweeper.level[node] = -1;
        this.split(piece, (node) => sweeper.level[node] < 0);
      } else {
        sweeper.setLevels(from, to, sweep.places, sweep.direction);
        this.split(piece, (node) => sweeper.level[node] <= sweep.level && sweeper.reach(node) > sweep.level);
      }
    }
    return true;
  }

  /** Large cuts near the root cost the most later, so they get the most tries. */
  private bestWinding({ from, to }: Piece, sweep: Sweep, largestCut: number): WindingCut | undefined {
    if (to - from < SMALLEST_FOR_FLOW || sweep.size <= 1) return undefined;
    const isCostly = sweep.size * sweep.size > 2 * Math.sqrt(this.order.length);
    let best: WindingCut | undefined;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (!isCostly && direction !== sweep.direction) continue;
      this.sweeper.setLevels(from, to, sweep.places, direction);
      best = this.flow.cut(from, to, END_SHARE, best ?? sweep, largestCut) ?? best;
    }
    return best;
  }

  private bestSweep(piece: Piece): Sweep {
    const { from, to, places } = piece;
    const byPlace = places && this.sweeper.best(from, to, places);
    // A square grid's best cut scores about 4 / n^1.5. One far worse says that the coordinates may mislead.
    if (byPlace && byPlace.score * (to - from) * Math.sqrt(to - from) < 12) return byPlace;
    this.placeByHops(from, to);
    const byHops = this.sweeper.best(from, to, this.hopPlaces);
    if (byPlace && byPlace.score <= byHops.score) return byPlace;
    if (byPlace && byPlace.score > 2 * byHops.score) piece.places = undefined;
    return byHops;
  }

  /** Makes up coordinates from the hops to two pairs of far-apart nodes. */
  private placeByHops(from: number, to: number): void {
    const { order, hops, queue } = this;
    const { x, y } = this.hopPlaces;
    const farthestFrom = (node: number) => {
      this.search++;
      return queue[this.flood(node, from) - 1];
    };
    // A piece is listed in the order of a flood, so its last node lies on its rim.
    const opposite = farthestFrom(order[to - 1]);
    for (let i = from; i < to; i++) x[order[i]] = hops[order[i]];
    farthestFrom(opposite);
    let aside = opposite;
    for (let i = from, most = 0; i < to; i++) {
      const node = order[i];
      const away = Math.min(x[node], hops[node]);
      if (away > most) aside = node;
      most = Math.max(most, away);
      x[node] -= hops[node];
    }
    const across = farthestFrom(aside);
    for (let i = from; i < to; i++) y[order[i]] = hops[order[i]];
    farthestFrom(across);
    for (let i = from; i < to; i++) y[order[i]] -= hops[order[i]];
  }

  /** Lists what `start` is joined to in the queue, from `from` on. Returns the end of the list. */
  private flood(start: number, from: number): number {
    const { seenIn, queue, hops, search } = this;
    const { first, other } = this.neighbours;
    let end = from;
    queue[end++] = start;
    seenIn[start] = search;
    hops[start] = 0;
    for (let i = from; i < end; i++) {
      const node = queue[i];
      for (let at = first[node], last = first[node + 1]; at < last; at++) {
        const next = other[at];
        if (seenIn[next] >= search) continue;
        seenIn[next] = search;
        hops[next] = hops[node] + 1;
        queue[end++] = next;
      }
    }
    return end;
  }

  private split({ from, to, places }: Piece, isCut: (node: number) => boolean): void {
    const { order, seenIn, queue } = this;
    let cutFrom = to;
    for (let i = from; i < to; i++) if (isCut(order[i])) queue[--cutFrom] = order[i];
    for (let i = cutFrom; i < to; i++) {
      seenIn[queue[i]] = CUT_OUT;
      this.sweeper.level[queue[i]] = -1;
    }
    this.search++;
    for (let i = from, start = from; start < cutFrom; i++) {
      if (seenIn[order[i]] >= this.search) continue;
      const end = this.flood(order[i], start);
      if (end - start >= SMALLEST_TO_SPLIT) this.pieces.push({ from: start, to: end, places });
      start = end;
    }
    for (let i = from; i < to; i++) order[i] = queue[i];
  }
}

/** The nodes, least important first; or undefined if the graph has no cuts as small as `largestCut`. */
export function dissect(
  neighbours: Neighbours,
  places: Places | undefined,
  largestCut: number,
): Int32Array | undefined {
  const dissection = new Dissection(neighbours);
  return dissection.run(places, largestCut) ? dissection.order : undefined;
}
