import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const GUIDES_ACTIONS = {
  /** Answers whether the chair was in reach. */
  takeChair: action(z.object({ guide: ID, gaze: GAZE }), (play, { guide, gaze }) =>
    play.guides.takeChair(guide, gaze),
  ),
  /** For a player who has fallen where there is no way out. It costs the job, so it is no short cut in one. */
  callForRescue: action(z.null(), (play) => {
    play.jobs.abandon();
    play.moveTo(play.player.progress.wakeAt);
    return true;
  }),
};
