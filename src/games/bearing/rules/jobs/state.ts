import type { MapPoint } from '../survey.ts';
import type { Attempt } from './attempt.ts';
import type { Handset } from './layer.ts';
import type { Report } from './score.ts';

export type JobsHappening =
  /** Also when an attempt that was set aside is taken up again. */
  | { type: 'job-started'; job: number }
  | { type: 'marker-cleared'; job: number; x: number; y: number; z: number; left: number }
  | { type: 'number-refused'; job: number }
  | { type: 'job-late'; job: number }
  | { type: 'job-finished'; job: number; points: number; isLate: boolean }
  /** Also when an attempt is set aside for another job. */
  | { type: 'job-abandoned'; job: number }
  | { type: 'new-work'; guides: number[] };

/** A Guide whom the player has met, and who has opened a job since they last spoke. */
export interface NewWork extends MapPoint {
  guide: number;
}

export interface JobsProgress {
  attempt: Attempt | null;
  /** By job id. */
  bestScores: Record<string, number>;
  /** The sum of the best scores. */
  jobScore: number;
  /** Those with which a marker has been cleared. The others come with a lesson. */
  handsetsLearned: Handset[];
  lastReport: Report | null;
  newWork: NewWork[];
}

export function newJobsProgress(): JobsProgress {
  return { attempt: null, bestScores: {}, jobScore: 0, handsetsLearned: [], lastReport: null, newWork: [] };
}
