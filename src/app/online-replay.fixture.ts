/** Each game, played over real sockets as a page plays it. */
import { matchMaker } from '@colyseus/core';
import { expect, vi } from 'vitest';
import { Bot as Walker } from '../games/bearing/bot/bot.ts';
import { takeJob } from '../games/bearing/bot/jobs/index.ts';
import { talkTo } from '../games/bearing/bot/story/talk.ts';
import { Session as Walk } from '../games/bearing/client/session.ts';
import { fieldOf } from '../games/bearing/rules/rules.fixture.ts';
import { joinAndFly } from '../games/dogfight/server/dogfight.fixture.ts';
import { Session as Career } from '../games/gauntlet/client/run/session.ts';
import { loadPhysics } from '../games/gauntlet/rules/battle/battle.ts';
import { IDLE } from '../games/gauntlet/rules/battle/types.ts';
import { packControls } from '../games/gauntlet/rules/run/commands.ts';
import { loadRulebook } from '../games/gauntlet/server/content.ts';
import { running } from '../games/orienteering/rules/run/run.fixture.ts';
import { joinBattle } from '../games/skirmish/server/skirmish.fixture.ts';
import { Bot as Sneak } from '../games/tower/bot/bot.ts';
import { Recordist } from '../games/tower/client/play/recordist.ts';
import { Episode } from '../games/tower/rules/episode.ts';
import { loadTower } from '../games/tower/server/content.ts';
import { openScripts } from '../loader/scripts.ts';
import { untilStatus } from '../server/server.fixture.ts';
import { pack } from '../world/ground/commands.ts';
import { until, type Club } from './bad-input/club.fixture.ts';

const settled = (link) => link.request('nothing', null).catch(() => undefined);

async function startMatch(club: Club, game: string) {
  const [scenario] = await club.scenariosOf(game);
  return club.matches(game, await club.guest()).start(scenario);
}

/** Each gives how many recordings it has made. Those with saves make a second, which begins from one. */
export const PLAYERS: Record<string, (club: Club) => Promise<number>> = {
  async bearing(club) {
    const account = await club.guest();
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    for (const isFirst of [true, false]) {
      const session = await Walk.join(club.link('bearing', account), fieldOf(club.world));
      let steps = 0;
      const bot = new Walker(session, async () => {
        vi.setSystemTime(Date.now() + 34);
        if (++steps % 60 === 0) await session.act('readLog', null);
      });
      if (isFirst) {
        const [guide] = session.nearby.value.guides;
        await talkTo(bot, guide);
        await takeJob(bot, guide, 0);
      } else for (let i = 0; i < 50; i++) session.step(running(Math.PI - 1e-6 - (i % 2)));
      session.edit({ add: { id: Number(isFirst), kind: 'pencil', points: [1, 2, 3, 4] } });
      await session.act('readLog', null);
      expect(session.player.progress.attempt).toBeTruthy();
      session.link.close();
    }
    vi.useRealTimers();
    return 2;
  },

  async orienteering(club) {
    const match = club
      .matches('orienteering', await club.guest())
      .join(await startMatch(club, 'orienteering'));
    let rivals = [];
    match.link.on('field', (field) => ({ rivals } = field));
    await until(() => match.lobby.value);
    await match.ask({ type: 'ready', isReady: true });
    await until(() => rivals.length > 0);
    match.link.send('play', 'ready');
    match.link.send('play', { first: 0, moves: [['go', 10, pack(running())], ['retire']] });
    await until(() => rivals[0].result);
    await match.leave();
    return 1;
  },

  async gauntlet(club) {
    const [account, rulebook] = [await club.guest(), loadRulebook()];
    const ahead = Array(40).fill(packControls({ ...IDLE, throttle: 1, fire: true }));
    const scout = { name: 'scout', parts: rulebook.armoury.designs.scout.parts };
    for (const inputs of [
      [['begin'], ['go', scout], ...ahead],
      [...ahead, ['quit'], ['begin']],
    ]) {
      const link = club.link('gauntlet-run', account);
      const session = new Career({ link, rulebook, loadPhysics, keep: { read() {}, write() {} } });
      await until(() => session.career.value);
      await loadPhysics();
      for (const input of inputs) session.apply(input);
      session.flush();
      await until(() => session.isSaved);
      link.close();
    }
    return 2;
  },

  async dogfight(club) {
    const { match, session } = await joinAndFly(club, await startMatch(club, 'dogfight'));
    await until(() => session.own && session.seconds > 0.5);
    await match.leave();
    return 1;
  },

  async skirmish(club) {
    const player = await joinBattle(club, await club.guest(), await startMatch(club, 'skirmish'));
    let frames = 0;
    player.match.link.on('frame', () => frames++);
    await player.match.ask({ type: 'ready', isReady: true });
    await until(() => frames > 3);
    await player.match.leave();
    return 1;
  },

  /** The link drops half way, and the page sends everything again. */
  async tower(club) {
    const [link, content] = [club.link('tower', await club.guest()), loadTower()];
    const scripts = await openScripts({ sources: content.scripts, onFault: expect.unreachable });
    const recordist = new Recordist(link);
    const { checkpoint: saved } = new Episode(content, { seed: 1, scripts });
    const episode = new Episode(content, { seed: 7, scripts, saved });
    const bot = new Sneak(episode, 'careful');
    recordist.begin(7, saved);
    await untilStatus(link, 'online');
    for (let step = 1; step <= 600; step++) {
      const command = bot.command();
      episode.news.length = 0;
      episode.step(command);
      recordist.add(command, episode);
      if (step !== 300) continue;
      await settled(link);
      matchMaker.getLocalRoomById(link.room.roomId).clients[0].leave();
      await untilStatus(link, 'reconnecting');
      await untilStatus(link, 'online');
    }
    await settled(link);
    link.close();
    await until(() => club.recordings.some(({ stateHash }) => stateHash === episode.hash()));
    return 2;
  },
};
