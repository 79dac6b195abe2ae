import { distance } from '../../../../kit/sim/exact-math.ts';
import { seatTarget } from '../../rules/guides/chair.ts';
import { BotStuck, type Bot } from '../bot.ts';
import { reach } from '../guides/index.ts';

/** A page's clock starts only once it has heard that the rest is timed. */
const SPARE_SECONDS = 2;

/** Walks to the nearest bench on the map, and sits until it is well rested. */
export async function restOnBench(bot: Bot): Promise<void> {
  const { access } = bot;
  const { walker, progress } = access.player;
  const known = Object.entries(progress.benches);
  const nearest = known.sort(([, a], [, b]) => distance(a, walker) - distance(b, walker)).at(0);
  if (!nearest) throw new BotStuck('The bot knows of no bench.');
  const [id, bench] = nearest;
  await reach(bot, bench);
  if (!(await access.act('sit', { bench: Number(id), gaze: bot.facing(seatTarget(bench)) })))
    throw new BotStuck(`The bot could not sit on bench ${id}.`);
  await bot.wait(access.field.tuning.views.bench.restSeconds + SPARE_SECONDS);
  await access.act('getUp', {});
}
