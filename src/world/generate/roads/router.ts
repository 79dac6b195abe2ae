/** Finds the cheapest line for a road over the planning grid. */
import { length } from '../../../kit/sim/exact-math.ts';
import { CellQueue } from '../cell-queue.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { RoadClass } from './classes.ts';

export const BY_WAY = 1;
export const ON_WAY = 2;
/** What a metre of an existing way costs, against a metre of new road on level ground. */
const REUSE_COST = 0.8;
const BESIDE_WAY_TOLL = 3;
/** Overstating what remains gives up the very best route for a far smaller search. */
const HASTE = 1.5;

interface Move {
  step: number;
  metres: number;
  east: number;
  north: number;
  /** The cells that it passes over on the way. */
  over: number[];
}

export class Router {
  /** The heights, which on a way are its own. */
  readonly surface: Float32Array;
  /** What a metre of road costs in each cell, gradient apart. */
  readonly toll: Float32Array;
  /** `BY_WAY` or `ON_WAY`. */
  readonly ways: Uint8Array;
  private readonly moves: Move[];
  private readonly cost: Float32Array;
  private readonly arrivedBy: Int8Array;
  /** Twice the number of the last search that reached a cell, and one more if it settled it. */
  private readonly seen: Int32Array;
  private searches = 0;

  constructor(private readonly terrain: Terrain) {
    const { plan, mainland, slope, toSea, toStream, salt, beach } = terrain;
    // Stands for the owners and old boundaries that keep real roads from running straight.
    const whim = makeNoise(terrain.seed, 'road whim', 380, 2);
    this.toll = new Grid(plan.sizeM, plan.cellM, (x, y, cell) => {
      if (!mainland[cell]) return Infinity;
      const steep = slope.values[cell];
      const soft = salt.values[cell] > 0 || beach.values[cell] > 0 ? 4 : 0;
      const damp = (toSea.values[cell] < 35 ? 5 : 0) + (toStream.values[cell] < 25 ? 2.5 : 0);
      return 1 + 0.35 * whim(x, y) + 3 * steep * steep + (steep > 0.7 ? 20 : 0) + soft + damp;
    }).values;
    this.surface = plan.values.slice();
    this.ways = new Uint8Array(this.toll.length);
    this.cost = new Float32Array(this.toll.length);
    this.arrivedBy = new Int8Array(this.toll.length);
    this.seen = new Int32Array(this.toll.length);
    this.moves = listMoves(plan);
  }

  /** The cells from `start` to `goal`, or with no goal to the nearest way. Empty if it costs over `mostM`. */
  route(road: RoadClass, start: number, goal?: number, mostM = Infinity): number[] {
    return this.search(start, goal, mostM, (cell, move, before) => this.price(road, cell, move, before));
  }

  /** Whether existing ways join two cells within a distance. */
  joins(start: number, goal: number, withinM: number): boolean {
    const alongWays = (cell: number, move: Move) => (this.follows(cell, move) ? move.metres : Infinity);
    return this.search(start, goal, withinM, alongWays, 1).length > 0;
  }

  private follows(cell: number, { step, metres }: Move): boolean {
    const { ways, surface } = this;
    if (ways[cell] !== ON_WAY || ways[cell + step] !== ON_WAY || metres > 25) return false;
    return Math.abs(surface[cell + step] - surface[cell]) < 0.4 * metres;
  }

  private price(road: RoadClass, cell: number, move: Move, before: Move | undefined): number {
    if (this.follows(cell, move)) return REUSE_COST * move.metres;
    const { surface, toll, ways } = this;
    const toStream = this.terrain.toStream.values;
    const next = cell + move.step;
    const middle = (surface[cell] + surface[next]) / 2;
    let worst = toll[next];
    let bridge = toStream[next] === 0 || (ways[cell] === ON_WAY && toStream[cell] < 25);
    let earthwork = 0;
    for (const step of move.over) {
      // Ways meet only at junctions, so none may be jumped.
      if (ways[cell + step] === ON_WAY && ways[cell] !== ON_WAY && ways[next] !== ON_WAY) return Infinity;
      worst = Math.max(worst, toll[cell + step]);
      bridge ||= toStream[cell + step] === 0;
      earthwork += surface[cell + step] - middle;
    }
    const strain = Math.abs(surface[next] - surface[cell]) / move.metres / road.easy;
    const excess = Math.max(0, strain - 1);
    const perMetre =
      worst + (ways[next] ? BESIDE_WAY_TOLL : 0) + 0.7 * strain * strain + 14 * excess * (1 + excess);
    const bend =
      before && ways[cell] !== ON_WAY ? 1 - before.east * move.east - before.north * move.north : 0;
    return move.metres * perMetre + road.bendM * bend + (bridge ? road.bridgeM : 0) + 2 * Math.abs(earthwork);
  }

  private search(
    start: number,
    goal: number | undefined,
    mostM: number,
    price: (cell: number, move: Move, before: Move | undefined) => number,
    haste = HASTE,
  ): number[] {
    const { cost, arrivedBy, seen, moves, toll } = this;
    const { plan } = this.terrain;
    const reached = 2 * ++this.searches;
    const queue = new CellQueue();
    const [goalX, goalY] = [plan.x(goal ?? 0), plan.y(goal ?? 0)];
    cost[start] = 0;
    arrivedBy[start] = -1;
    queue.push(start, 0);
    while (queue.size > 0) {
      const cell = queue.pop();
      if (seen[cell] > reached) continue;
      seen[cell] = reached + 1;
      if (goal === undefined ? this.ways[cell] === ON_WAY : cell === goal) return this.trace(cell);
      const before = cell === start ? undefined : moves[arrivedBy[cell]];
      for (let way = 0; way < moves.length; way++) {
        const next = cell + moves[way].step;
        if (seen[next] > reached || !(toll[next] < Infinity)) continue;
        const total = cost[cell] + price(cell, moves[way], before);
        if (total >= mostM || (seen[next] === reached && total >= cost[next])) continue;
        seen[next] = reached;
        cost[next] = total;
        arrivedBy[next] = way;
        const remains = goal === undefined ? 0 : haste * length(plan.x(next) - goalX, plan.y(next) - goalY);
        queue.push(next, total + remains);
      }
    }
    return [];
  }

  private trace(end: number): number[] {
    const cells = [end];
    for (let cell = end; this.arrivedBy[cell] >= 0;)
      cells.push((cell -= this.moves[this.arrivedBy[cell]].step));
    return cells.reverse();
  }
}

/** 32 directions: with fewer, a road could not climb a steep side at a gentle angle. */
function listMoves({ side, cellM }: Grid): Move[] {
  const moves: Move[] = [];
  for (let rows = -3; rows <= 3; rows++) {
    for (let columns = -3; columns <= 3; columns++) {
      if ([2, 3].some((factor) => rows % factor === 0 && columns % factor === 0)) continue;
      const step = rows * side + columns;
      const cells = length(rows, columns);
      const over = new Set<number>();
      for (const share of [0.2, 0.4, 0.6, 0.8])
        over.add(Math.round(share * rows) * side + Math.round(share * columns));
      const between = [...over].filter((passed) => passed !== 0 && passed !== step);
      moves.push({ step, metres: cells * cellM, east: columns / cells, north: rows / cells, over: between });
    }
  }
  return moves;
}
