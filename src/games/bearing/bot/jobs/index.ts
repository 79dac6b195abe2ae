import { distance } from '../../../../kit/sim/exact-math.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Marker } from '../../rules/jobs/attempt.ts';
import type { Bot } from '../bot.ts';

/** The Guide must be within reach. */
export function takeJob(bot: Bot, guide: SeenGuide, job: number) {
  return bot.access.act('takeJob', { job, gaze: bot.facing(guide) });
}

export async function punch(bot: Bot, marker: Marker, number = marker.number) {
  await bot.walkTo(marker);
  return bot.access.act('punch', { number, gaze: bot.facing(marker) });
}

/** Clears the markers of the attempt in hand, with whichever handset. Returns false if the attempt ended first. */
export async function clearMarkers(bot: Bot): Promise<boolean> {
  const { player } = bot.access;
  const left = player.progress.attempt!.markers.filter(({ cleared }) => !cleared);
  while (left.length > 0 && player.progress.attempt) {
    left.sort((a, b) => distance(b, player.walker) - distance(a, player.walker));
    await punch(bot, left.pop()!);
  }
  return player.progress.attempt !== null;
}
