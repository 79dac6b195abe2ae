import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const STORY_ACTIONS = {
  /** Answers null if the Guide is out of reach. */
  talk: action(z.object({ guide: ID, gaze: GAZE }), (play, { guide: id, gaze }) => {
    const guide = play.guides.inReach(id, gaze);
    if (!guide) return null;
    const firstMeeting = !play.player.progress.guidesMet.includes(id);
    play.guides.meet(guide);
    return { firstMeeting, report: play.jobs.report(guide), offers: play.jobs.offers(guide) };
  }),
};
