import { newPlay } from '../../rules/play.fixture.ts';
import { clearMarkers } from './index.ts';

/** Has the bot do a timed attempt at a job with one handset. Gives the report. */
export async function timedAttempt(world, id, handset) {
  const { play, bot } = newPlay(world, id);
  const job = { ...play.layer.jobs[id], handset, isTimed: true };
  const guide = play.layer.guides[job.guide];
  play.moveTo(guide);
  play.jobs.take(job);
  await clearMarkers(bot);
  await bot.walkTo(guide);
  return play.jobs.report(guide);
}
