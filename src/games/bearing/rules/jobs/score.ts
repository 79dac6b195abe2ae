import { simplify } from '../../../../world/format/plane.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Player, Track } from '../player.ts';
import type { Tuning } from '../tuning.ts';
import { secondsLeft, type Attempt, type Marker } from './attempt.ts';
import { runCap } from './running.ts';

const TRACK_TOLERANCE_M = 1.5;

export interface Report {
  /** With its markers' true places, whichever the handset. */
  attempt: Attempt;
  track: Track;
  /** `wrongNumbers` and `falseFixes` are taken off. `time` is negative for a missed limit. */
  points: Record<'markers' | 'wrongNumbers' | 'falseFixes' | 'route' | 'hazard' | 'time' | 'total', number>;
  isLate: boolean;
  /** From taking the job to reporting it. */
  seconds: number;
  earlierBest: number | null;
  runCap: number;
}

/** Scores a complete attempt, and keeps the score if it is the job's best. */
export function scoreAttempt(tuning: Tuning, player: Player, attempt: Attempt, found: Marker[]): Report {
  const { progress, track, clock } = player;
  const { score, searching } = tuning.jobs;
  const left = secondsLeft(attempt, clock);
  const isLate = left !== null && left < 0;
  const markers = found.length * score.marker;
  const time = left === null ? 0 : isLate ? -Math.round(score.lateShare * markers) : score.inTime;
  const atStake = markers + Math.min(0, time);
  const wrongNumbers = Math.min(atStake, attempt.wrongNumbers * score.wrongNumber);
  const falseFixes = Math.min(atStake - wrongNumbers, attempt.falseFixes * score.falseFix);
  const fairM = score.fairDetour * searching[attempt.handset] * attempt.tourM;
  const route = Math.round(score.route * Math.min(1, fairM / Math.max(1, track.lengthM)));
  const hazard = attempt.hazard ? score.hazard : 0;
  const total = markers - wrongNumbers - falseFixes + route + hazard + time;

  const earlierBest = progress.bestScores[attempt.job] ?? null;
  const best = (progress.bestScores[attempt.job] = Math.max(total, earlierBest ?? 0));
  progress.jobScore += best - (earlierBest ?? 0);
  return {
    attempt: { ...attempt, markers: found, stands: [] },
    track: thinned(track),
    points: { markers, wrongNumbers, falseFixes, route, hazard, time, total },
    isLate,
    seconds: Math.round((clock - attempt.startedAt) * STEP_SECONDS),
    earlierBest,
    runCap: runCap(tuning, progress),
  };
}

export function thinned(track: Track): Track {
  return track.points.length > 4 ? { ...track, points: simplify(track.points, TRACK_TOLERANCE_M) } : track;
}
