import { signal } from '@preact/signals';
import { afterAll, expect, test, vi } from 'vitest';
import { MatchRun } from '../../../kit/net/match-run.ts';
import { replay } from '../../../kit/sim/recording.ts';
import { untilStatus } from '../../../server/server.fixture.ts';
import { Outage } from '../../../server/storage/outage.ts';
import { SaveWriter } from '../../../server/storage/save-writer.ts';
import { playLevel } from '../bot/play-run.ts';
import { gauntletSim } from '../bot/sim.ts';
import { followMelee } from '../client/melee/contest.ts';
import { IDLE } from '../rules/battle/types.ts';
import { makeArena } from '../rules/levels/make.ts';
import { Melee } from '../rules/melee/melee.ts';
import { packControls } from '../rules/run/commands.ts';
import { serveGauntlet, shortRulebook, until } from './gauntlet.fixture.ts';

const rulebook = shortRulebook();
const recorded = signal();
const { server, open } = await serveGauntlet(rulebook, {
  onRecording: (each) => void (recorded.value = each),
});
afterAll(() => server.close());

const scout = { name: 'scout', parts: rulebook.armoury.designs.scout.parts };
const AHEAD = packControls({ ...IDLE, throttle: 1 });
const SLOW = { timeout: 120_000 };

function setOut(session, steps) {
  for (const input of [['begin'], ['go', scout], ...Array(steps).fill(AHEAD)]) session.apply(input);
}

test(
  'a level is played through a restart, and the server derives the same career and ranks it',
  SLOW,
  async () => {
    const account = await server.guest();
    const { session, link, saved } = await open(account);
    const { game } = session;
    let count = 0;
    for (const input of playLevel(game)) {
      session.apply(input);
      if (++count === 95) await Promise.all([untilStatus(link, 'reconnecting'), server.restart()]);
    }
    await saved();
    expect(session.game).toBe(game);
    expect(game.career.tally).toMatchObject({ outcome: 'evacuated' });
    expect(game.career.run.destroyed).toBeGreaterThan(0);
    expect((await open(account)).session.career.value).toEqual(game.career);
    await untilStatus(link, 'replaced');
    const board = await server.api('/api/games/gauntlet/boards/score', account);
    expect(board.body.yours).toMatchObject({ score: game.career.run.destroyed, figures: { levels: 1 } });
    expect(server.logged).toEqual([]);
  },
);

test('a reload goes on from the same step, with those that never reached the server', SLOW, async () => {
  const [account, browser] = [await server.guest(), {}];
  const first = await open(account, browser);
  setOut(first.session, 100);
  await first.saved();
  first.link.close();
  for (let i = 0; i < 50; i++) first.session.apply(AHEAD);
  const second = await open(account, browser);
  expect(second.session.game.hash()).toBe(first.session.game.hash());
  await second.saved();
  expect((await open(account)).session.game.sortie.battle.ticks).toBe(150);
});

test('a run that is lost while the link is down stays lost after a reload', SLOW, async () => {
  const [account, browser] = [await server.guest(), {}];
  const first = await open(account, browser);
  setOut(first.session, 20);
  await first.saved();
  first.link.close();
  first.session.apply(['quit']);
  await (await open(account, browser)).saved();
  expect((await open(account)).session.career.value).toMatchObject({ runs: 1, best: [{ levels: 0 }] });
});

test('what an old tab still holds cannot undo or spoil what a new one has done', SLOW, async () => {
  const [account, oldBrowser] = [await server.guest(), {}];
  const old = await open(account, oldBrowser);
  old.link.close();
  setOut(old.session, 40);
  const fresh = await open(account);
  setOut(fresh.session, 5);
  await fresh.saved();
  expect((await open(account, oldBrowser)).session.game.hash()).toBe(fresh.session.game.hash());
});

test('a page that claims more than it played is given the server’s word', SLOW, async () => {
  const { session, saved } = await open(await server.guest());
  session.game.career = { ...session.game.career, xp: 4000 };
  session.apply(['begin']);
  session.game.career.run.scrap = 1e5;
  session.apply(['go', { name: '', parts: rulebook.armoury.designs.dreadnought.parts }]);
  expect(await until(session.career, (career) => career?.xp === 0)).toMatchObject({ run: { scrap: 3000 } });

  setOut(session, 10);
  session.game.sortie.machine.scrap = 9999;
  session.game.sortie.finish('evacuated');
  session.apply(AHEAD);
  expect(session.career.value.run.level).toBe(2);
  await until(session.career, (career) => career && !career.run);
  await saved();
  expect(server.logged.splice(0)).toMatchObject([{ msg: 'A page saw a level end otherwise.' }]);
});

test('inputs that meet a full disk are confirmed by themselves afterwards', SLOW, async () => {
  const { session, saved } = await open(await server.guest());
  const full = new Outage('storage-full', new Error('Full.'));
  const flush = vi.spyOn(SaveWriter.prototype, 'flush').mockRejectedValueOnce(full);
  session.apply(['begin']);
  await saved();
  expect(flush).toHaveBeenCalledTimes(2);
  flush.mockRestore();
});

test('designs are kept with the account, and an impossible one is refused', SLOW, async () => {
  const account = await server.guest();
  const { session } = await open(account);
  expect(await session.keepDesigns([scout])).toBe(true);
  expect(await session.keepDesigns([{ name: 'Heap', parts: [...scout.parts, scout.parts[1]] }])).toBe(false);
  expect((await open(account)).session.designs.value).toEqual([scout]);
});

test('a melee over lagging sockets takes a late arrival, and its recording plays again', SLOW, async () => {
  const arena = makeArena(rulebook.atlas);
  const lag = { roundTripMs: 300, jitterMs: 100 };
  const [host, late] = [
    server.matches('gauntlet', await server.guest(), { lag }),
    server.matches('gauntlet', await server.guest()),
  ];
  const id = await host.start('melee');
  const enter = async (matches) => {
    const match = matches.join(id);
    const contest = followMelee(match.link, rulebook, arena, { paint: () => 'orchid', nameOf: () => '' });
    match.link.on('snapshot', () =>
      [0, 1].forEach(() => contest.value.step({ ...IDLE, throttle: 0.6, fire: true })),
    );
    await until(match.lobby, Boolean);
    await match.ask({ type: 'ready', isReady: true });
    return { match, contest: await until(contest, Boolean) };
  };
  const first = await enter(host);
  const second = await enter(late);
  await until(
    first.contest.rows,
    (rows) => rows.filter((row) => row.person && row.state === 'fighting').length === 2,
  );
  const seconds = first.contest.seconds.value;
  await until(first.contest.seconds, (now) => now >= seconds + 2);
  await Promise.all([first.match.leave(), second.match.leave()]);

  const { seed, inputs, stateHash } = await until(recorded, Boolean);
  const run = new MatchRun((setup) => new Melee(rulebook, arena, seed, setup));
  replay(JSON.parse(JSON.stringify(inputs)), (input) => run.apply(gauntletSim.input.parse(input)));
  expect(run.rules.hash()).toBe(stateHash);
  expect(new Set(inputs.flatMap(([, [, , command]]) => command?.[0] ?? []))).toEqual(
    new Set(['launch', 'pose']),
  );
  expect(server.logged).toEqual([]);
});
