import { Bot } from '../bot/bot.ts';
import { DirectAccess } from '../bot/direct-access.ts';
import { settingOf } from '../server/setting.ts';
import { Play } from './play.ts';
import { newPlayer } from './player.ts';
import { rulebook } from './rules.fixture.ts';

const settings = new WeakMap();

/** A newcomer's game on a populated world, with no server. `heard` collects what happens. */
export function newPlay(world, seed = 1) {
  if (!settings.has(world)) settings.set(world, settingOf(world, rulebook));
  const setting = settings.get(world);
  const player = newPlayer(world.header, setting.layer.camp);
  const play = new Play(setting, player, { random: seed });
  const access = new DirectAccess(play);
  const heard = [];
  access.onHappening((happening) => heard.push(happening));
  return { play, player, access, heard, bot: new Bot(access) };
}
