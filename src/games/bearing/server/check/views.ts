import { cos, sin } from '../../../../kit/sim/exact-math.ts';
import { clearLine } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { Setting } from '../../rules/play.ts';
import { VIEWS_PER_BENCH, type View } from '../../rules/views/state.ts';
import { cutOff, isOnTheGround } from './guides.ts';

const CLEAR_AHEAD_M = 3;

export function checkViews({ field: { solids }, layer: { camp, guides, views } }: Setting): string[] {
  const faults: string[] = [];
  for (const [i, view] of views.scenic.entries())
    if (isBlind(solids, view)) faults.push(`Scenic view ${i} is buried or blocked.`);
  for (const bench of views.benches) {
    const { id, views: its } = bench;
    if (!isOnTheGround(solids, bench)) faults.push(`Bench ${id} is not on dry ground.`);
    if (its.length !== VIEWS_PER_BENCH)
      faults.push(`Bench ${id} has ${its.length} views, not ${VIEWS_PER_BENCH}.`);
    if (its.some((view) => isBlind(solids, view)))
      faults.push(`Bench ${id} has a view that is buried or blocked.`);
  }
  for (const { id } of cutOff(solids, [camp, ...guides], views.benches))
    faults.push(`Bench ${id} cannot be walked to.`);
  return faults;
}

export function isBlind(solids: Solids, { x, y, z, heading }: View): boolean {
  const { ground } = solids;
  return (
    z < Math.max(ground.heightAt(x, y), ground.waterAt(x, y)) ||
    !clearLine(solids, [x, y, z], [x + CLEAR_AHEAD_M * sin(heading), y + CLEAR_AHEAD_M * cos(heading), z])
  );
}
