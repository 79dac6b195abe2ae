/** A* over a grid, with moves in many directions. */
import { length } from '../../../kit/sim/exact-math.ts';
import { NodeHeap } from '../../../kit/nav/node-heap.ts';
import type { Grid } from '../grid.ts';

export interface Move {
  step: number;
  metres: number;
  /** One metre along it. */
  east: number;
  north: number;
  /** The cells that it passes over on the way. */
  over: number[];
}

export interface Query {
  start: number;
  /** With a goal, each metre still to go is reckoned to cost `perMetre`. */
  goal?: number;
  perMetre: number;
  mostCost: number;
  moves: Move[];
  isEnd(cell: number): boolean;
  /** Infinity for a move that is barred, or sure to cost more than `worth`. */
  price(cell: number, move: Move, before: Move | undefined, worth: number): number;
}

export class Search {
  private readonly cost: Float32Array;
  private readonly arrivedBy: Int8Array;
  /** Twice the number of the last search that reached a cell, and one more if it settled it. */
  private readonly seen: Int32Array;
  private searches = 0;

  constructor(private readonly grid: Grid) {
    this.cost = new Float32Array(grid.values.length);
    this.arrivedBy = new Int8Array(grid.values.length);
    this.seen = new Int32Array(grid.values.length);
  }

  /** The cells from the start to the cheapest end, or none. */
  run(query: Query): number[] {
    const { start, goal = start, mostCost, moves } = query;
    const { cost, arrivedBy, seen, grid } = this;
    const perMetre = query.goal === undefined ? 0 : query.perMetre;
    const reached = 2 * ++this.searches;
    const queue = new NodeHeap();
    cost[start] = 0;
    queue.push(start, 0);
    while (queue.size > 0) {
      const cell = queue.pop();
      if (seen[cell] > reached) continue;
      seen[cell] = reached + 1;
      if (query.isEnd(cell)) return this.trace(start, cell, moves);
      const before = cell === start ? undefined : moves[arrivedBy[cell]];
      const east = grid.x(cell) - grid.x(goal);
      const north = grid.y(cell) - grid.y(goal);
      for (let way = 0; way < moves.length; way++) {
        const move = moves[way];
        const next = cell + move.step;
        if (next < 0 || next >= seen.length || seen[next] > reached) continue;
        const toBeat = seen[next] === reached ? cost[next] : mostCost;
        const total = cost[cell] + query.price(cell, move, before, toBeat - cost[cell]);
        if (total >= toBeat) continue;
        const hope =
          total + perMetre * length(east + move.east * move.metres, north + move.north * move.metres);
        if (hope >= mostCost) continue;
        seen[next] = reached;
        cost[next] = total;
        arrivedBy[next] = way;
        queue.push(next, hope);
      }
    }
    return [];
  }

  private trace(start: number, end: number, moves: Move[]): number[] {
    const cells = [end];
    for (let cell = end; cell !== start;) cells.push((cell -= moves[this.arrivedBy[cell]].step));
    return cells.reverse();
  }
}

/** A move in each direction that ends within `reach` (1 to 3) strides along both axes. */
export function listMoves({ side, cellM }: Grid, reach: number, stride = 1): Move[] {
  const moves: Move[] = [];
  for (let up = -reach; up <= reach; up++) {
    for (let across = -reach; across <= reach; across++) {
      if ([2, 3].some((factor) => up % factor === 0 && across % factor === 0)) continue;
      const [rows, columns] = [up * stride, across * stride];
      const step = rows * side + columns;
      const cells = length(rows, columns);
      const passed = [0.2, 0.4, 0.6, 0.8].map(
        (share) => Math.round(share * rows) * side + Math.round(share * columns),
      );
      const over = [...new Set(passed)].filter((other) => other !== 0 && other !== step);
      moves.push({ step, metres: cells * cellM, east: columns / cells, north: rows / cells, over });
    }
  }
  return moves;
}
