import type { Player } from '../player.ts';
import type { Tuning } from '../tuning.ts';

/** What a rest on a bench adds to the running cap just now. */
export function runBoost({ views }: Tuning, { clock, progress }: Player): number {
  return clock < progress.boostUntil ? views.boost.gain : 0;
}
