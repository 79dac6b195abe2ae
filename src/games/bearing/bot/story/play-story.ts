import type { Bot } from '../bot.ts';

export async function playStory(bot: Bot): Promise<void> {
  await bot.survey();
}
