/** Finds the cheapest line for a road: in long strides to choose a corridor, then cell by cell within it. */
import { length } from '../../../kit/sim/exact-math.ts';
import { makeNoise } from '../noise.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { RoadClass } from './classes.ts';
import { listMoves, Search, type Move } from './search.ts';

export const BY_WAY = 1;
export const ON_WAY = 2;
/** What a metre of an existing way costs, against a metre of new road on level ground. */
const REUSE_COST = 0.7;
const BESIDE_WAY_TOLL = 3;
const STRIDE_CELLS = 4;
/** How far a road may leave its scouted line: on the level, and further for each unit of steepness. */
const CORRIDOR_M = 90;
const STEEP_CORRIDOR_M = 500;

export class Router {
  /** The heights, which on a way are its own. */
  readonly surface: Float32Array;
  /** What a metre of road costs in each cell, gradient apart. */
  readonly toll: Float32Array;
  /** `BY_WAY` or `ON_WAY`. */
  readonly ways: Uint8Array;
  /** The number of the last route whose corridor held each cell. */
  private readonly corridor: Int32Array;
  private routes = 0;
  private readonly search: Search;
  private readonly moves: Record<'along' | 'fine' | 'strides', Move[]>;

  constructor(private readonly terrain: Terrain) {
    const { plan, mainland, slope, toSea, toStream, salt, beach } = terrain;
    // Stands for the owners and old boundaries that keep real roads from running straight.
    const whim = makeNoise(terrain.seed, 'road whim', 420);
    this.toll = new Float32Array(plan.values.length).fill(Infinity);
    for (const cell of terrain.ashore) {
      if (!mainland[cell]) continue;
      const steep = slope.values[cell];
      const soft = salt.values[cell] > 0 || beach.values[cell] > 0 ? 4 : 0;
      const damp = (toSea.values[cell] < 35 ? 5 : 0) + (toStream.values[cell] < 25 ? 2.5 : 0);
      const rough = 3 * steep * steep + (steep > 0.7 ? 20 : 0);
      this.toll[cell] = 1.2 + 0.45 * whim(plan.x(cell), plan.y(cell)) + rough + soft + damp;
    }
    this.surface = plan.values.slice();
    this.ways = new Uint8Array(this.toll.length);
    this.corridor = new Int32Array(this.toll.length);
    this.search = new Search(plan);
    // With fewer than 32 directions, a road could not climb a steep side at a gentle angle.
    this.moves = {
      along: listMoves(plan, 1),
      fine: listMoves(plan, 3),
      strides: listMoves(plan, 2, STRIDE_CELLS),
    };
  }

  /** The cells from `start` to `goal`, or with no goal to the nearest way. Empty if it costs over `mostM`. */
  route(road: RoadClass, start: number, goal?: number, mostM = Infinity): number[] {
    const { plan, steepness } = this.terrain;
    const { ways, corridor } = this;
    const query = { start, goal, perMetre: 1.1, mostCost: mostM };
    const isNear = (cell: number, to: number) =>
      length(plan.x(cell) - plan.x(to), plan.y(cell) - plan.y(to)) < CORRIDOR_M - plan.cellM;
    const scouted = this.search.run({
      ...query,
      moves: this.moves.strides,
      isEnd: (cell) => (goal === undefined ? ways[cell] > 0 : isNear(cell, goal)),
      price: (cell, move) => this.priceStride(road, cell, move),
    });
    if (scouted.length === 0) return [];
    const route = ++this.routes;
    for (const cell of scouted) {
      const reach = CORRIDOR_M + STEEP_CORRIDOR_M * steepness.values[cell];
      plan.eachNear(plan.x(cell), plan.y(cell), reach, (near) => (corridor[near] = route));
    }
    return this.search.run({
      ...query,
      moves: this.moves.fine,
      isEnd: (cell) => (goal === undefined ? ways[cell] === ON_WAY : cell === goal),
      price: (cell, move, before, worth) =>
        corridor[cell + move.step] === route && REUSE_COST * move.metres < worth
          ? this.price(road, cell, move, before)
          : Infinity,
    });
  }

  /** Whether existing ways join two cells within a distance. */
  joins(start: number, goal: number, withinM: number): boolean {
    const route = this.search.run({
      start,
      goal,
      perMetre: 1,
      mostCost: withinM,
      moves: this.moves.along,
      isEnd: (cell) => cell === goal,
      price: (cell, move) => (this.follows(cell, move) ? move.metres : Infinity),
    });
    return route.length > 0;
  }

  private follows(cell: number, { step, metres }: Move): boolean {
    const { ways, surface } = this;
    if (ways[cell] !== ON_WAY || ways[cell + step] !== ON_WAY || metres > 25) return false;
    return Math.abs(surface[cell + step] - surface[cell]) < 0.4 * metres;
  }

  private priceStride(road: RoadClass, cell: number, { step, metres, over }: Move): number {
    const { toll, ways, surface } = this;
    let tolls = toll[cell + step];
    let beside = ways[cell + step] ? 1 : 0;
    for (const passed of over) {
      tolls += toll[cell + passed];
      if (ways[cell + passed]) beside++;
    }
    const climb = climbing(road, surface[cell + step] - surface[cell], metres);
    if (beside >= over.length && tolls < Infinity) return metres * (REUSE_COST + climb / 10);
    return metres * (tolls / (over.length + 1) + climb);
  }

  private price(road: RoadClass, cell: number, move: Move, before: Move | undefined): number {
    if (this.follows(cell, move)) return REUSE_COST * move.metres;
    const { surface, toll, ways } = this;
    const toStream = this.terrain.toStream.values;
    const next = cell + move.step;
    const middle = (surface[cell] + surface[next]) / 2;
    const leavesWay = ways[cell] === ON_WAY;
    let worst = toll[next];
    let bridge = toStream[next] === 0 || (leavesWay && toStream[cell] < 25);
    let earthwork = 0;
    for (const step of move.over) {
      // Ways meet only at junctions, so none may be jumped.
      if (ways[cell + step] === ON_WAY && !leavesWay && ways[next] !== ON_WAY) return Infinity;
      worst = Math.max(worst, toll[cell + step]);
      bridge ||= toStream[cell + step] === 0;
      earthwork += surface[cell + step] - middle;
    }
    const climb = climbing(road, surface[next] - surface[cell], move.metres);
    const bend = before && !leavesWay ? 1 - before.east * move.east - before.north * move.north : 0;
    const extras = road.bendM * bend + (bridge ? road.bridgeM : 0) + 2 * Math.abs(earthwork);
    return move.metres * (worst + climb + (ways[next] ? BESIDE_WAY_TOLL : 0)) + extras;
  }
}

/** What a gradient adds to the cost of each metre. */
function climbing({ easy }: RoadClass, rise: number, metres: number): number {
  const strain = Math.abs(rise) / (metres * easy);
  const excess = Math.max(0, strain - 1);
  return 0.7 * strain * strain + 14 * excess * (1 + excess);
}
