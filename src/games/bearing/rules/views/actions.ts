import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const VIEWS_ACTIONS = {
  /** Answers with the bench's views, or null if it is out of reach. */
  sit: action(z.object({ bench: ID, gaze: GAZE }), (play, { bench, gaze }) => play.views.sit(bench, gaze)),
  getUp: action(z.object({}), (play) => play.views.getUp()),
  scenicViews: action(z.object({}), (play) => play.layer.views.scenic),
};
