import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Progress } from '../player.ts';
import type { Tuning } from '../tuning.ts';

export function runCap({ jobs: { running } }: Tuning, { bestScores }: Progress): number {
  let total = 0;
  for (const job in bestScores) total += bestScores[job];
  return lerp(running.firstCap, running.lastCap, Math.min(1, total / running.scoreForLastCap));
}
