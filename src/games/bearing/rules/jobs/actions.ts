import { z } from 'zod';
import { withId } from '../ids.ts';
import { action, GAZE, ID, MAP_POINT } from '../mechanic.ts';

export const JOBS_ACTIONS = {
  /** Answers whether the job was started or resumed. With `afresh` it is always a new attempt. */
  takeJob: action(
    z.object({ job: ID, gaze: GAZE, afresh: z.boolean().optional() }),
    (play, { job: id, gaze, afresh }) => {
      const job = withId(play.layer.jobs, id);
      if (!job || !play.guides.inReach(job.guide, gaze) || !play.jobs.isOpen(job)) return false;
      if (play.player.progress.attempt?.job === id && !afresh) return false;
      play.jobs.take(job, afresh);
      return true;
    },
  ),
  abandonJob: action(z.null(), (play) => {
    play.jobs.abandon();
    return null;
  }),
  punch: action(z.object({ number: z.int().min(0).max(999), gaze: GAZE }), (play, { number, gaze }) =>
    play.jobs.punch(gaze, number),
  ),
  takeBearing: action(z.object({ signal: ID, gaze: GAZE }), (play, { signal, gaze }) =>
    play.jobs.takeBearing(signal, gaze.heading),
  ),
  markStand: action(MAP_POINT, (play, at) => play.jobs.markStand(at)),
};
