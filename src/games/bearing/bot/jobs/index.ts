import { distance } from '../../../../kit/sim/exact-math.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import { markersLeft, type Marker } from '../../rules/jobs/attempt.ts';
import type { Shimmer } from '../../rules/jobs/shimmers.ts';
import { BotStuck, type Bot } from '../bot.ts';
import { followFinder, followLattice, followMeter } from './handsets.ts';
import { Search, type Walk } from './search.ts';

/** Far more moves than finding one marker takes. */
const MOST_MOVES_A_MARKER = 60;

/** The Guide must be within reach. */
export function takeJob(bot: Bot, guide: SeenGuide, job: number) {
  return bot.access.act('takeJob', { job, gaze: bot.facing(guide) });
}

export async function punch(bot: Bot, marker: Marker, number = marker.number) {
  await bot.walkTo(marker);
  return bot.access.act('punch', { number, gaze: bot.facing(marker) });
}

/**
 * Clears the markers of the attempt in hand, with whichever handset. Returns false if the attempt ended first.
 * `walk` stands in for `bot.walkTo`, and should stop early when its `until` says so.
 */
export async function clearMarkers(
  bot: Bot,
  walk: Walk = (goal, until) => bot.walkTo(goal, until),
): Promise<boolean> {
  const search = new Search(bot, walk);
  const follow = { map: undefined, meter: followMeter, finder: followFinder, lattice: followLattice };
  for (let moves = MOST_MOVES_A_MARKER * (search.attempt ? markersLeft(search.attempt) : 0); ; moves--) {
    const { attempt } = search;
    if (!attempt || markersLeft(attempt) === 0) return attempt !== null;
    if (moves === 0) throw new BotStuck(`The bot cannot find the markers of job ${attempt.job}.`);
    const { walker } = bot.access.player;
    const [nearest] = search.numbered().sort((a, b) => distance(a, walker) - distance(b, walker));
    if (nearest) await clear(search, nearest);
    else await follow[attempt.handset]?.(search, attempt);
  }
}

async function clear(search: Search, shimmer: Shimmer & { number: number }): Promise<void> {
  const { bot } = search;
  const { x, y, z, number } = shimmer;
  await search.walk({ x, y, z });
  if (search.attempt) await bot.access.act('punch', { number, gaze: bot.facing(shimmer) });
}
