import type { Points } from '../../../../world/format/features.ts';
import type { Hazard } from '../threats/state.ts';
import { placeAt, poolSize, type MarkerPlace, type PlacePool } from './places/pool.ts';

export const HANDSETS = ['map', 'meter', 'finder', 'lattice'] as const;
export type Handset = (typeof HANDSETS)[number];

export type { MarkerPlace };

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
  /** One ring. It holds all of the job's places, and overlaps no other job's. */
  area: Points;
  /** Where its Guard may go, if not all over its area. */
  guardArea?: Points;
  markerCount: number;
  /** A fixed list of markers, or the candidates that `drawMarkers` draws from. */
  places: MarkerPlace[] | PlacePool;
  /** The median of its attempts' shortest rounds from the Guide and back, as the crow flies. */
  tourM: number;
}

export function placeCount({ places }: Pick<Job, 'places'>): number {
  return Array.isArray(places) ? places.length : poolSize(places);
}

/** Every candidate place of a job. Those of a pool are not yet settled, so their heights are rough. */
export function placesOf({ places }: Pick<Job, 'places'>): MarkerPlace[] {
  return Array.isArray(places)
    ? places
    : Array.from({ length: poolSize(places) }, (_, i) => placeAt(places, i));
}
