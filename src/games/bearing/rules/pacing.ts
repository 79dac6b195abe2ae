/** How often a client and the server speak. A message costs a server far more than the steps in it do. */
import { length } from '../../../kit/sim/exact-math.ts';
import type { Live } from './play.ts';
import type { Passerby } from './protocol.ts';
import type { MapPoint } from './survey.ts';

export const QUICK_BATCH_STEPS = 6;
const BATCH_STEPS = { wary: 30, alone: 60 };
/** Players this near see each other move five times a second. Further off, a figure is a dozen pixels high. */
export const CLOSE_M = 80;
/** The longest that a player waits for news of those further off. */
export const FAR_NEWS_MS = 2000;

/** Steps are sent promptly while a handset, a threat or another player is answering them. */
export function stepsPerBatch(walker: MapPoint, live: Live, passersby: Passerby[]): number {
  const isWithin = (metres: number) =>
    passersby.some(([, , x, y]) => length(x / 100 - walker.x, y / 100 - walker.y) < metres);
  if (live.isWatched || live.threats || live.jobs || isWithin(CLOSE_M)) return QUICK_BATCH_STEPS;
  return live.isTimed || isWithin(2 * CLOSE_M) ? BATCH_STEPS.wary : BATCH_STEPS.alone;
}
