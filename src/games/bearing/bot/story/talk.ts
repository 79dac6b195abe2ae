import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Bot } from '../bot.ts';

/** Walks up to a Guide, and hears them out. `choose` picks the reply to each question. */
export async function talkTo(bot: Bot, guide: SeenGuide, choose = (replies: string[]) => replies[0]) {
  await bot.walkTo(guide);
  const meeting = await bot.access.act('talk', { guide: guide.id, gaze: bot.facing(guide) });
  if (!meeting) throw new Error('The Guide did not answer.');
  for (const { key, replies, chosen } of meeting.scripts.flatMap(({ beats }) => beats))
    if (replies && !chosen) await bot.access.act('reply', { question: key, reply: choose(replies) });
  return meeting;
}

/** Reads the tins on the way to the goal of the task in hand, in order. Returns false if it was stopped. */
export async function readStakes(bot: Bot): Promise<boolean> {
  const { player } = bot.access;
  for (const id of player.progress.tasks.at(0)?.stakes ?? []) {
    const stake = player.progress.stakes.find((each) => each.id === id);
    if (!stake) continue;
    if (!(await bot.walkTo({ x: stake.x, y: stake.y }))) return false;
    await bot.access.act('readStake', { stake: id, gaze: bot.facing(stake) });
  }
  return true;
}
