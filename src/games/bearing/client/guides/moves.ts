import type { Moves } from '../../../../mocap/play/moves.ts';

/** The poses of a Guide that a captured clip can take the place of. */
export const GUIDE_MOVES: Moves['moves'] = {
  wave: { sort: 'gesture' },
  talk: { sort: 'gesture' },
  stand: { sort: 'gesture' },
};
