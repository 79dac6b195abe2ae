import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Course, Stop } from '../../../../world/course/course.ts';
import { clearLine } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { eyeHeight, type Walker } from '../../../../world/ground/walker.ts';
import type { Flag } from './layout.ts';
import type { Runner, Venue } from './runner.ts';
import { secondsIn, TUNING } from './tuning.ts';

/** Of the punch unit, above the ground. */
export const UNIT_HEIGHT_M = 1.12;
/** No wall is thin enough to stand between a runner and a flag this near. */
const TOUCHING_M = 0.7;

/** Nobody punches through a wall. */
export function isInReach(solids: Solids, walker: Walker, { x, y, z }: Flag): boolean {
  const awayM = distance(walker, { x, y });
  if (awayM > TUNING.punch.reachM || Math.abs(walker.z - z) > TUNING.punch.heightM) return false;
  const eye = walker.z + eyeHeight(walker);
  return awayM < TOUCHING_M || clearLine(solids, [walker.x, walker.y, eye], [x, y, z + UNIT_HEIGHT_M]);
}

/** The stops that may be punched next. On a score course they are all that are left, and the finish. */
export function awaitedStops({ stops, format }: Course, { passed }: Pick<Runner, 'passed'>): number[] {
  const left = stops.flatMap(({ kind }, stop) =>
    (kind === 'control' || kind === 'finish') && !passed.includes(stop) ? [stop] : [],
  );
  if (format === 'score') return left;
  let from = passed.at(-1)!;
  while (stops[from].isAnyOrder && stops[from - 1].isAnyOrder) from--;
  const ahead = left.filter((stop) => stop >= from);
  return ahead.filter(
    (stop, i) => i === 0 || stops.slice(ahead[0], stop + 1).every((each) => each.isAnyOrder),
  );
}

export const isFlagOf = (stop: Stop, { kind, code }: Pick<Flag, 'kind' | 'code'>): boolean =>
  stop.kind === kind && [stop, ...(stop.alternatives ?? [])].some((each) => each.code === code);

/** What punching a flag would be. `again` does no harm, and `early` is a finish with controls missing. */
export function punchKind(course: Course, runner: Runner, flag: Flag): 'right' | 'again' | 'wrong' | 'early' {
  if (awaitedStops(course, runner).some((stop) => isFlagOf(course.stops[stop], flag))) return 'right';
  if (flag.kind === 'finish') return 'early';
  return course.format === 'score' || runner.punches.at(-1)?.code === flag.code ? 'again' : 'wrong';
}

export function punch({ solids, layout }: Venue, runner: Runner, index: number): void {
  const { course, flags } = layout;
  const flag = flags.at(index);
  if (!flag || !isInReach(solids, runner.walker, flag)) return;
  const kind = punchKind(course, runner, flag);
  if (kind === 'again' || (kind !== 'right' && runner.isAided)) return;
  if (flag.kind === 'finish') {
    runner.ending = 'finished';
    return;
  }
  const before = runner.punches.at(-1);
  runner.punches.push({ code: flag.code, seconds: secondsIn(runner.steps) });
  const { stops } = course;
  if (kind === 'right') {
    runner.passed.push(awaitedStops(course, runner).find((stop) => isFlagOf(stops[stop], flag))!);
    return;
  }
  runner.wrongPunches++;
  // Two controls in their order mean that the runner has skipped ahead, and is going on from there.
  const skippedTo = stops.findIndex(
    (stop, i) => i > runner.passed.at(-1)! + 1 && isFlagOf(stop, flag) && stops[i - 1].code === before?.code,
  );
  if (skippedTo > 0) runner.passed.push(skippedTo - 1, skippedTo);
}
