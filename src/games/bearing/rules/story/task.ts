import type { Fog } from '../../../../kit/fog/index.ts';
import type { Progress } from '../player.ts';

export type Task =
  | 'second-mark'
  | 'meet'
  | 'survey'
  | 'ask'
  | 'markers'
  | 'markers-in-fog'
  | 'report'
  | 'explore';

/** What the player should do next. */
export function taskOf(
  { firstSighting, guidesMet, surveysDone, attempt, bestScores }: Progress,
  fog: Fog,
): Task {
  if (firstSighting) return 'second-mark';
  if (attempt) {
    const left = attempt.markers.filter(({ cleared }) => !cleared);
    if (left.length === 0) return 'report';
    return left.every(({ x, y }) => fog.isRevealed(x, y)) ? 'markers' : 'markers-in-fog';
  }
  if (guidesMet.length === 0) return 'meet';
  if (surveysDone === 0) return 'survey';
  return Object.keys(bestScores).length === 0 ? 'ask' : 'explore';
}
