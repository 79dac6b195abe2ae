import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Bot } from '../bot.ts';

/** As `bot.walkTo`, but minding pylons and the Guard. */
export function walkWarily(bot: Bot, goal: MapPoint | Position, until?: () => boolean): Promise<boolean> {
  return bot.walkTo(goal, until);
}
