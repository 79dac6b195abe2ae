import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Bot } from '../bot.ts';

/** Walks up to a Guide and talks to them. */
export async function talkTo(bot: Bot, guide: SeenGuide) {
  await bot.walkTo(guide);
  const meeting = await bot.access.act('talk', { guide: guide.id, gaze: bot.facing(guide) });
  if (!meeting) throw new Error('The Guide did not answer.');
  return meeting;
}
