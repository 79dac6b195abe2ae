/** The courses that every world has. Each is set when it is first asked for, and then stored like any other. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { LandHeader } from '../../../../world/format/land.ts';
import type { Standing } from '../../rules/setting/listings.ts';
import { COURSE_LENGTHS_M, type CourseRequest } from '../../rules/setting/set-course.ts';

const DAY_MS = 86_400_000;
/** On a land with room for them. */
const LENGTHS_M = { today: 2600, practice: 1300, first: 800 };
const ROOMY_KM2 = 1;

const dayOf = (nowMs: number) => new Date(nowMs).toISOString().slice(0, 10);

/** A day runs from midnight UTC, so that everyone has the same course. */
export const standingIds = (worldId: string, nowMs: number): Record<Standing, string> => ({
  today: `day-${dayOf(nowMs)}-${worldId}`,
  practice: `practice-${dayOf(nowMs)}-${worldId}`,
  first: `first-${worldId}`,
});

/** Undefined unless the id is a standing course of today, or of yesterday for a page that was left open. */
export function standingRequest(
  id: string,
  { hash, landKm2 }: LandHeader,
  nowMs: number,
  say: Say,
): CourseRequest | undefined {
  for (const at of [nowMs, nowMs - DAY_MS]) {
    const kind = Object.entries(standingIds(hash, at)).find(([, each]) => each === id)?.[0] as Standing;
    if (!kind) continue;
    const share = clamp(Math.sqrt(landKm2 / ROOMY_KM2), 0.5, 1);
    const isWeekend = new Date(at).getUTCDay() % 6 === 0;
    const date = new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
    return {
      name: say(`orienteering.desk.standing.${kind}`, { date }),
      seed: kind === 'first' ? 1 : Math.floor(at / DAY_MS) * (kind === 'today' ? 1 : 3),
      lengthM: Math.max(COURSE_LENGTHS_M.least, 100 * Math.round((share * LENGTHS_M[kind]) / 100)),
      difficulty: kind === 'first' ? 'easy' : kind === 'today' && isWeekend ? 'hard' : 'medium',
    };
  }
  return undefined;
}
