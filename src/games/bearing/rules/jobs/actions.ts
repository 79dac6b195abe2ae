import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const JOBS_ACTIONS = {
  /** Answers whether the job was started. */
  takeJob: action(z.object({ job: ID, gaze: GAZE }), (play, { job: id, gaze }) => {
    const job = play.layer.jobs.at(id);
    if (!job || !play.guides.inReach(job.guide, gaze) || play.player.progress.attempt) return false;
    play.jobs.take(job);
    return true;
  }),
  abandonJob: action(z.null(), (play) => {
    play.jobs.abandon();
    return null;
  }),
  punch: action(z.object({ number: z.int().min(0).max(999), gaze: GAZE }), (play, { number, gaze }) =>
    play.jobs.punch(gaze, number),
  ),
};
