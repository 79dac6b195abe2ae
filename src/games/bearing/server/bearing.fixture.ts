import { onTestFinished, vi } from 'vitest';
import { startTestServer } from '../../../server/server.fixture.ts';
import { withAdditions } from '../../../world/format/tiler.ts';
import { openTiles } from '../../../world/format/world.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { Bot } from '../bot/bot.ts';
import { Session } from '../client/session.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { tuning } from '../rules/rules.fixture.ts';
import { bearingServer } from './index.ts';

export const fieldOf = (world) => ({
  solids: new Solids(new Ground(openTiles(withAdditions(world)))),
  tuning,
});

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
      if (++steps % 240 === 0) await session.act('cancelSurvey', null);
    });
    await until(() => session.guides.value.length > 0);
    return { account, session, bot, player: session.player, guide: session.guides.value[0] };
  }
  return { server, join };
}
