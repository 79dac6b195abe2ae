import { distance } from '../../../../kit/sim/exact-math.ts';
import type { SeenSource } from '../../rules/power/state.ts';
import { BotStuck, type Bot } from '../bot.ts';
import { travelTowards } from '../transport/index.ts';

/** Broken pieces are noticed from about this far. */
const ARRIVED_M = 60;

/** Goes to a source that is on the map, and mends all that is broken there. */
export async function repairSource(bot: Bot, id: number): Promise<void> {
  const { access } = bot;
  const { walker } = access.player;
  if (!(await goTo(bot, id))) return;
  for (;;) {
    const next = [...(seen(bot, id)?.pieces ?? []).entries()]
      .filter(([, { isBroken }]) => isBroken)
      .sort(([, a], [, b]) => distance(a, walker) - distance(b, walker))
      .at(0);
    if (!next || !(await bot.walkTo(next[1]))) return;
    await bot.wait(access.field.tuning.power.repairSeconds);
    const outcome = await access.act('repairPiece', {
      source: id,
      piece: next[0],
      gaze: bot.facing(next[1]),
    });
    if (outcome !== 'repaired') throw new BotStuck(`The bot could not mend source ${id}: ${outcome}.`);
  }
}

/** Climbs a source's tower, and takes the short cut down. */
export async function climbTower(bot: Bot, id: number): Promise<void> {
  const tower = (await goTo(bot, id)) && seen(bot, id)?.tower;
  if (!tower || !(await bot.walkTo(tower.top))) return;
  await bot.wait(1);
  await bot.trySurvey();
  await bot.access.act('takeShortCut', { source: id });
}

function seen(bot: Bot, id: number): SeenSource | undefined {
  return bot.access.nearby.value.power?.find((source) => source.id === id);
}

async function goTo(bot: Bot, id: number): Promise<boolean> {
  const { walker, progress } = bot.access.player;
  const known = progress.sourcesKnown[id];
  if (!known) throw new BotStuck(`Source ${id} is not on the bot's map.`);
  const isThere = () => distance(known, walker) < ARRIVED_M;
  if (!isThere()) await travelTowards(bot, known);
  if (!isThere()) await bot.walkTo({ x: known.x, y: known.y - ARRIVED_M / 4 }, isThere);
  return isThere();
}
