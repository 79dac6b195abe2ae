import { cos, sin } from '../../sim/exact-math.ts';
import type { FormationMember, FormationSlot } from './options.ts';

/** In spacings, between the slots that are made up for members who have none. */
const SPARE_GAP = 1.5;
const SPARE_RANK = 6;
/** With slots to spare, this much weight on their distance from the centre leaves the outermost empty. */
const CLOSING_UP = 200;

/**
 * A slot for each member. The sum of the squares of their walks is least, which keeps neighbours side by side:
 * two who would cross are better off with each other's slots.
 */
export function assignSlots(
  members: readonly FormationMember[],
  given: readonly FormationSlot[],
  pose: { x: number; y: number; heading: number },
  spacing: number,
): FormationSlot[] {
  const slots = [...given, ...spareSlots(given, members.length - given.length, spacing)];
  const [east, north] = [sin(pose.heading), cos(pose.heading)];
  const walks = members.map(({ x, y }) =>
    slots.map(({ right, ahead }) => {
      const offX = pose.x + right * north + ahead * east - x;
      const offY = pose.y - right * east + ahead * north - y;
      return offX * offX + offY * offY + CLOSING_UP * (right * right + ahead * ahead);
    }),
  );
  const misfit = walks.reduce((sum, row) => sum + Math.max(...row), 1);
  const costs = walks.map((row, member) =>
    row.map((walk, slot) => {
      const { kind } = slots[slot];
      return walk + misfit * (kind === members[member].kind ? 0 : kind === undefined ? 1 : 3);
    }),
  );
  return cheapestPairing(costs).map((slot) => slots[slot]);
}

function spareSlots(given: readonly FormationSlot[], count: number, spacing: number): FormationSlot[] {
  const gap = SPARE_GAP * spacing;
  const rear = given.length > 0 ? Math.min(...given.map(({ ahead }) => ahead)) - gap : 0;
  return Array.from({ length: Math.max(0, count) }, (_, i) => {
    const rank = Math.floor(i / SPARE_RANK);
    const inRank = Math.min(SPARE_RANK, count - rank * SPARE_RANK);
    return { right: ((i % SPARE_RANK) - (inRank - 1) / 2) * gap, ahead: rear - rank * gap };
  });
}

/** A different column for each row, at the least total cost: the Hungarian method, by shortest augmenting paths. */
function cheapestPairing(costs: number[][]): number[] {
  const width = costs[0]?.length ?? 0;
  const columnOf = costs.map(() => -1);
  const rowOf = new Int32Array(width).fill(-1);
  const price = new Float64Array(width);
  for (const newcomer of costs.keys()) {
    const distance = price.map((paid, column) => costs[newcomer][column] - paid);
    const via = new Int32Array(width).fill(newcomer);
    const isDone = new Uint8Array(width);
    let nearest: number;
    for (;;) {
      nearest = -1;
      for (let column = 0; column < width; column++)
        if (!isDone[column] && (nearest < 0 || distance[column] < distance[nearest])) nearest = column;
      isDone[nearest] = 1;
      const holder = rowOf[nearest];
      if (holder < 0) break;
      const base = distance[nearest] - costs[holder][nearest] + price[nearest];
      for (let column = 0; column < width; column++) {
        const through = base + costs[holder][column] - price[column];
        if (isDone[column] || through >= distance[column]) continue;
        distance[column] = through;
        via[column] = holder;
      }
    }
    for (let column = 0; column < width; column++)
      if (isDone[column]) price[column] += distance[column] - distance[nearest];
    while (nearest >= 0) {
      const row = (rowOf[nearest] = via[nearest]);
      [columnOf[row], nearest] = [nearest, columnOf[row]];
    }
  }
  return columnOf;
}
