import type { Neighbours, Places } from './graph.ts';

/** A set of nodes whose removal splits a piece of the graph. */
export interface Cut {
  size: number;
  /** Lower is better: few nodes, and even halves. */
  score: number;
}

/** A cut straight across a piece, just past one level. */
export interface Sweep extends Cut {
  places: Places;
  direction: number;
  level: number;
  /** The size of the cut that halves the piece, in the same direction. */
  halvingSize: number;
}

const MOST_LEVELS = 2048;
export const DIRECTIONS = 4;
const EAST = [1, 0, 1, 1];
const NORTH = [0, 1, 1, -1];

export function scoreOf(size: number, before: number, total: number): number {
  const after = total - before - size;
  return before > 0 && after > 0 ? size / (before * after) : Infinity;
}

/** Finds the best straight cut, of those at every level in four directions. */
export class SweepCutter {
  /** How far along the direction each node is. It is -1 for nodes that have been cut out. */
  readonly level: Int16Array;
  private readonly nodesAt = new Int32Array(MOST_LEVELS + 1);
  private readonly sizeChange = new Int32Array(MOST_LEVELS + 1);

  constructor(
    private readonly neighbours: Neighbours,
    private readonly order: Int32Array,
  ) {
    this.level = new Int16Array(order.length);
  }

  /** The piece is `order[from]` up to `order[to]`. */
  best(from: number, to: number, places: Places): Sweep {
    let best = this.sweep(from, to, places, 0);
    for (let direction = 1; direction < DIRECTIONS; direction++) {
      const sweep = this.sweep(from, to, places, direction);
      if (sweep.score < best.score) best = sweep;
    }
    return best;
  }

  /** Returns the top level. */
  setLevels(from: number, to: number, { x, y }: Places, direction: number): number {
    const { order, level } = this;
    const east = EAST[direction];
    const north = NORTH[direction];
    let least = Infinity;
    let most = -Infinity;
    for (let i = from; i < to; i++) {
      const along = east * x[order[i]] + north * y[order[i]];
      if (along < least) least = along;
      if (along > most) most = along;
    }
    const top = Math.min(MOST_LEVELS - 1, to - from);
    const scale = top / (most - least);
    // A piece with no extent gives NaN, which is stored as level 0.
    for (let i = from; i < to; i++)
      level[order[i]] = (east * x[order[i]] + north * y[order[i]] - least) * scale;
    return top;
  }

  /** The levels by which each end of a piece holds a share of its nodes. */
  ends(from: number, to: number, share: number): [low: number, high: number] {
    const { order, level, nodesAt } = this;
    nodesAt.fill(0);
    for (let i = from; i < to; i++) nodesAt[level[order[i]]]++;
    let [low, high] = [0, MOST_LEVELS];
    for (let held = nodesAt[low]; held < share * (to - from);) held += nodesAt[++low];
    for (let held = 0; held < share * (to - from);) held += nodesAt[--high];
    return [low, high];
  }

  /** The highest level of a node and its neighbours. */
  reach(node: number): number {
    const { level } = this;
    const { first, other } = this.neighbours;
    let reach = level[node];
    for (let at = first[node], end = first[node + 1]; at < end; at++) {
      const gain = level[other[at]] - reach;
      reach += gain & ~(gain >> 31);
    }
    return reach;
  }

  private sweep(from: number, to: number, places: Places, direction: number): Sweep {
    const { order, level, nodesAt, sizeChange } = this;
    const top = this.setLevels(from, to, places, direction);
    for (let at = 0; at <= top; at++) nodesAt[at] = sizeChange[at] = 0;
    for (let i = from; i < to; i++) {
      const node = order[i];
      nodesAt[level[node]]++;
      sizeChange[level[node]]++;
      sizeChange[this.reach(node)]--;
    }
    const total = to - from;
    const best = { size: total, score: Infinity, places, direction, level: 0, halvingSize: 0 };
    for (let at = 0, passed = 0, size = 0; at < top; at++) {
      passed += nodesAt[at];
      size += sizeChange[at];
      if (2 * (passed - nodesAt[at]) < total) best.halvingSize = size;
      const score = scoreOf(size, passed - size, total);
      if (score >= best.score) continue;
      best.score = score;
      best.size = size;
      best.level = at;
    }
    return best;
  }
}
