import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

const KEY = z.string().max(200);

export const STORY_ACTIONS = {
  /** Answers null if the Guide is out of reach. */
  talk: action(z.object({ guide: ID, gaze: GAZE }), (play, { guide: id, gaze }) => {
    const guide = play.guides.inReach(id, gaze);
    if (!guide) return null;
    const { isFirst: firstMeeting, hinted, chair } = play.guides.meet(guide);
    const report = play.jobs.report(guide);
    const scripts = play.story.talk(id);
    return { firstMeeting, hinted, chair, report, scripts, offers: play.jobs.offers(guide) };
  }),
  reply: action(z.object({ question: KEY, reply: KEY }), (play, { question, reply }) =>
    play.story.reply(question, reply),
  ),
  /** Answers whether the stake was within reach. What its tin held is told as a happening. */
  readStake: action(z.object({ stake: ID, gaze: GAZE }), (play, { stake, gaze }) =>
    play.story.readStake(stake, gaze),
  ),
  /** Answers null until the story has ended. */
  readEpilogue: action(z.null(), (play) => play.story.epilogue()),
  readLog: action(z.null(), (play) => play.story.transcript()),
};
