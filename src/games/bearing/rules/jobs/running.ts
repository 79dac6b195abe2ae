import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Progress } from '../player.ts';
import type { Tuning } from '../tuning.ts';

/** The first jobs raise it most, and the last still raise it. */
export function runCap({ jobs: { running } }: Tuning, { jobScore, unlocked }: Progress): number {
  const earned = lerp(running.firstCap, running.lastCap, Math.sqrt(jobScore / running.scoreForLastCap));
  return Math.min(running.lastCap, earned + (unlocked.includes('boots') ? running.boots : 0));
}
