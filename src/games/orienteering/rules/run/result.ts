import type { Position } from '../../../../world/course/course.ts';
import { checkPunches } from '../../../../world/course/punches.ts';
import { scoreTerms } from '../event.ts';
import { FIX_SECONDS, FIXES_PER_M, type RunRecord } from '../record.ts';
import type { Layout } from './layout.ts';
import type { Runner } from './runner.ts';
import { secondsIn, stepsIn } from './tuning.ts';

/** Gathers a record's track. */
export class Tracker {
  readonly track: number[] = [];
  private last = [0, 0];

  constructor(start: Position) {
    this.add(start);
  }

  /** Call it after each step, and again at the end. */
  follow({ steps, walker, ending }: Runner): void {
    const isDue = steps % stepsIn(FIX_SECONDS) === 0;
    if (ending ? !isDue : isDue) this.add(walker);
  }

  private add({ x, y }: Position): void {
    const fix = [x, y].map((metres) => Math.round(FIXES_PER_M * metres));
    this.track.push(fix[0] - this.last[0], fix[1] - this.last[1]);
    this.last = fix;
  }
}

/** A run as it stands. `lateSeconds` is how long its end was held back, beyond the grace that lag is given. */
export function resultOf(
  { course, drill }: Layout,
  runner: Runner,
  lateSeconds = 0,
): Omit<RunRecord, 'track'> {
  const { punches, guesses, isAided } = runner;
  const penaltySeconds = Math.round(runner.penaltySeconds + lateSeconds);
  const seconds = Math.round(100 * (secondsIn(runner.steps) + penaltySeconds)) / 100;
  const card = checkPunches(course, punches);
  let [points, penaltyPoints]: [number | null, number] = [null, 0];
  if (drill === 'locate')
    [points, penaltyPoints] = [guesses.reduce((sum, it) => sum + it.points, 0), penaltySeconds];
  else if (course.format === 'score') {
    const { limitSeconds, penaltyPerMinute } = scoreTerms(course);
    [points, penaltyPoints] = [
      card.points,
      penaltyPerMinute * Math.max(0, Math.ceil((seconds - limitSeconds) / 60)),
    ];
  }
  penaltyPoints = Math.min(penaltyPoints, points ?? 0);
  const isMispunch = drill !== 'locate' && (!card.isComplete || runner.wrongPunches > 0);
  const foul = runner.isDisqualified ? 'disqualified' : isMispunch ? 'mispunch' : 'ok';
  return {
    drill,
    verdict: runner.ending === 'retired' ? 'retired' : foul,
    seconds,
    penaltySeconds,
    points: points === null ? null : points - penaltyPoints,
    penaltyPoints,
    isAided,
    punches,
    guesses,
  };
}
