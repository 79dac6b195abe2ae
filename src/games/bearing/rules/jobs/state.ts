import type { Attempt } from './attempt.ts';

export type JobsHappening =
  | { type: 'job-started'; job: number }
  | { type: 'marker-cleared'; job: number; x: number; y: number; z: number; left: number }
  | { type: 'job-finished'; job: number; points: number; isLate: boolean }
  | { type: 'job-abandoned'; job: number };

export interface JobsProgress {
  attempt: Attempt | null;
  /** By job id. */
  bestScores: Record<string, number>;
}

export function newJobsProgress(): JobsProgress {
  return { attempt: null, bestScores: {} };
}
