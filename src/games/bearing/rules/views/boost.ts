import type { Player } from '../player.ts';
import type { Tuning } from '../tuning.ts';

/** What a rest on a bench adds to the running cap just now. */
export function runBoost(_tuning: Tuning, _player: Player): number {
  return 0;
}
