import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const GUIDES_ACTIONS = {
  /** Answers whether the chair was in reach. */
  takeChair: action(z.object({ guide: ID, gaze: GAZE }), (play, { guide, gaze }) =>
    play.guides.takeChair(guide, gaze),
  ),
};
