import { setTimeout } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { startTestServer } from '../../../server/server.fixture.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { Bot } from '../bot/bot.ts';
import { clearMarkers, takeJob } from '../bot/jobs/index.ts';
import { talkTo } from '../bot/story/talk.ts';
import { newPlay } from '../rules/play.fixture.ts';
import { Session } from '../client/session.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { fieldOf } from '../rules/rules.fixture.ts';
import { bearingServer } from './index.ts';

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

/** A real server and sockets, with a calendar clock that moves as bots walk, so that they need not wait. */
export async function startBearing(world) {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  const server = await startTestServer({ games: [bearingServer], world });
  onTestFinished(async () => {
    await server.close();
    vi.useRealTimers();
  });
  const field = fieldOf(world);
  async function join(account, linkOptions) {
    account ??= await server.guest();
    const session = await Session.join(server.link(ROOM_NAME, account, linkOptions), field);
    let steps = 0;
    const bot = new Bot(session, async () => {
      vi.setSystemTime(Date.now() + Math.ceil(1000 * STEP_SECONDS));
      // The room counts messages by its own ticks, so it must be given some.
      if (++steps % 240 === 0) await Promise.all([session.act('cancelSurvey', null), setTimeout(60)]);
    });
    return { account, session, bot, player: session.player, guide: session.nearby.value.guides?.[0] };
  }
  return { server, join };
}

/** Has a bot survey from the camp and do the first job. */
export async function playFirstDay(world) {
  const { bot, play } = newPlay(world);
  const [guide] = play.layer.guides;
  const survey = await bot.survey();
  await talkTo(bot, guide);
  await takeJob(bot, guide, 0);
  await clearMarkers(bot);
  return { survey, report: (await talkTo(bot, guide)).report };
}
