/** Proofs that one can walk somewhere. They look only where they must, so they are far cheaper than a flood. */
import { NodeHeap } from '../../../../../kit/nav/node-heap.ts';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { canStep } from '../../../../../world/ground/walk.ts';
import type { MapPoint } from '../../../rules/survey.ts';

const STEP_M = 2;
const STEPS = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((north) => [east, north]));
const ROW = 1 << 16;

interface Search {
  /** How many steps may be tried. */
  patience: number;
  /** Ends the walk short of the goal. */
  isFarEnough?: (at: MapPoint) => boolean;
}

/** Whether there is a way to a goal and back with no jumping or swimming. A no may be impatient; a yes is kept. */
export function canWalk(
  solids: Solids,
  from: MapPoint,
  to: MapPoint,
  { patience, isFarEnough }: Search,
): boolean {
  const isOpen = (a: MapPoint, b: MapPoint) =>
    canStep(solids, a.x, a.y, b.x, b.y) && canStep(solids, b.x, b.y, a.x, a.y);
  const pointAt = (column: number, row: number) => ({
    x: from.x + column * STEP_M,
    y: from.y + row * STEP_M,
  });
  const tries = [{ column: 0, row: 0, last: from }];
  const nearestFirst = new NodeHeap();
  const reached = new Set<number>();
  nearestFirst.push(0, 0);
  while (nearestFirst.size > 0 && patience > 0) {
    const { column, row, last } = tries[nearestFirst.pop()];
    if (reached.has(row * ROW + column)) continue;
    const at = pointAt(column, row);
    patience--;
    if (!isOpen(last, at)) continue;
    reached.add(row * ROW + column);
    if (isFarEnough?.(at) || (distance(at, to) < 1.5 * STEP_M && isOpen(at, to))) return true;
    for (const [east, north] of STEPS) {
      if (reached.has((row + north) * ROW + column + east)) continue;
      nearestFirst.push(tries.length, distance(pointAt(column + east, row + north), to));
      tries.push({ column: column + east, row: row + north, last: at });
    }
  }
  return false;
}
