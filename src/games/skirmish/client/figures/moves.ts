import type { Move } from '../../../../mocap/play/moves.ts';
import type { Performance } from '../../../../stage/models/people/performance.ts';

/** All that a figure does. A captured clip can take the place of any. */
export const UNIT_MOVES = {
  idle: { sort: 'gesture' },
  walk: { sort: 'gait' },
  run: { sort: 'gait' },
  charge: { sort: 'gait' },
  guard: { sort: 'gesture' },
  brace: { sort: 'gesture' },
  strike: { sort: 'blow', hitAtS: 0.4 },
  sweep: { sort: 'blow', hitAtS: 0.4 },
  rally: { sort: 'gesture' },
  kneel: { sort: 'gesture' },
  flung: { sort: 'gesture' },
  fall: { sort: 'gesture', isOnce: true },
} satisfies Record<string, Move>;

export type ClipName = keyof typeof UNIT_MOVES;
export const CLIP_NAMES = Object.keys(UNIT_MOVES) as ClipName[];
export type Captured = Partial<Record<ClipName, Performance>>;
