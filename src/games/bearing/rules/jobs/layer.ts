import type { Points } from '../../../../world/format/features.ts';
import type { Position, SIDES } from '../layer.ts';
import type { Hazard } from '../threats/state.ts';

export const HANDSETS = ['map', 'meter', 'finder', 'lattice'] as const;
export type Handset = (typeof HANDSETS)[number];

/** Where a marker may be, with what an orienteer's control description would say of it. */
export interface MarkerPlace extends Position {
  /** The message key of the mapped feature that it is at. */
  feature: string;
  side?: (typeof SIDES)[number];
}

/** How a job is played, as against where. */
export interface JobTerms {
  /** Names its messages, `job.BRIEF`. */
  brief: string;
  handset: Handset;
  isTimed: boolean;
  /** What lies in wait in its area. */
  hazard: Hazard | null;
  /** It is offered once the player has finished this many jobs. */
  afterJobs: number;
}

export interface Job extends JobTerms {
  id: number;
  guide: number;
  area: Points;
  markerCount: number;
  places: MarkerPlace[];
  /** The median of its attempts' shortest rounds from the Guide and back, as the crow flies. */
  tourM: number;
}
