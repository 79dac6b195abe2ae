/** A meter's news is a round trip old. It is carried forward, so that under lag no catch comes from half full. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { catchRate } from '../../rules/threats/guard/senses.ts';
import type { SeenGuard } from '../../rules/threats/state.ts';
import type { GuardTuning } from '../../rules/threats/tuning.ts';
import type { Moment } from './moment.ts';

const MOST_SECONDS_AHEAD = 1;
/** Only the server fills a meter. */
const MOST_FORESEEN = 0.98;

/** A meter that was told of as `value`, and has gone on gaining `perSecond`. */
export function foreseen({ live, clockSeconds }: Moment, value: number, perSecond: number): number {
  if (!live) return value;
  const since = Math.max(live.clock, live.safeUntil ?? 0) * STEP_SECONDS;
  const gained = perSecond * clamp(clockSeconds - since, 0, MOST_SECONDS_AHEAD);
  return Math.max(value, Math.min(MOST_FORESEEN, value + gained));
}

export function foreseenCatch(moment: Moment, tuning: GuardTuning, guard: SeenGuard): number {
  const isCatching = guard.mode === 'chase' && guard.track === 1;
  const perSecond = isCatching ? guard.visibility * catchRate(tuning, distance(guard, moment.eye)) : 0;
  return foreseen(moment, guard.catch, perSecond);
}
