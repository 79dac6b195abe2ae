import { setTimeout } from 'node:timers/promises';
import type { SaveParts } from '../../../server/game-server.ts';
import { withId } from '../rules/ids.ts';
import type { Attempt } from '../rules/jobs/attempt.ts';
import type { Setting } from '../rules/play.ts';
import { precinctOf } from '../rules/threats/guard/precinct.ts';

const WORK_MS = 3;
const REST_MS = 4;

let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * A player who comes back into a guarded job meets its Guard within moments. Its area is surveyed first, one
 * area at a time and in short bursts, so that the newcomer waits and not those who are playing.
 */
export async function surveyForReturn({ field, layer }: Setting, parts: SaveParts): Promise<void> {
  const attempt = parts['progress.attempt'] as Attempt | null | undefined;
  const job = attempt && withId(layer.jobs, attempt.job);
  if (job?.hazard !== 'guard') return;
  const precinct = precinctOf(field, job);
  if (precinct.isSurveyed) return;
  const survey = lastInLine.then(async () => {
    while (!precinct.isSurveyed) {
      const untilMs = performance.now() + WORK_MS;
      while (!precinct.isSurveyed && performance.now() < untilMs) precinct.prepare();
      await setTimeout(REST_MS);
    }
  });
  lastInLine = survey.catch(() => {});
  return survey;
}
