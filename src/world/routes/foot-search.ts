import { NodeHeap } from '../../kit/nav/node-heap.ts';
import { length } from '../../kit/sim/exact-math.ts';
import type { Solids } from '../ground/solids.ts';
import { strideTo } from '../ground/walk.ts';
import type { Place } from '../ground/walker.ts';

const SWIMMING_COST = 6;
const CLIMBING_COST = 1.6;
/** Places of one cell that are nearer in height than this are on the same floor. */
const SAME_FLOOR_M = 1.5;
const KEY_SPAN = 1 << 16;
export const AROUND = [-1, 0, 1].flatMap((east) =>
  [-1, 0, 1].flatMap((north) => (east || north ? [[east, north]] : [])),
);

export interface Quest {
  cellM: number;
  mostPlaces: number;
  mayScramble?: boolean;
  isGoal(at: Place): boolean;
  /** A guess of the metres left. Guessing high finds a fair way far sooner. */
  estimate(x: number, y: number): number;
}

interface Reached extends Place {
  column: number;
  row: number;
  cost: number;
  before?: Reached;
}

/**
 * Searches a lattice that grows from the start, over floors, stairs and bridges. A router would need every
 * stride tried in advance, which costs far more than the search, so each is tried only when its turn comes.
 */
export function searchOnFoot(solids: Solids, from: Place, quest: Quest): Place[] | undefined {
  const { ground } = solids;
  const { cellM } = quest;
  const reached: Reached[] = [];
  const floors = new Map<number, number[]>();
  const strides = new NodeHeap();
  const keyOf = (column: number, row: number) => column * KEY_SPAN + row;
  const isReached = (column: number, row: number, z: number) =>
    floors.get(keyOf(column, row))?.some((other) => Math.abs(other - z) < SAME_FLOOR_M + cellM);

  for (
    let place: Reached | undefined = { x: from.x, y: from.y, z: from.z, column: 0, row: 0, cost: 0 };
    place;
    place = next()
  ) {
    if (quest.isGoal(place)) return wayTo(place);
    if (reached.push(place) > quest.mostPlaces) return undefined;
    const { x, y, z, column, row, cost } = place;
    floors.set(keyOf(column, row), [...(floors.get(keyOf(column, row)) ?? []), z]);
    for (const [way, [east, north]] of AROUND.entries()) {
      if (isReached(column + east, row + north, z)) continue;
      const [toX, toY] = [x + east * cellM, y + north * cellM];
      const key = cost + (cellM * length(east, north)) / ground.paceAt(toX, toY) + quest.estimate(toX, toY);
      strides.push((reached.length - 1) * AROUND.length + way, key);
    }
  }
  return undefined;

  function next(): Reached | undefined {
    while (strides.size > 0) {
      const stride = strides.pop();
      const before = reached[Math.floor(stride / AROUND.length)];
      const [east, north] = AROUND[stride % AROUND.length];
      const [column, row] = [before.column + east, before.row + north];
      if (isReached(column, row, before.z)) continue;
      const [x, y] = [from.x + column * cellM, from.y + row * cellM];
      const z = strideTo(solids, before, x, y, true, quest.mayScramble);
      if (z === undefined || isReached(column, row, z)) continue;
      const perM = ground.waterAt(x, y) > z + 1 ? SWIMMING_COST : 1 / ground.paceAt(x, y);
      const cost =
        before.cost + cellM * length(east, north) * perM + CLIMBING_COST * Math.max(0, z - before.z);
      return { x, y, z, column, row, cost, before };
    }
    return undefined;
  }
}

function wayTo(last: Reached): Place[] {
  const way: Place[] = [];
  for (let at: Reached | undefined = last; at; at = at.before) way.push({ x: at.x, y: at.y, z: at.z });
  return way.reverse();
}
