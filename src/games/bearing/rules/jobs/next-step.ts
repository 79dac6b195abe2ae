import type { Fog } from '../../../../kit/fog/index.ts';
import { markersLeft, type Attempt } from './attempt.ts';

export interface NextStep {
  /** It has the messages `KEY.title` and `KEY.text`, which take `count`. The text names keys as `[action]`. */
  key: string;
  /** How many markers are left. */
  count: number;
}

/** What to do next in the attempt in hand. */
export function nextStep(attempt: Attempt, fog: Fog): NextStep {
  const count = markersLeft(attempt);
  return { key: `bearing.job.next.${count === 0 ? 'report' : stepOf(attempt, fog)}`, count };
}

function stepOf({ handset, markers, signals, stands }: Attempt, fog: Fog): string {
  if (handset === 'map')
    return markers.every(({ x, y, cleared }) => cleared || fog.isRevealed(x, y))
      ? 'markers'
      : 'markers-in-fog';
  if (handset !== 'finder') return handset;
  const fixes = signals.flatMap(({ fix, cleared }) => (fix && !cleared ? fix : []));
  if (fixes.length > 0) return fixes.every(({ x, y }) => fog.isRevealed(x, y)) ? 'fixed' : 'markers-in-fog';
  const hasLine = stands.some(
    ({ at, bearings }) => at && bearings.some((bearing, i) => bearing !== null && !signals[i].cleared),
  );
  return hasLine ? 'second-bearing' : 'first-bearing';
}
