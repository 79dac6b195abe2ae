import { markersLeft } from './job.ts';
import type { Progress } from './player.ts';

export type Task = 'meet' | 'survey' | 'ask' | 'markers' | 'report' | 'explore';

/** What the player should do next. */
export function taskOf({ guidesMet, surveysDone, attempt, bestScores }: Progress): Task {
  if (attempt) return markersLeft(attempt) > 0 ? 'markers' : 'report';
  if (guidesMet.length === 0) return 'meet';
  if (surveysDone === 0) return 'survey';
  return Object.keys(bestScores).length === 0 ? 'ask' : 'explore';
}
