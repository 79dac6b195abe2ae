import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Offer, Report } from '../../rules/jobs/attempt.ts';

export type JobsScreen =
  | { name: 'handset' }
  | { name: 'offers'; guide: SeenGuide; offers: Offer[] }
  | { name: 'score'; guide: SeenGuide; report: Report };

export const JOBS_SCREENS = {
  handset: { moves: true },
  offers: { map: true },
  score: { map: true },
} as const;
