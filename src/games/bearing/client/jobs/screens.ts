import type { SeenGuide } from '../../rules/guides/state.ts';
import type { PlotOutcome } from '../../rules/jobs/finder.ts';
import type { Offer } from '../../rules/jobs/offers.ts';
import type { Report } from '../../rules/jobs/score.ts';

export type JobsScreen =
  | { name: 'handset' }
  | { name: 'offers'; guide: SeenGuide; offers: Offer[]; chosen: number }
  /** The player says where the finder's latest bearings were taken. */
  | { name: 'plotting'; outcome?: PlotOutcome }
  | { name: 'score'; report: Report };

export const JOBS_SCREENS = {
  handset: { moves: true },
  offers: { map: true },
  plotting: { moves: true, map: true },
  score: { map: true },
} as const;
