import type { Position } from '../layer.ts';
import type { Field, Player, Progress } from '../player.ts';
import { canTouch, type Gaze } from '../reach.ts';
import type { Tuning } from '../tuning.ts';

/** A marker that is not cleared, as one who is near it sees it. */
export interface Shimmer extends Position {
  /** Its place in the attempt's list of markers or of signals. */
  id: number;
  /** The number that it pips to a meter. */
  callSign?: number;
}

const LONGER_SIGHTS = ['marker-sight', 'marker-sight-2'] as const;

/** From how far a marker starts to show, and from how far it is at full strength. */
export function markerSight({ jobs: { markers } }: Tuning, { unlocked }: Progress) {
  let times = 1;
  for (const unlock of LONGER_SIGHTS) if (unlocked.includes(unlock)) times *= markers.longerSight;
  return { faintAtM: times * markers.faintAtM, plainAtM: times * markers.plainAtM };
}

/** The shimmers that a player may know of. With the map handset that is all of them, and else those `told`. */
export function knownShimmers({ attempt }: Progress, told: Shimmer[] = []): Shimmer[] {
  if (!attempt) return [];
  if (attempt.handset !== 'map') return told.filter(({ id }) => attempt.signals[id]?.cleared === false);
  return attempt.markers.flatMap(({ x, y, z, cleared }, id) => (cleared ? [] : { id, x, y, z }));
}

export function shimmerInReach(field: Field, { walker }: Player, gaze: Gaze, shimmers: Shimmer[]) {
  return shimmers.find((shimmer) => canTouch(field, walker, gaze, shimmer));
}
